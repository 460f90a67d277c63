package session

import (
	"cmp"
	"slices"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/bot/internal/names"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

func seatKeptFor(user chat.User) store.Seat {
	name := names.Display(user.Name)
	return store.Seat{User: user, Name: name, Short: name}
}

// keptFor reports whether a seat is waiting for this very user.
func keptFor(s store.Seat, user chat.User) bool {
	switch {
	case s.Taken || s.User == chat.User{}:
		return false
	case s.User.ID == "":
		return goesBy(user, s.User.Name)
	}
	return s.User.Is(user)
}

// seatFor finds the seat that a user could take in a challenge.
func (m *match) seatFor(user chat.User) (games.Seat, error) {
	// One player in two seats would play for stakes against themselves.
	if m.Includes(user) {
		return 0, refuse("seated", nil)
	}
	i := slices.IndexFunc(m.Seats, func(s store.Seat) bool { return keptFor(s, user) || s == store.Seat{} })
	if i < 0 && slices.ContainsFunc(m.Seats, func(s store.Seat) bool { return s.User.Mask != "" && hasName([]string{s.User.Name, s.Name}, user.Name) }) {
		return 0, refuse("seat_guarded", nil)
	} else if i < 0 {
		return 0, refuse("not_invited", games.Args{"Invited": listOf[games.Seat](m.invited())})
	}
	return games.Seat(i), nil
}

// seat puts the sender in a seat of m. If that makes the match friendly, it says why.
// The deck is the name of one picked for this duel, or empty.
func (r *request) seat(m *match, seat games.Seat, deck string) (unranked games.Value, err error) {
	if err := r.useProfile(); err != nil {
		return nil, err
	}
	// The sender's profile may sit here already, under the nick that it has moved from.
	if m.Includes(r.From) {
		return nil, refuse("seated", nil)
	}
	if err := r.checkNotBarred(); err != nil {
		return nil, err
	}
	if err := r.admitToComputers(m); err != nil {
		return nil, err
	}
	player, err := r.store.Player(m.League(), r.From)
	if err != nil {
		return nil, err
	}
	if m.hidden() {
		if err := r.claimWhereabouts(); err != nil {
			return nil, err
		}
	}
	brought, err := r.bringDeck(m, seat, deck)
	if err != nil {
		return nil, err
	}
	c := r.characterOf(m.game, player, m.Seats)
	m.Seats[seat] = store.Seat{User: r.From, Taken: true, Name: c.Name, Short: c.Short, Points: pointsOf(m.rules, player), Deck: brought}
	if unranked = r.checkRanked(m, seat); m.Ranked {
		return nil, r.claimProfile()
	}
	return unranked, nil
}

func (r *request) join() error {
	switch m := r.match; {
	case m == nil:
		return refuse("no_challenge", nil)
	case m.undo != nil:
		return r.undo()
	case m.started():
		if _, seated := m.seatOf(r.From); seated {
			return refuse("seated", nil)
		}
		return refuse("busy", games.Args{"Players": m.versus()})
	}
	if r.match.Ranked && r.asksFriendly() {
		return refuse("ranked_challenge", nil)
	}
	words, _ := r.argWords()
	if levels, others, err := r.readComputers(words); err != nil {
		return err
	} else if len(levels) > 0 && slices.ContainsFunc(others, func(word string) bool { return !command.IsFiller(games.Fold(word)) }) {
		return refuse("level", nil)
	} else if len(levels) > 0 {
		return r.addComputers(levels)
	}
	m := r.match.clone()
	seat, err := m.seatFor(r.From)
	if err != nil {
		return err
	}
	unranked, err := r.seat(m, seat, r.deckNamed())
	if err != nil {
		return err
	}
	return r.proceed(m, phrase("challenge.joined", games.Args{"Who": games.FullName(seat)}), unranked)
}

// asksFriendly reports whether an acceptance or a rematch asks for an unranked duel, and not for a deck of such a name.
func (r *request) asksFriendly() bool {
	if !command.AsksFriendly(r.args) {
		return false
	}
	shelf, err := r.openShelf(r.From, nil, false)
	if err != nil {
		return true
	}
	_, isDeck := shelf.holding(r.deckNamed())
	return !isDeck
}

// proceed starts a challenge whose last seat was just taken, or else posts it with the news.
func (r *request) proceed(m *match, news games.Phrase, unranked games.Value) (err error) {
	if len(m.taken()) == len(m.Seats) {
		err = r.start(m, nil)
	} else if err = r.save(m); err == nil {
		r.postChallenge(chat.Play, news)
	}
	if err == nil {
		r.explainUnranked(m, unranked)
	}
	return err
}

// startEarly begins a table with those who are seated.
func (r *request) startEarly() error {
	if err := r.needChallenge(); err != nil {
		return err
	}
	m := r.match.clone()
	if seat, seated := m.seatOf(r.From); !seated || seat != m.Opener {
		return refuse("opener_only", games.Args{"Opener": m.Opener})
	}
	if len(m.taken()) < 2 {
		return refuse("alone", nil)
	}
	m.Seats = slices.DeleteFunc(m.Seats, func(s store.Seat) bool { return !s.Taken })
	m.Opener, _ = m.seatOf(r.From)
	return r.start(m, nil)
}

func (r *request) needChallenge() error {
	switch {
	case r.match == nil:
		return refuse("no_challenge", nil)
	case r.match.started():
		return refuse("started", nil)
	}
	return nil
}

// decline is a no to whatever awaits the sender: a challenge, a seat or an undo.
func (r *request) decline() error {
	if r.match != nil && r.match.undo != nil {
		return r.declineUndo()
	}
	// It may be a no to something that the game has asked.
	if r.Click == "" && r.match.isPlayedBy(r.From) && r.match.hidden() && r.match.awaits(r.From) && r.move(games.Line{Text: r.word + r.tail, Marked: true}) {
		return nil
	}
	if err := r.needChallenge(); err != nil {
		return cmp.Or(r.nearMiss(), err)
	}
	m := r.match
	seat, seated := m.seatOf(r.From)
	kept := slices.IndexFunc(m.Seats, func(s store.Seat) bool { return keptFor(s, r.From) })
	switch {
	case seated && seat == m.Opener:
		return r.dismiss(store.Withdrawn, seat)
	case seated && len(m.invited()) > 0:
		return r.dismiss(store.Declined, seat)
	case seated:
		return r.leaveTable(seat)
	case kept >= 0:
		return r.dismiss(store.Declined, games.Seat(kept))
	}
	return refuse("not_yours", games.Args{"Opener": m.Opener})
}

func (t *table) leaveTable(seat games.Seat) error {
	m := t.match.clone()
	name := m.Seats[seat].Name
	m.Seats = append(slices.Delete(m.Seats, int(seat), int(seat)+1), store.Seat{})
	if err := t.save(m); err != nil {
		return err
	}
	t.postChallenge(chat.Play, phrase("challenge.left", games.Args{"Who": games.Text(name)}))
	return nil
}
