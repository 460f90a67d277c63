// Package options is a table of a game's settings, each tied to a field of its rules.
package options

import (
	"slices"
	"strconv"
	"strings"

	"duelbot/games"
)

// Option reads and writes one field.
type Option struct {
	key string
	get func() string
	set func(games.Setting) error
}

// Number is a whole number from least to most.
func Number(key string, field *int, least, most int) Option {
	return Option{key, func() string { return strconv.Itoa(*field) }, func(s games.Setting) (err error) {
		*field, err = s.Int(least, most)
		return err
	}}
}

// Decimal is a number from least to most that need not be whole.
func Decimal(key string, field *float64, least, most float64) Option {
	spell := func(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }
	return Option{key, func() string { return spell(*field) }, func(s games.Setting) error {
		n, err := strconv.ParseFloat(strings.Replace(s.Value, ",", ".", 1), 64)
		if inRange := n >= least && n <= most; err != nil || !inRange {
			return &games.SettingError{Setting: s, Allowed: []string{spell(least) + "-" + spell(most)}}
		}
		*field = n
		return nil
	}}
}

// Flag is a yes or a no.
func Flag(key string, field *bool) Option {
	return Option{key, func() string { return strconv.FormatBool(*field) }, func(s games.Setting) (err error) {
		*field, err = s.Bool()
		return err
	}}
}

// Word is one of a few folded words.
func Word[W ~string](key string, field *W, allowed ...W) Option {
	return Option{key, func() string { return string(*field) }, func(s games.Setting) error {
		if word := W(games.Fold(s.Value)); slices.Contains(allowed, word) {
			*field = word
			return nil
		}
		refused := &games.SettingError{Setting: s}
		for _, word := range allowed {
			refused.Allowed = append(refused.Allowed, string(word))
		}
		return refused
	}}
}

// Then calls apply whenever the option has been set, as a preset needs.
func (o Option) Then(apply func()) Option {
	set := o.set
	o.set = func(s games.Setting) error {
		err := set(s)
		if err == nil {
			apply()
		}
		return err
	}
	return o
}

// Table is all the options of some rules.
type Table []Option

// Settings lists the present values.
func (t Table) Settings() []games.Setting {
	settings := make([]games.Setting, len(t))
	for i, option := range t {
		settings[i] = games.Setting{Key: option.key, Value: option.get()}
	}
	return settings
}

// Set applies the table's first option wherever it stands among some settings, so
// that the others refine a preset, and then the rest in their order. Its error is
// a [*games.SettingError].
func (t Table) Set(settings []games.Setting) error {
	keys := make([]string, len(t))
	for i, option := range t {
		keys[i] = option.key
	}
	for _, firstPass := range []bool{true, false} {
		for _, s := range settings {
			switch i := slices.Index(keys, s.Key); {
			case (i == 0) != firstPass:
			case i < 0:
				return &games.SettingError{Setting: s, UnknownKey: true, Allowed: keys}
			default:
				if err := t[i].set(s); err != nil {
					return err
				}
			}
		}
	}
	return nil
}
