package duelo

import (
	"slices"
	"strconv"

	"duelbot/games"
)

const (
	maxMages    = 8  // D4
	maxCommands = 10 // D14
	maxLife     = 999
	entryLife   = 15 // D2
)

const (
	presetKey       = "rules"
	copyEndsTurnKey = "copy_ends_turn"
)

// preset is one side of the two points where the author's rules and his worked
// example disagree.
type preset struct {
	name         string
	cancelCost   int
	copyEndsTurn bool
}

var presets = []preset{
	{name: "exemplo", cancelCost: 1, copyEndsTurn: true},
	{name: "texto", cancelCost: 2, copyEndsTurn: false},
}

type rules struct {
	preset
	life         int
	minLife      int
	rankedPerDay int
	maxTurns     int
	shieldTurns  int
}

func defaultRules() *rules {
	return &rules{preset: presets[0], life: entryLife, minLife: 5, rankedPerDay: 5, maxTurns: 200, shieldTurns: 2}
}

type numberSetting struct {
	key         string
	value       *int
	least, most int
}

func (r *rules) numbers() []numberSetting {
	return []numberSetting{
		{"life", &r.life, 1, maxLife},
		{"min_life", &r.minLife, 1, maxLife},
		{"ranked_per_day", &r.rankedPerDay, 0, 9999},
		{"max_turns", &r.maxTurns, 1, 9999},
		{"shield_turns", &r.shieldTurns, 0, 99},
		{"cancel_cost", &r.cancelCost, 0, 99},
	}
}

func (r *rules) Settings() []games.Setting {
	settings := []games.Setting{{Key: presetKey, Value: r.name}}
	for _, n := range r.numbers() {
		settings = append(settings, games.Setting{Key: n.key, Value: strconv.Itoa(*n.value)})
	}
	return append(settings, games.Setting{Key: copyEndsTurnKey, Value: strconv.FormatBool(r.copyEndsTurn)})
}

func (r *rules) With(settings []games.Setting) (games.Rules, error) {
	changed := *r
	// The preset goes first wherever it stands, so that the others refine it.
	for _, presetPass := range []bool{true, false} {
		for _, s := range settings {
			if (s.Key == presetKey) != presetPass {
				continue
			}
			if err := changed.set(s); err != nil {
				return nil, err
			}
		}
	}
	return &changed, nil
}

func (r *rules) set(s games.Setting) (err error) {
	switch s.Key {
	case presetKey:
		r.preset, err = presetNamed(s)
		return err
	case copyEndsTurnKey:
		r.copyEndsTurn, err = s.Bool()
		return err
	}
	numbers := r.numbers()
	if i := slices.IndexFunc(numbers, func(n numberSetting) bool { return n.key == s.Key }); i >= 0 {
		*numbers[i].value, err = s.Int(numbers[i].least, numbers[i].most)
		return err
	}
	unknown := &games.SettingError{Setting: s, UnknownKey: true}
	for _, known := range r.Settings() {
		unknown.Allowed = append(unknown.Allowed, known.Key)
	}
	return unknown
}

func presetNamed(s games.Setting) (preset, error) {
	var names []string
	for _, p := range presets {
		if p.name == games.Fold(s.Value) {
			return p, nil
		}
		names = append(names, p.name)
	}
	return preset{}, &games.SettingError{Setting: s, Allowed: names}
}

func (*rules) MaxSeats() int { return maxMages }
