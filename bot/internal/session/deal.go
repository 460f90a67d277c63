package session

import (
	"crypto/sha256"
	"errors"
	"slices"
	"strings"

	"duelbot/bot/internal/command"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// deckNamed is the deck that the arguments pick for a duel, as NAME or deck=NAME. Words such
// as those of "!aceito o desafio" are passed over, unless there are no others.
func (r *request) deckNamed() string {
	words := strings.FieldsFunc(games.Fold(r.args), func(c rune) bool { return strings.ContainsRune(" ,.!?", c) })
	if len(words) == 0 {
		return ""
	}
	word := words[max(0, slices.IndexFunc(words, func(word string) bool { return !command.IsFiller(word) }))]
	if name, keyed := cutDeckKey(word); keyed {
		return name
	}
	return word
}

// isTalk reports whether a word that is no deck's name was hardly meant as one: filler, an emoji, or a game's or a player's name.
func (r *request) isTalk(word string) bool {
	isPlayer := func(p person) bool { return p.answersTo(word) || p.wordsAfter(word) != nil }
	_, titled := r.commands.Titled(word)
	return titled || command.IsTerm(word) || command.IsFiller(word) || !deckName.MatchString(word) || slices.ContainsFunc(r.seatedPeople(), isPlayer)
}

// bringDeck finds and checks the deck that the sender takes to a seat: the one picked
// for this duel, or else for the duel that it is a rematch of, or else their chosen one.
func (r *request) bringDeck(m *match, seat games.Seat, picked string) (store.SeatDeck, error) {
	if !m.decked() {
		return store.SeatDeck{}, nil
	}
	box, err := r.openDeckBox(m.game, r.From)
	if err != nil {
		return store.SeatDeck{}, err
	}
	if _, found := box.find(picked); !found && r.command.ID != command.Duel && r.isTalk(picked) {
		picked = ""
	}
	if last, found := box.find(m.Seats[seat].Deck.Name); picked == "" && found {
		picked = last.Name
	}
	deck, found := box.find(box.Chosen)
	if picked != "" {
		if deck, found = box.find(picked); !found {
			return deck, r.missingDeck(box, picked)
		}
		deck.Picked = true
		// A public answer to a slash command would show the name of the player's own deck.
		r.unseen = r.unseen || r.Unseen && deck.Own
	} else if !found {
		return deck, nil
	}
	return deck, r.admitDeck(m, deck)
}

// missingDeck is the refusal of a name that a box lacks, though another game's may have it.
func (r *request) missingDeck(box deckBox, name string) error {
	shelf, err := r.openShelf(r.From, nil, false)
	if err != nil {
		return err
	}
	args := games.Args{"Decks": box.builtInNames()}
	if shelf, found := shelf.holding(name); found {
		args["Game"], args["Other"] = box.game.Title().Summary, shelf[0].game.Title().Summary
		return refuse("other_games_deck", args)
	}
	return refuse("no_such_deck", args)
}

// admitDeck refuses a deck that the match's rules do not admit, and tells its player why.
func (r *request) admitDeck(m *match, deck store.SeatDeck) error {
	dealer := m.rules.(games.Dealer)
	_, err := dealer.Pack(deck.List)
	if _, refused := errors.AsType[games.Refusal](err); !refused {
		return r.fromGame(err)
	}
	if read, readErr := dealer.ReadDeck(deck.List); readErr == nil && len(read.Problems) > 0 {
		r.tellDeck(m.game, deck.Name, read)
	} else {
		r.report(nil, confidential(err))
	}
	return refuse("illegal_deck", nil)
}

// reseat lets a deck that was just chosen or changed count for the sender's open challenge.
func (r *request) reseat(box deckBox, deck store.SeatDeck, chosen bool) error {
	if r.match == nil || r.match.started() || r.match.Game != box.game.Name() {
		return nil
	}
	m := r.match.clone()
	seat, seated := m.seatOf(r.From)
	if !seated || !chosen && m.Seats[seat].Deck.Name != deck.Name {
		return nil
	}
	if _, err := box.dealer.Pack(deck.List); err != nil {
		return confidential(refuse("deck_kept", nil))
	}
	deck.Picked = !chosen && m.Seats[seat].Deck.Picked
	m.Seats[seat].Deck = deck
	return r.save(m)
}

// deal packs the decks of a match that is about to start.
func (m *match) deal() error {
	if !m.decked() {
		return nil
	}
	dealer := m.rules.(games.Dealer)
	m.Decks = make([][]byte, len(m.Seats))
	for i := range m.Seats {
		deck := &m.Seats[i].Deck
		candidates := []store.SeatDeck{*deck}
		if deck.Name == "" {
			candidates = m.spareDecks()
		}
		for _, candidate := range candidates {
			if packed, err := dealer.Pack(candidate.List); err == nil {
				m.Decks[i], *deck = packed, candidate
				break
			}
		}
		// The operator's files may have changed since the seat was taken, or ban the built-in decks.
		if deck.List = ""; m.Decks[i] == nil {
			return refuse("no_legal_deck", games.Args{"Who": games.Text(m.Seats[i].Name)})
		}
	}
	return nil
}

// spareDecks lists the built-in decks, those that nobody has yet first. Their order
// varies with the seed's hash, which is public anyway.
func (m *match) spareDecks() []store.SeatDeck {
	builtIn := m.game.(games.Decked).BuiltInDecks()
	offset := int(sha256.Sum256(m.Seed[:])[0])
	var free, taken []store.SeatDeck
	for i := range builtIn {
		named := builtIn[(offset+i)%len(builtIn)]
		deck := store.SeatDeck{Name: named.Name, List: named.List}
		if slices.ContainsFunc(m.Seats, func(s store.Seat) bool { return !s.Deck.Own && s.Deck.Name == deck.Name }) {
			taken = append(taken, deck)
		} else {
			free = append(free, deck)
		}
	}
	return append(free, taken...)
}

// describeDecks says all that is public of the decks: which built-in one, or that it is the player's own.
func (m *match) describeDecks() games.Value {
	decks := games.Joined{Separator: ", "}
	for i, seat := range m.Seats {
		said := phrase("deck.plays_own", games.Args{"Who": games.Seat(i)})
		if !seat.Deck.Own {
			said = phrase("deck.plays", games.Args{"Who": games.Seat(i), "Deck": games.Text(seat.Deck.Name)})
		}
		decks.Values = append(decks.Values, said)
	}
	return decks
}
