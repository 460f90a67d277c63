// Package pile has what card games do with lists of cards. The top of a pile is
// its first card, and only the functions that say so change their argument.
package pile

import (
	"slices"

	"duelbot/games/internal/dice"
)

// Keep returns the cards that pass a test.
func Keep[C any](cards []C, test func(C) bool) []C {
	var kept []C
	for _, c := range cards {
		if test(c) {
			kept = append(kept, c)
		}
	}
	return kept
}

// Without returns the cards that are not among those gone.
func Without[C comparable](cards []C, gone ...C) []C {
	return Keep(cards, func(c C) bool { return !slices.Contains(gone, c) })
}

// Top returns up to n cards from the top.
func Top[C any](cards []C, n int) []C { return slices.Clone(cards[:min(n, len(cards))]) }

// Distinct leaves out each card that is like an earlier one.
func Distinct[C any](cards []C, alike func(a, b C) bool) []C {
	var kept []C
	for _, c := range cards {
		if !slices.ContainsFunc(kept, func(earlier C) bool { return alike(earlier, c) }) {
			kept = append(kept, c)
		}
	}
	return kept
}

// AtRandom returns up to n cards, a roll for each.
func AtRandom[C any](d *dice.Dice, cards []C, n int) []C {
	var picked []C
	for left := slices.Clone(cards); len(picked) < n && len(left) > 0; {
		i := d.Roll(len(left)) - 1
		picked, left = append(picked, left[i]), slices.Delete(left, i, i+1)
	}
	return picked
}

// ShuffleUnknown mixes in place, and across some piles, all but the cards whose
// places are known.
func ShuffleUnknown[C any](d *dice.Dice, known func(C) bool, piles ...[]C) {
	unknown := Keep(slices.Concat(piles...), func(c C) bool { return !known(c) })
	dice.Shuffle(d, unknown)
	for _, cards := range piles {
		for i, c := range cards {
			if !known(c) {
				cards[i], unknown = unknown[0], unknown[1:]
			}
		}
	}
}
