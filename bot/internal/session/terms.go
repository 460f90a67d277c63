package session

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/games"
)

// lifeClaim is the bracket that players who are used to duelling by hand put after a challenge.
var lifeClaim = regexp.MustCompile(`\[[\d /]*\]`)

// deckKeys are how a challenge names a deck, as in deck=dragons.
var deckKeys = []string{"deck", "baralho", "デッキ"}

func cutDeckKey(folded string) (name string, keyed bool) {
	key, name, keyed := strings.Cut(folded, "=")
	return name, keyed && slices.Contains(deckKeys, key)
}

// terms is what a challenge asks for.
type terms struct {
	game     games.Game
	settings []games.Setting
	seats    int
	// counted says that the challenge gave the number of seats.
	counted   bool
	computers []games.Level
	friendly  bool
	// invited is the only one who may accept, or zero.
	invited chat.User
	// deck is the challenger's, or empty for their usual one.
	deck string
}

func (r *request) readTerms() (terms, error) {
	r.args = command.SpellFriendly(r.args)
	words, invited := r.argWords()
	var asked terms
	if len(words) > maxChallengeWords {
		return asked, r.termsUsage(r.games[r.inForce.Game])
	}
	words, err := r.joinNames(words)
	if err == nil {
		words, err = r.readGame(&asked, words)
	}
	if err == nil {
		asked.computers, words, err = r.readComputers(words)
	}
	if err != nil {
		return asked, err
	}

	rules := r.inForce.Rules[asked.game.Name()]
	words = slices.DeleteFunc(words, func(word string) bool { return asked.read(rules, word) })
	// A game whose rules a challenge cannot change leaves key=value unread.
	if slices.ContainsFunc(words, func(word string) bool { return strings.Contains(word, "=") && !strings.HasPrefix(word, "@") }) {
		return asked, r.termsUsage(asked.game)
	}
	if invited, err = r.readOpponents(asked.game, words, invited); err != nil {
		return asked, err
	}
	named := 1 + len(invited) + len(asked.computers)
	if !asked.counted {
		asked.seats = max(2, named)
	}
	if asked.seats < max(2, named) || asked.seats > rules.MaxSeats() || len(invited) > 1 || len(invited) == 1 && asked.seats > named {
		return asked, r.termsUsage(asked.game)
	}
	if len(invited) == 0 {
		return asked, nil
	}
	if asked.invited = invited[0]; keptFor(seatKeptFor(asked.invited), r.From) {
		return asked, refuse("self", nil)
	}
	return asked, nil
}

// readGame takes in the game and the deck, and returns the other words. Where no game
// is named, it is the one that the deck is for, or else the channel's.
func (r *request) readGame(asked *terms, words []string) (others []string, err error) {
	for _, word := range words {
		trimmed := games.Fold(strings.Trim(word, ",:.!?、。"))
		if game, titled := r.commands.Titled(trimmed); titled && asked.game == nil {
			asked.game = game
		} else if name, keyed := cutDeckKey(trimmed); keyed {
			asked.deck = name
		} else {
			others = append(others, word)
		}
	}
	if asked.deck == "" {
		if asked.game == nil {
			asked.game = r.games[r.inForce.Game]
		}
		return others, nil
	}
	shelf, err := r.openShelf(r.From, asked.game, asked.game != nil)
	if err != nil || asked.game != nil {
		return others, err
	}
	box, _, err := shelf.need(asked.deck)
	asked.game = box.game
	return others, err
}

// read takes in one word of a challenge, unless it may be a name. An "@" keeps a
// nick from being taken for one of the terms.
func (asked *terms) read(rules games.Rules, typed string) (taken bool) {
	if strings.HasPrefix(typed, "@") {
		return false
	}
	word := games.Fold(strings.Trim(typed, ",:.!?"))
	friendly := command.IsFriendly(word) || command.IsMistypedFriendly(word)
	asked.friendly = asked.friendly || friendly
	key, value, keyed := strings.Cut(word, "=")
	if negotiable, ok := rules.(games.Negotiable); ok {
		setting, isTerm := games.Setting{Key: settingKey(rules, key), Value: value}, keyed
		if !keyed {
			setting, isTerm = negotiable.Term(word)
		}
		if isTerm {
			asked.settings = append(asked.settings, setting)
			return true
		}
	}
	// A longer number may be a player's id.
	if seats, err := strconv.ParseInt(word, 10, 32); err == nil {
		asked.seats, asked.counted = int(seats), true
		return true
	}
	return friendly || command.IsTerm(word) || !strings.ContainsFunc(word, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) })
}

func (r *request) termsUsage(game games.Game) error {
	rules := r.inForce.Rules[game.Name()]
	if _, ok := rules.(games.Negotiable); !ok {
		return refuse("duel_usage", games.Args{"Max": games.Number(rules.MaxSeats())})
	}
	var usual []string
	for _, s := range rules.Settings() {
		usual = append(usual, s.Key+"="+s.Value)
	}
	return refuse("terms_usage", games.Args{"Game": r.titleOf(game), "Terms": games.Text(strings.Join(usual, ", "))})
}

// negotiate returns the rules that a challenge asks for, and those of its settings
// that make a difference.
func negotiate(usual games.Rules, asked []games.Setting) (games.Rules, []games.Setting, error) {
	if len(asked) == 0 {
		return usual, nil, nil
	}
	rules, err := usual.With(asked)
	if bad, ok := errors.AsType[*games.SettingError](err); ok {
		args := games.Args{"Setting": games.Text(bad.Key), "Allowed": games.Text(strings.Join(bad.Allowed, ", "))}
		if bad.UnknownKey {
			return nil, nil, refuse("no_term", args)
		}
		return nil, nil, refuse("setting_value", args)
	} else if err != nil {
		return nil, nil, err
	}
	for i := len(asked) - 1; i >= 0; i-- {
		fewer := slices.Concat(asked[:i], asked[i+1:])
		if same, err := usual.With(fewer); err == nil && slices.Equal(same.Settings(), rules.Settings()) {
			asked = fewer
		}
	}
	return rules, asked, nil
}
