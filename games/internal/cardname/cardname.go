// Package cardname finds the card that a player means by a name or a part of one.
package cardname

import (
	"slices"
	"strings"
	"unicode"

	"duelbot/games"
)

// Key is a name without what people leave out or vary when they type it: letter
// case, accents and punctuation. Its words have one space between them.
func Key(name string) string {
	return strings.Join(strings.FieldsFunc(apostrophes.Replace(games.Fold(name)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	}), " ")
}

var apostrophes = strings.NewReplacer("'", "", "’", "")

// Fit is how well something typed fits a name. A better fit is greater.
type Fit int

// The fits.
const (
	NoFit Fit = iota
	// Part starts at any word of the name: "ash" for "Rook - Ash". In
	// Japanese, which has no spaces, it starts anywhere.
	Part
	Whole
)

// Compare takes two keys.
func Compare(typed, name string) Fit {
	switch {
	case typed == "" || !strings.Contains(name, typed):
		return NoFit
	case typed == name:
		return Whole
	case strings.HasPrefix(name, typed) || strings.Contains(name, " "+typed) || strings.ContainsFunc(typed, IsJapanese):
		return Part
	}
	return NoFit
}

// IsJapanese reports whether a letter is of a script that is written without spaces.
func IsJapanese(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) }

// Best returns the items whose keys fit a typed name best, in their order. More
// than one key among them means that the name is ambiguous.
func Best[T any](typed string, items []T, key func(T) string) []T {
	typed = Key(typed)
	var found []T
	best := Part
	for _, item := range items {
		switch fit := Compare(typed, key(item)); {
		case fit > best:
			best, found = fit, []T{item}
		case fit == best:
			found = append(found, item)
		}
	}
	if best == Whole {
		return found
	}
	// A name's own start counts for more than a later word's.
	if starts := slices.DeleteFunc(slices.Clone(found), func(item T) bool { return !strings.HasPrefix(key(item), typed) }); len(starts) > 0 {
		return starts
	}
	return found
}
