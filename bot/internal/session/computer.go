package session

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

func (m *match) computers() []games.Seat {
	return m.seats(func(_ games.Seat, s store.Seat) bool { return s.Computer() })
}

// people lists the users who have taken a seat.
func (m *match) people() (users []chat.User) {
	for _, s := range m.Seats {
		if s.Taken && !s.Computer() {
			users = append(users, s.User)
		}
	}
	return users
}

// peoplePlaying lists the seats of those who are still in the match at one of its states.
func (m *match) peoplePlaying(state games.State) []games.Seat {
	return m.seats(func(seat games.Seat, s store.Seat) bool { return !s.Computer() && state.Playing(seat) })
}

func (m *match) hasPeoplePlaying(state games.State) bool { return len(m.peoplePlaying(state)) > 0 }

// outcome is the game's, except that computers do not play a duel out among themselves.
func (m *match) outcome() (games.Outcome, bool) {
	outcome, over := m.state.Outcome()
	if !over && len(m.computers()) > 0 && !m.hasPeoplePlaying(m.state) {
		return games.Outcome{Ending: games.CalledOff, Why: phrase("why.only_computers", nil)}, true
	}
	return outcome, over
}

// offers reports whether the states of a game have an optional interface, which
// only starting a match can tell.
func offers[T any](game games.Game, rules games.Rules) bool {
	m := &match{game: game, rules: rules, Match: store.Match{Seats: make([]store.Seat, 2)}}
	if m.deal() != nil {
		return false
	}
	state, _, err := rules.Start(m.Setup())
	_, is := state.(T)
	return err == nil && is
}

// argWords splits the arguments, with a mention of the bot as the word for the computer.
// The other mentions are returned in place of their words.
func (r *request) argWords() (words []string, mentioned []chat.User) {
	text := r.args
	for _, user := range r.Mentions {
		word := ""
		if r.BotName != "" && goesBy(user, r.BotName) {
			word = " " + command.ComputerWord + " "
		} else {
			mentioned = append(mentioned, user)
		}
		text = strings.Replace(text, "@"+chat.Clean(user.Name), word, 1)
	}
	return strings.Fields(lifeClaim.ReplaceAllString(text, "")), mentioned
}

// readComputers takes out the words that ask for computers. A level is that of the
// computer before it, or else of the first. Without a computer it may be a nick.
func (r *request) readComputers(words []string) (levels []games.Level, others []string, err error) {
	var early games.Level
	for _, typed := range words {
		word := strings.Trim(typed, ",:.!?、。")
		key, value, keyed := strings.Cut(word, "=")
		level, isLevel := command.Level(word)
		switch {
		case command.IsComputer(key), r.BotName != "" && games.Fold(strings.TrimPrefix(word, "@")) == games.Fold(r.BotName):
			if level, isLevel = command.Level(value); keyed && !isLevel {
				return nil, nil, refuse("level", nil)
			}
			levels = append(levels, cmp.Or(level, early))
			early = ""
		case !isLevel:
			others = append(others, typed)
		case len(levels) > 0 && levels[len(levels)-1] == "":
			levels[len(levels)-1] = level
		default:
			early = level
		}
	}
	if len(levels) == 0 {
		return nil, words, nil
	} else if early != "" {
		return nil, nil, refuse("level", nil)
	}
	for i := range levels {
		levels[i] = cmp.Or(levels[i], games.Normal)
	}
	return levels, others, nil
}

// seatComputers gives each a free seat, of those from one on.
func (t *table) seatComputers(seats []store.Seat, levels []games.Level, from int) error {
	for _, level := range levels {
		free := slices.Index(seats[from:], store.Seat{})
		if free < 0 {
			return refuse("no_free_seat", nil)
		}
		name := t.computerName(level, seats)
		seats[from+free] = store.Seat{Taken: true, Level: level, Name: name, Short: name}
	}
	return nil
}

func (t *table) computerName(level games.Level, seats []store.Seat) string {
	levels := command.Levels()
	words := levels[slices.IndexFunc(levels, func(v games.Verb) bool { return v.English == string(level) })]
	base := command.ComputerName(t.inForce.Language.Name(words))
	name := base
	for n := 2; slices.ContainsFunc(seats, func(s store.Seat) bool { return s.Short == name }); n++ {
		name = base + strconv.Itoa(n)
	}
	return name
}

// admitToComputers refuses a sender who may not sit with the computers of m, if it has any.
func (r *request) admitToComputers(m *match) error {
	switch {
	case len(m.computers()) == 0:
		return nil
	case !offers[games.Opponent](m.game, m.rules):
		return refuse("no_computer", games.Args{"Game": m.game.Title().Summary})
	case r.inRankedDuel(r.From):
		return refuse("in_ranked", nil)
	case !r.census.claimComputer(r.table, r.From):
		return refuse("computer_duels", games.Args{"Max": games.Number(maxComputerDuels)})
	}
	return nil
}

// addComputers is the opener's way to fill seats that nobody has come for.
func (r *request) addComputers(levels []games.Level) error {
	m := r.match.clone()
	if seat, seated := m.seatOf(r.From); !seated || seat != m.Opener {
		return refuse("opener_adds", games.Args{"Opener": m.Opener})
	}
	if err := r.seatComputers(m.Seats, levels, 0); err != nil {
		return err
	}
	if err := r.admitToComputers(m); err != nil {
		return err
	}
	var unranked games.Value
	if m.Ranked {
		unranked = m.unrank("computer", nil)
	}
	return r.proceed(m, phrase("challenge.computer_joined", games.Args{"Opener": m.Opener}), unranked)
}

// computerOffer says how to play a game against the computer, in a sentence or none.
func (t *table) computerOffer(game games.Game) []games.Value {
	if !offers[games.Opponent](game, t.rulesOf(game)) {
		return nil
	}
	return []games.Value{phrase("computer.offer", games.Args{"Duel": t.challengeTo(game) + " " + command.ComputerWord})}
}
