package cardname

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// CompareLetters orders two keys as if they had no spaces, so that "dd crow" and
// the key of "D.D. Crow" are equal.
func CompareLetters(a, b string) int {
	for {
		a, b = strings.TrimPrefix(a, " "), strings.TrimPrefix(b, " ")
		switch {
		case a == "" || b == "":
			return cmp.Compare(len(a), len(b))
		case a[0] != b[0]:
			return cmp.Compare(a[0], b[0])
		}
		a, b = a[1:], b[1:]
	}
}

// Identify returns the items that a deck's line may be taken for, one for each key: those with
// that name but for an initial, or else those that [Best] finds. A word that is both a part of
// one name and the initials of another gives both. The likeliest by order come first.
func Identify[T any](typed string, items []T, key func(T) string, order func(a, b T) int) []T {
	if found := Abbreviated(typed, items, key); len(found) > 0 {
		return ranked(found, key, order)
	}
	parts, word := ranked(Best(typed, items, key), key, order), Key(typed)
	if len(parts) == 0 || key(parts[0]) == word || strings.Contains(word, " ") {
		return parts
	}
	initials := keep(withInitials(typed, items, key, order), func(item T) bool {
		return !slices.ContainsFunc(parts, func(part T) bool { return key(part) == key(item) })
	})
	if len(initials) == 0 {
		return parts
	}
	// A message shows only the first few, so the best of each kind go first.
	return slices.Concat(parts[:1], initials[:1], parts[1:], initials[1:])
}

// ranked keeps the first of neighbours with one key, and sorts what is left.
func ranked[T any](found []T, key func(T) string, order func(a, b T) int) []T {
	found = slices.CompactFunc(found, func(a, b T) bool { return key(a) == key(b) })
	slices.SortStableFunc(found, order)
	return found
}

// AnyStartsWith reports whether some item's name starts with a text.
func AnyStartsWith[T any](typed string, items []T, key func(T) string) bool {
	typed = Key(typed)
	return slices.ContainsFunc(items, func(item T) bool { return strings.HasPrefix(key(item), typed) })
}

// Abbreviated returns the items whose name is the typed one, except that one of the
// two has an initial for a word: "Tin B. Dragon" and "Tin Black Dragon".
func Abbreviated[T any](typed string, items []T, key func(T) string) []T {
	typed = Key(typed)
	return keep(items, func(item T) bool { return differByInitials(typed, key(item)) })
}

func differByInitials(a, b string) bool {
	for a != b {
		wordA, restA, moreA := strings.Cut(a, " ")
		wordB, restB, moreB := strings.Cut(b, " ")
		// A last word of one letter is an unfinished word or a model number, and no initial.
		if !moreA || !moreB || wordA != wordB && !isInitialOf(wordA, wordB) && !isInitialOf(wordB, wordA) {
			return false
		}
		a, b = restA, restB
	}
	return a != ""
}

func isInitialOf(initial, word string) bool {
	letter, size := utf8.DecodeRuneInString(initial)
	return size == len(initial) && unicode.IsLetter(letter) && strings.HasPrefix(word, initial)
}

// WithWords returns the items whose names have every typed word, in any order. The
// start of a word will do, unless some names have the words in full.
func WithWords[T any](typed string, items []T, key func(T) string) []T {
	found := withWords(typed, items, key, strings.HasPrefix)
	if whole := withWords(typed, found, key, func(word, typed string) bool { return word == typed }); len(whole) > 0 {
		return whole
	}
	return found
}

// Suggest returns the items to offer for a text that names none, the likeliest first.
// It tries the words in any order, then initials ("mst"), then other spaces, then slips of the finger.
func Suggest[T any](typed string, items []T, key func(T) string, order func(a, b T) int) []T {
	if found := WithWords(typed, items, key); len(found) > 0 {
		return found
	}
	if found := withInitials(typed, items, key, order); len(found) > 0 {
		return found
	}
	if found := startingWithLetters(typed, items, key); len(found) > 0 {
		return found
	}
	found := withWords(typed, items, key, isMistyped)
	if nearest, near := Nearest(typed, items, key); near {
		return append([]T{nearest}, keep(found, func(item T) bool { return key(item) != key(nearest) })...)
	}
	if len(found) > 0 {
		return found
	}
	return containedIn(typed, items, key)
}

