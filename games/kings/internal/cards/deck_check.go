package cards

import (
	"duelbot/games"
	"duelbot/games/internal/decks"
)

// DeckRules are the settings that say what a legal deck is (B1, B11).
type DeckRules struct {
	Size, MaxCopies, SupportSize int
	// Casual admits any deck of a sensible size with a king and known cards.
	Casual bool
}

// DefaultRules are the game's own, which a set's named decks must meet.
func DefaultRules() DeckRules { return DeckRules{Size: 30, MaxCopies: 3, SupportSize: 3} }

// The kinds of a [games.Problem].
const (
	noKing        = "no_king"
	mainSize      = "main_size"
	supportSize   = "support_size"
	supportCopies = "support_copies"
	tooManyCopies = "copies"
	deckLimit     = "deck_limit"
	kingLock      = "king_lock"
	elementLock   = "element_lock"
	supportOnly   = "support_only"
	unknownName   = "unknown_name"
	ambiguousName = "ambiguous_name"
)

// problems are all the reasons why the deck is not legal.
func (d *deck) problems(rules DeckRules) []games.Problem {
	found := d.unplayable()
	for p, want := range [...]struct {
		kind string
		size int
	}{mainPile: {mainSize, rules.Size}, supportPile: {supportSize, rules.SupportSize}} {
		if size := d.slots.Size(decks.Pile(p)); size != want.size {
			why := say("problem."+want.kind, games.Args{"Size": games.Number(size), "Needed": games.Number(want.size)})
			found = append(found, games.Problem{Kind: want.kind, Why: why})
		}
	}
	for _, s := range d.sorted().Distinct() {
		if s.Known() && s.Pile != kingPile {
			found = append(found, d.restrictions(s.Card, rules)...)
		}
	}
	return found
}

// unplayable are the problems that casual play has too.
func (d *deck) unplayable() []games.Problem {
	var found []games.Problem
	if d.king() == nil {
		found = append(found, games.Problem{Kind: noKing, Why: say("problem."+noKing, nil)})
	}
	for _, s := range d.sorted().Distinct() {
		if s.Known() {
			continue
		}
		p := games.Problem{Kind: unknownName, Card: s.Unknown, Why: words.Unknown(s.Unknown, nil)}
		if fits := d.lib.search(s.Unknown); len(fits) > 1 {
			p.Kind, p.Why = ambiguousName, ambiguous(s.Unknown, fits)
		} else if len(found) < decks.MaxSuggestions {
			p.Why = d.lib.unknown(s.Unknown)
		}
		found = append(found, p)
	}
	return found
}

// restrictions are one card's problems (K42 to K44, K46).
func (d *deck) restrictions(c *Card, rules DeckRules) []games.Problem {
	var found []games.Problem
	report := func(broken bool, kind string, args games.Args) {
		if broken {
			args["Card"] = c.Name.Value()
			found = append(found, games.Problem{Kind: kind, Card: c.Name.Text, Why: say("problem."+kind, args)})
		}
	}
	in := func(p decks.Pile) int { return d.slots.Count(func(s slot) bool { return s.Card == c && s.Pile == p }) }
	main, support := in(mainPile), in(supportPile)

	kind, most := tooManyCopies, rules.MaxCopies
	if c.DeckLimit > 0 && c.DeckLimit <= most {
		kind, most = deckLimit, c.DeckLimit
	}
	report(main+support > most, kind, games.Args{"Copies": games.Number(main + support), "Max": games.Number(most)})
	report(support > 1, supportCopies, games.Args{"Copies": games.Number(support)})
	report(c.SupportOnly && main > 0, supportOnly, games.Args{})
	if king := d.king(); king != nil {
		report(c.KingLock.Text != "" && c.KingLock.Text != king.Name.Text, kingLock, games.Args{"King": c.KingLock.Value()})
		report(c.ElementLock&^king.Elements != 0, elementLock, games.Args{"Elements": c.ElementLock.describe("join.both")})
	}
	return found
}
