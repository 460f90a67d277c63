package kings

import (
	"errors"
	"fmt"
	"slices"

	"duelbot/games"
	"duelbot/games/internal/cardname"
	"duelbot/games/internal/pile"
	"duelbot/games/internal/story"
	"duelbot/games/kings/internal/cards"
)

// errMissing marks the refusal of a ref that fits none of the cards on offer.
var errMissing = errors.New("no such card")

func isMissing(err error) bool { return errors.Is(err, errMissing) }

// alike reports whether it makes no difference which of two cards is taken.
func (s *state) alike(a, b id) bool {
	if a < 0 || b < 0 {
		return a == b
	}
	x, y := s.card(a), s.card(b)
	return x.pile == y.pile && !onField(x.pile) && x.Owner == y.Owner && x.Print == y.Print
}

// named finds cards by either form of their name.
func (s *state) named(name string, pool []id) []id {
	if found := cardname.Best(name, pool, func(c id) string { return cardname.Key(s.print(c).Name.Text) }); len(found) > 0 {
		return found
	}
	return cardname.Best(name, pool, func(c id) string { return cardname.Key(s.print(c).Name.Japanese) })
}

// matching lists what a ref fits, of a pool whose names the player may know.
func (p *play) matching(r ref, pool []id, known func(id) bool) ([]id, error) {
	var found []id
	switch {
	case r.Card != 0:
		found = pile.Keep(pool, func(c id) bool { return c == r.Card })
	case r.Name != "":
		found = p.named(r.Name, pile.Keep(pool, func(c id) bool { return c > 0 && known(c) && (!r.Theirs || p.card(c).holder != p.seat) }))
	case r.Pile == cards.Castle:
		// There is seldom more than one to mean: the enemy's to hit, or one's own to heal.
		defenses := pile.Keep(pool, func(c id) bool { return c < 0 })
		if found = pile.Keep(defenses, func(c id) bool { return p.address(c, p.seat).Wall == r.Wall }); len(found) == 0 {
			found = pile.Keep(defenses, func(c id) bool { return p.address(c, p.seat).Theirs })
		}
		found = pile.Top(found, 1)
	default:
		found = pile.Keep(pool, func(c id) bool { return c > 0 && p.card(c).pile == r.Pile && p.address(c, p.seat) == r })
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("%w: %w", errMissing, refuse("no_such_card", games.Args{"Name": games.Text(r.String())}))
	} else if slices.ContainsFunc(found[1:], func(c id) bool { return p.print(c).Name != p.print(found[0]).Name }) {
		return nil, p.ambiguous(r, found)
	}
	return found, nil
}

// findCopies finds the cards of a pool that a ref fits, which all have one name.
func (p *play) findCopies(r ref, pool []id) ([]id, error) {
	return p.matching(r, pool, func(c id) bool { return p.sees(p.seat, c) })
}

func (p *play) find(r ref, pool []id) (id, error) {
	copies, err := p.findCopies(r, pool)
	return p.only(r, copies, err)
}

// findShown is find for a choice, which shows its player the piles that it picks from.
func (p *play) findShown(r ref, pool []id) (id, error) {
	copies, err := p.matching(r, pool, func(c id) bool { return p.sees(p.seat, c) || !p.card(c).Down })
	return p.only(r, copies, err)
}

func (p *play) only(r ref, copies []id, err error) (id, error) {
	if err != nil {
		return 0, err
	} else if len(pile.Distinct(copies, p.alike)) > 1 {
		return 0, p.ambiguous(r, copies)
	}
	return copies[0], nil
}

// checkNames refuses a name, given ahead of a choice, that fits no card the player
// knows of. It is a slip, or a word such as "later" that changes what was meant.
func (p *play) checkNames(refs []ref) error {
	for _, r := range refs {
		if r.Name != "" && len(cardname.Best(r.Name, p.namesKnownTo(p.seat), func(key string) string { return key })) == 0 {
			return inPrivate(refuse("no_such_card", games.Args{"Name": games.Text(r.Name)}))
		}
	}
	return nil
}

func (p *play) ambiguous(r ref, found []id) error {
	return refuse("ambiguous", games.Args{"Name": games.Text(r.String()), "Cards": p.menu(found)})
}

// menu lists what the player has been shown, by address.
func (p *play) menu(list []id) games.Value {
	var entries []games.Value
	for _, c := range p.offered(p.seat, pile.Distinct(list, p.alike)) {
		entries = append(entries, c.entry())
	}
	return story.Commas(entries)
}

func (s *state) name(c id) games.Value { return s.print(c).Name.Value() }
