package kings

import (
	"cmp"
	"math/bits"
	"slices"

	"duelbot/games/kings/internal/cards"
)

// source is a die that was rolled, or energy that was gained and so has no face.
type source struct {
	Elements cards.Elements `json:"elements,omitempty"`
	Face     int            `json:"face,omitempty"`
	Left     int            `json:"left"`
}

// purse is a player's energy, the dice first (K49). It is replaced and never changed.
type purse []source

// maxEnergy bounds what a card that gains without limit can pile up.
const maxEnergy = 999

func (energy purse) total() int {
	total := 0
	for _, s := range energy {
		total += s.Left
	}
	return total
}

// gaining is K37.
func (energy purse) gaining(elements cards.Elements, n int) purse {
	richer := slices.Clone(energy)
	i := slices.IndexFunc(richer, func(s source) bool { return s.Face == 0 && s.Elements == elements })
	if i < 0 {
		i, richer = len(richer), append(richer, source{Elements: elements})
	}
	richer[i].Left = min(richer[i].Left+n, maxEnergy)
	return richer
}

func (s source) untouched() bool { return s.Face > 0 && s.Left == s.Face }

// makesJust is K5 and B7.
func (s source) makesJust(cost cards.Cost) bool {
	return s.untouched() && s.Face == cost.Total() && (cost.Colored == 0 || s.Elements.Meets(cost.Elements))
}

// rank is B14's order: gained energy, touched dice, the lowest die, and wild last.
func (s source) rank() int {
	switch {
	case s.Elements == cards.Wild:
		return 3
	case s.untouched():
		return 2
	case s.Face > 0:
		return 1
	}
	return 0
}

// bill is the energy that an action costs.
type bill struct {
	costs []cards.Cost
	// named are the sources to draw on first, by index.
	named []int
	// wanted are the JUST costs that the player could go on to pay.
	wanted []cards.Cost
}

// paying finds the way to pay that spoils the fewest dice for a JUST.
func (energy purse) paying(b bill) (best purse, ok bool) {
	best, ok = energy.payingWithout(b, 0)
	useful := energy.useful(b.wanted)
	for _, i := range b.named {
		useful &^= 1 << i
	}
	for spared := useful; ok && spared > 0; spared = (spared - 1) & useful {
		if left, paid := energy.payingWithout(b, spared); paid && left.served(b.wanted) > best.served(b.wanted) {
			best = left
		}
	}
	return best, ok
}

// useful has a bit for each die that would pay one of some JUST costs.
func (energy purse) useful(wanted []cards.Cost) (dice uint) {
	for i, s := range energy {
		if slices.ContainsFunc(wanted, s.makesJust) {
			dice |= 1 << i
		}
	}
	return dice
}

// served is how many of some JUST costs could be paid.
func (energy purse) served(wanted []cards.Cost) int {
	payable := 0
	for _, cost := range wanted {
		if slices.ContainsFunc(energy, func(s source) bool { return s.makesJust(cost) }) {
			payable++
		}
	}
	return min(payable, bits.OnesCount(energy.useful(wanted)))
}

// payingWithout pays JUST costs, then element parts, then neutral ones, and leaves some dice alone.
func (energy purse) payingWithout(b bill, spared uint) (purse, bool) {
	left := slices.Clone(energy)
	// A part that fewer elements can pay goes first.
	costs := slices.SortedStableFunc(slices.Values(b.costs), func(x, y cards.Cost) int {
		return cmp.Compare(bits.OnesCount8(uint8(x.Elements)), bits.OnesCount8(uint8(y.Elements)))
	})
	neutral := 0
	for _, cost := range costs {
		if cost.Just && !left.spend(cost.Total(), b.named, spared, func(s source) bool { return s.makesJust(cost) }) {
			return nil, false
		}
	}
	for _, cost := range costs {
		if cost.Just {
			continue
		}
		if neutral += cost.Neutral; !left.spend(cost.Colored, b.named, spared, func(s source) bool { return s.Elements&cost.Elements != 0 }) {
			return nil, false
		}
	}
	return left, left.spend(neutral, b.named, spared, func(source) bool { return true })
}

// spend changes the purse.
func (energy purse) spend(due int, named []int, spared uint, pays func(source) bool) bool {
	priority := func(i int) int {
		if place := slices.Index(named, i); place >= 0 {
			return place - len(named)
		}
		return energy[i].rank()
	}
	for due > 0 {
		next := -1
		for i, s := range energy {
			if s.Left > 0 && spared&(1<<i) == 0 && pays(s) && (next < 0 || cmp.Or(cmp.Compare(priority(i), priority(next)), cmp.Compare(s.Left, energy[next].Left)) < 0) {
				next = i
			}
		}
		if next < 0 {
			return false
		}
		taken := min(due, energy[next].Left)
		energy[next].Left, due = energy[next].Left-taken, due-taken
	}
	return true
}
