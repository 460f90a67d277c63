// Package dice is the chance in a match. Anyone who has the seed can work out
// every roll and shuffle, by the steps in docs/fairness.md.
package dice

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
)

// Dice is a value: a copy rolls what the original would have. Its JSON leaves the
// seed out.
type Dice struct {
	Seed [32]byte `json:"-"`
	// Salt is 0 until an undo calls for fresh chance.
	Salt int `json:"salt,omitempty"`
	// Uses counts rolls and shuffles.
	Uses int `json:"uses"`
	// Seen grows whenever a result, or the order that a shuffle left, comes to light.
	Seen int `json:"seen"`
}

// next gives each use a generator of its own, so that the state is two numbers,
// and the length of one shuffle never bears on what follows it.
func (d *Dice) next() *rand.ChaCha8 {
	key := binary.BigEndian.AppendUint64(d.Seed[:], uint64(d.Salt))
	key = binary.BigEndian.AppendUint64(key, uint64(d.Uses))
	d.Uses++
	return rand.NewChaCha8(sha256.Sum256(key))
}

// below is off from even by less than n in 2^64, and is simple to check by hand.
func below(source *rand.ChaCha8, n int) int { return int(source.Uint64() % uint64(n)) }

// Roll returns a number from 1 to sides.
func (d *Dice) Roll(sides int) int {
	d.Seen++
	return 1 + below(d.next(), sides)
}

// Shuffle mixes a pile in place.
func Shuffle[T any](d *Dice, pile []T) {
	source := d.next()
	for i := len(pile) - 1; i > 0; i-- {
		j := below(source, i+1)
		pile[i], pile[j] = pile[j], pile[i]
	}
}

// Renew readies the dice of an earlier state to go on in place of later ones. It
// reports whether anything came to light in between, in which case all chance is
// fresh from here on and the caller must reshuffle what was unknown.
func (d *Dice) Renew(later Dice, salt int) bool {
	if d.Seen == later.Seen {
		return false
	}
	// Seen stays ahead of every earlier state's, whose piles are now known too.
	d.Salt, d.Seen = salt, max(d.Seen, later.Seen)+1
	return true
}
