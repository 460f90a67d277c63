package cards

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"duelbot/games"
)

// The sizes of a deck in casual play: an opening hand at least.
const (
	minCasualMain = 5
	maxCasual     = 200
)

// maxProblemsShown keeps a refusal to a message or two.
const maxProblemsShown = 4

// Pack returns the JSON of a list's [Packed]. Cards and piles are in the order of
// the ids, so that a shuffle can be checked from the list alone. Casual play skips
// the checks of sizes, copies and bans (M49). An error is a secret [games.Refusal].
func (l *Library) Pack(list string, casual bool) ([]byte, error) {
	d, err := l.read(list)
	if errors.Is(err, games.ErrUnfinished) {
		err = refuse("bad_link", games.Args{"Line": games.Number(1)})
	}
	if err == nil {
		err = d.admit(casual)
	}
	if err != nil {
		return nil, err
	}

	packed := Packed{Version: PackedVersion}
	piles := [...]*[]int{mainPile: &packed.Main, extraPile: &packed.Extra, sidePile: &packed.Side}
	slices.SortFunc(d.slots, func(a, b slot) int { return cmp.Compare(a.card.id, b.card.id) })
	for i, s := range d.slots {
		if i == 0 || s.card != d.slots[i-1].card {
			packed.Cards = append(packed.Cards, *l.card(s.card))
		}
		*piles[s.pile] = append(*piles[s.pile], slices.Repeat([]int{len(packed.Cards) - 1}, s.count)...)
	}
	return json.Marshal(packed)
}

func (d *deck) admit(casual bool) error {
	var problems []games.Problem
	if casual {
		problems = d.unplayable()
	} else {
		problems = d.problems(d.lib.bans)
	}
	if len(problems) > 0 {
		reasons := make([]games.Value, len(problems))
		for i, p := range problems {
			reasons[i] = p.Why
		}
		return refuse("illegal", games.Args{"Problems": firstFew(reasons, maxProblemsShown, " · ")})
	}
	if d.size(mainPile) < minCasualMain || d.total() > maxCasual {
		return refuse("casual_size", games.Args{"Min": games.Number(minCasualMain), "Max": games.Number(maxCasual)})
	}
	return nil
}

// Unpack reads what [Library.Pack] wrote.
func Unpack(data []byte) (*Packed, error) {
	var packed Packed
	if err := json.Unmarshal(data, &packed); err != nil {
		return nil, fmt.Errorf("read a stored deck: %w", err)
	}
	if packed.Version != PackedVersion {
		return nil, fmt.Errorf("a stored deck is of version %d, and this program reads version %d", packed.Version, PackedVersion)
	}
	for _, index := range slices.Concat(packed.Main, packed.Extra, packed.Side) {
		if index < 0 || index >= len(packed.Cards) {
			return nil, fmt.Errorf("a stored deck of %d different cards refers to card %d", len(packed.Cards), index)
		}
	}
	return &packed, nil
}
