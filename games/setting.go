package games

import (
	"fmt"
	"strconv"
	"strings"
)

// Setting is one choice about the rules, as a config file or an admin spells it.
type Setting struct {
	Key   string `json:"key"`
	Value string `json:"value"`
}

// SettingError is a setting that cannot be used.
type SettingError struct {
	Setting
	// UnknownKey says that the key is at fault, and not the value.
	UnknownKey bool
	// Allowed lists the keys or values that would do, in no language: "1-99".
	Allowed []string
}

// Error describes the fault to an operator.
func (e *SettingError) Error() string {
	allowed := strings.Join(e.Allowed, ", ")
	if e.UnknownKey {
		return fmt.Sprintf("unknown setting %q; use one of: %s", e.Key, allowed)
	}
	return fmt.Sprintf("%s cannot be %q; use: %s", e.Key, e.Value, allowed)
}

// Int reads the value as a whole number from least to most.
func (s Setting) Int(least, most int) (int, error) {
	n, err := strconv.Atoi(s.Value)
	if err != nil || n < least || n > most {
		return 0, &SettingError{Setting: s, Allowed: []string{fmt.Sprintf("%d-%d", least, most)}}
	}
	return n, nil
}

// Bool reads the value as yes or no, in English or Portuguese.
func (s Setting) Bool() (bool, error) {
	switch Fold(s.Value) {
	case "true", "yes", "on", "sim":
		return true, nil
	case "false", "no", "off", "nao":
		return false, nil
	}
	return false, &SettingError{Setting: s, Allowed: []string{"true", "false"}}
}
