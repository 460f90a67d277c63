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
	var just *cards.Cost
	var parts []cards.Cost
	neutral := 0
	for _, cost := range b.costs {
		if cost.Just {
			just = &cost
		} else if neutral += cost.Neutral; cost.Colored > 0 {
			parts = append(parts, cost)
		}
	}
	// No point is spent that a later part cannot do without.
	spend := func(points int, pays func(source) bool) bool {
		i := left.next(b.named, spared, func(i int) bool {
			rest := slices.Clone(left)
			rest[i].Left -= points
			return pays(left[i]) && rest.covers(parts, spared)
		})
		if i >= 0 {
			left[i].Left -= points
		}
		return i >= 0
	}
	if just != nil && !spend(just.Total(), func(s source) bool { return s.makesJust(*just) }) {
		return nil, false
	}
	for i := range parts {
		for part := &parts[i]; part.Colored > 0; {
			if part.Colored--; !spend(1, func(s source) bool { return s.Elements&part.Elements != 0 }) {
				return nil, false
			}
		}
	}
	for range neutral {
		i := left.next(b.named, spared, func(int) bool { return true })
		if i < 0 {
			return nil, false
		}
		left[i].Left--
	}
	return left, true
}

// covers reports whether every group of element parts has enough energy that could pay it.
func (energy purse) covers(parts []cards.Cost, spared uint) bool {
	for group := 1; group < 1<<len(parts); group++ {
		var elements cards.Elements
		due := 0
		for i, part := range parts {
			if group&(1<<i) != 0 {
				elements, due = elements|part.Elements, due+part.Colored
			}
		}
		for i, s := range energy {
			if spared&(1<<i) == 0 && s.Elements&elements != 0 {
				due -= s.Left
			}
		}
		if due > 0 {
			return false
		}
	}
	return true
}

// next is the index of the source to draw on, of those that pass a test, or -1.
func (energy purse) next(named []int, spared uint, test func(int) bool) int {
	priority := func(i int) int {
		if place := slices.Index(named, i); place >= 0 {
			return place - len(named)
		}
		return energy[i].rank()
	}
	best := -1
	for i, s := range energy {
		if s.Left > 0 && spared&(1<<i) == 0 && (best < 0 || cmp.Or(cmp.Compare(priority(i), priority(best)), cmp.Compare(s.Left, energy[best].Left)) < 0) && test(i) {
			best = i
		}
	}
	return best
}
