package dice

import (
	"slices"
	"testing"
)

func TestRollsAreEvenAndFollowTheSeed(t *testing.T) {
	d, twin, other := Dice{Seed: [32]byte{1}}, Dice{Seed: [32]byte{1}}, Dice{Seed: [32]byte{2}}
	var counts [7]int
	agreed := 0
	for range 6000 {
		roll := d.Roll(6)
		if counts[roll]++; roll != twin.Roll(6) {
			t.Fatal("the same seed rolled differently")
		} else if roll == other.Roll(6) {
			agreed++
		}
	}
	if faces := append(counts[1:], agreed); counts[0] != 0 || slices.Min(faces) < 900 || slices.Max(faces) > 1100 {
		t.Errorf("the faces came up %v times, and another seed agreed %d times", counts, agreed)
	}
}

func TestAShufflesLengthDoesNotBearOnWhatFollows(t *testing.T) {
	short, long := Dice{}, Dice{}
	Shuffle(&short, make([]int, 3))
	Shuffle(&long, make([]int, 60))
	if short.Roll(1_000_000) != long.Roll(1_000_000) {
		t.Error("the rolls differ")
	}
}

func TestRenewTakesFreshChanceOnlyIfSomethingWasSeen(t *testing.T) {
	earlier := Dice{}
	later := earlier
	if Shuffle(&later, []int{1, 2}); earlier.Renew(later, 1) {
		t.Error("a shuffle that nobody saw called for fresh chance")
	}
	seen := later.Roll(1_000_000)
	renewed := earlier
	if !renewed.Renew(later, 2) {
		t.Fatal("a roll that was seen left chance as it was")
	}
	if !earlier.Renew(renewed, 3) {
		t.Error("a second undo forgot what the first had crossed")
	}
	if Shuffle(&renewed, []int{1, 2}); renewed.Roll(1_000_000) == seen {
		t.Error("the roll came again")
	}
}