// smallWords are those that people add to a name or leave out of it.
var smallWords = []string{"the", "of", "and", "a", "an"}

func isSmall(word string) bool { return slices.Contains(smallWords, word) }

// withWords gives each typed word a word of the name that fits it. Shorter names come first.
func withWords[T any](typed string, items []T, key func(T) string, fits func(word, typed string) bool) []T {
	words := slices.DeleteFunc(strings.Fields(Key(typed)), isSmall)
	if len(words) == 0 {
		return nil
	}
	// A long word chooses first, or a short one could take the only word that fits it.
	slices.SortStableFunc(words, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	var left []string
	found := keep(items, func(item T) bool {
		left = slices.AppendSeq(left[:0], strings.SplitSeq(key(item), " "))
		for _, typed := range words {
			i := slices.IndexFunc(left, func(word string) bool { return fits(word, typed) })
			if i < 0 {
				return false
			}
			left = slices.Delete(left, i, i+1)
		}
		return true
	})
	slices.SortStableFunc(found, func(a, b T) int { return cmp.Compare(len(key(a)), len(key(b))) })
	return found
}

// isMistyped allows one slip in a word of four letters, and two from seven. The first letter has to be right.
func isMistyped(word, typed string) bool {
	slips := min((len(typed)-1)/3, 2)
	if strings.HasPrefix(word, typed) {
		return true
	}
	return word != "" && word[0] == typed[0] && max(len(word)-len(typed), len(typed)-len(word)) <= slips &&
		levenshtein.ComputeDistance(word, typed) <= slips
}

// withInitials puts the names that have exactly the typed initials before those that
// have them only without their small words.
func withInitials[T any](typed string, items []T, key func(T) string, order func(a, b T) int) []T {
	letters := strings.ReplaceAll(Key(typed), " ", "")
	if len(letters) < 2 {
		return nil
	}
	var exact, loose []T
	for _, item := range items {
		if name := key(item); hasInitials(name, letters, false) {
			exact = append(exact, item)
		} else if hasInitials(name, letters, true) {
			loose = append(loose, item)
		}
	}
	return append(ranked(exact, key, order), ranked(loose, key, order)...)
}

func hasInitials(name, letters string, skipSmall bool) bool {
	for word := range strings.SplitSeq(name, " ") {
		_, size := utf8.DecodeRuneInString(word)
		if rest, found := strings.CutPrefix(letters, word[:size]); found {
			letters = rest
		} else if !skipSmall || !isSmall(word) {
			return false
		}
	}
	return letters == ""
}

// startingWithLetters finds the start of a name that was typed with other spaces.
func startingWithLetters[T any](typed string, items []T, key func(T) string) []T {
	letters := strings.ReplaceAll(Key(typed), " ", "")
	return keep(items, func(item T) bool {
		name := key(item)
		return letters != "" && strings.HasPrefix(name, letters[:1]) && strings.HasPrefix(strings.ReplaceAll(name, " ", ""), letters)
	})
}

// containedIn returns the item with the longest name that the typed text starts with.
func containedIn[T any](typed string, items []T, key func(T) string) []T {
	typed = Key(typed)
	found := keep(items, func(item T) bool {
		rest, starts := strings.CutPrefix(typed, key(item))
		return starts && strings.HasPrefix(rest, " ")
	})
	if len(found) == 0 {
		return nil
	}
	return []T{slices.MaxFunc(found, func(a, b T) int { return cmp.Compare(len(key(a)), len(key(b))) })}
}

func keep[T any](items []T, wanted func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// Untagged is a name without a last part in brackets, such as "(2005)".
func Untagged(name string) string {
	name = strings.TrimSpace(name)
	if open := strings.LastIndexAny(name, "(["); open > 0 && strings.ContainsAny(name[len(name)-1:], ")]") {
		return strings.TrimSpace(name[:open])
	}
	return name
}
