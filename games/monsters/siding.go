package monsters

import (
	"slices"

	"duelbot/games"
	"duelbot/games/internal/cardname"
	"duelbot/games/internal/story"
)

// swap trades a card of the Side Deck for one in play, named either way round
// (M62). Nothing else can enter a deck (M64).
func (p *play) swap(o order) (act, error) {
	if !p.awaits(p.seat, waitSiding) {
		return nil, refuse("side_between_duels", nil)
	}
	refs := slices.Concat(o.Cards, o.On)
	if len(refs) != 2 {
		return nil, usage(o.Verb)
	}
	p.peeked = true
	lists := p.Players[p.seat]
	playing := slices.Concat(lists.Main, lists.Extra)
	out, err := p.findListed(refs[0], playing)
	in, errIn := p.findListed(refs[1], lists.Side)
	if err != nil || errIn != nil {
		if in, errIn = p.findListed(refs[0], lists.Side); errIn != nil && err != nil {
			return nil, err
		} else if errIn != nil {
			_, err = p.findListed(refs[1], lists.Side)
			return nil, err
		}
		if out, err = p.findListed(refs[1], playing); err != nil {
			return nil, err
		}
	}
	printed := p.decks[p.seat].Cards
	if printed[in].InExtraDeck() != printed[out].InExtraDeck() { // M63
		return nil, refuse("side_counts", nil)
	}
	return func() {
		lists := &p.Players[p.seat]
		stack := &lists.Main
		if printed[in].InExtraDeck() {
			stack = &lists.Extra
		}
		*stack, lists.Side = replaced(*stack, out, in), replaced(lists.Side, in, out)
		p.quiet = true
		p.whisper(event{What: "swapped", Seat: p.seat, Cards: []shown{{Name: printed[out].Name}}, Others: []shown{{Name: printed[in].Name}}})
		p.whisper(p.sideDeck(p.seat))
	}, nil
}

// findListed finds a card among indexes of the player's packed deck.
func (p *play) findListed(r ref, list []int) (int, error) {
	deck := p.decks[p.seat]
	found := slices.Compact(slices.Sorted(slices.Values(cardname.Best(r.Name, list, func(i int) string { return deck.keys[i] }))))
	if len(found) == 0 {
		return 0, noSuchCard(r)
	}
	if slices.ContainsFunc(found, func(i int) bool { return deck.keys[i] != deck.keys[found[0]] }) {
		var names []games.Value
		for _, i := range found[:min(len(found), menuLimit)] {
			names = append(names, games.Text(deck.Cards[i].Name))
		}
		return 0, refuse("ambiguous", games.Args{"Name": games.Text(r.Name), "Cards": story.Commas(names)})
	}
	return found[0], nil
}

// replaced keeps the list sorted, since a shuffle is checked from that order.
func replaced(list []int, old, with int) []int {
	list = slices.Clone(list)
	list[slices.Index(list, old)] = with
	slices.Sort(list)
	return list
}

func (s *state) sideDeck(seat games.Seat) event {
	e := event{What: "side_deck", Seat: seat}
	for _, i := range s.Players[seat].Side {
		e.Cards = append(e.Cards, shown{Name: s.decks[seat].Cards[i].Name})
	}
	if len(e.Cards) == 0 {
		e.What = "no_side_deck"
	}
	return e
}

// ready ends a seat's side decking, and gives the counts for the opponent to check (M63).
func (p *play) ready(seat games.Seat) {
	lists := p.Players[seat]
	p.Wait.Answers[seat] = wordReady
	p.tell(event{What: "does.sided", Seat: seat, Counts: []int{len(lists.Main), len(lists.Extra), len(lists.Side)}})
	if p.quiet = len(p.Wait.seats()) > 0; !p.quiet {
		p.beginDuel()
	}
}
