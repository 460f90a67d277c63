package cardname

import (
	"math/bits"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the item whose name was most likely meant by a mistyped one.
// The start of a name counts as the name, since few people type all of it.
func Nearest[T any](typed string, items []T, key func(T) string) (nearest T, found bool) {
	typed = Key(typed)
	length, words := utf8.RuneCountInString(typed), strings.Count(typed, " ")+1
	slips := min(length/4+1, 3)
	if length < 3 {
		return nearest, false
	}
	// Distances are doubled, to let a whole name win a tie with the start of one.
	best, letters := 2*slips+2, letterSet(typed)
	for _, item := range items {
		name := key(item)
		for handicap, part := range []string{name, firstWords(name, words)} {
			if gap := utf8.RuneCountInString(part) - length; gap > slips || gap < -slips {
				continue
			}
			// Each letter that only one of the two has takes a slip, and counting those is quick.
			if has := letterSet(part); max(bits.OnesCount64(letters&^has), bits.OnesCount64(has&^letters)) > slips {
				continue
			}
			if distance := 2*levenshtein.ComputeDistance(typed, part) + handicap; distance < best {
				best, nearest, found = distance, item, true
			}
		}
	}
	return nearest, found
}

func firstWords(key string, count int) string {
	for i := range len(key) {
		if key[i] == ' ' {
			if count--; count == 0 {
				return key[:i]
			}
		}
	}
	return key
}

// letterSet has a bit for each letter of a key. Letters may share a bit.
func letterSet(key string) (set uint64) {
	for _, letter := range key {
		set |= 1 << (letter % 64)
	}
	return set
}
