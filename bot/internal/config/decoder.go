package config

import (
	"fmt"
	"maps"
	"math"
	"net"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/agnivade/levenshtein"
	"gopkg.in/yaml.v3"

	"duelbot/games"
	"duelbot/internal/yamldoc"
)

// maxFaults is how many faults are worth reading at once.
const maxFaults = 20

var variable = regexp.MustCompile(`\$\{([A-Za-z_][A-Za-z0-9_]*)\}`)

// decoder walks the YAML tree by hand, because only nodes know their lines.
type decoder struct {
	file string
	root *yaml.Node
	// wanted says which of the root's keys to read.
	wanted func(key string) bool
	config Config
	faults []*yamldoc.Error
}

// field reads the value of one key.
type field func(value *yaml.Node)

// fields are the keys that a mapping may have.
type fields map[string]field

func (d *decoder) fail(n *yaml.Node, format string, args ...any) {
	if len(d.faults) < maxFaults {
		d.faults = append(d.faults, &yamldoc.Error{File: d.file, Line: n.Line, Cause: fmt.Sprintf(format, args...)})
	}
}

// entries visits a mapping's keys. A section left empty has none.
func (d *decoder) entries(n *yaml.Node, visit func(key, value *yaml.Node)) {
	if n.Kind != yaml.MappingNode {
		if !yamldoc.IsNull(n) {
			d.fail(n, `expected "key: value" lines here, with a space after each colon`)
		}
		return
	}
	seen := map[string]int{}
	for i := 0; i < len(n.Content) && len(d.faults) < maxFaults; i += 2 {
		key := n.Content[i]
		if first, twice := seen[key.Value]; twice {
			d.fail(key, "%q is set on line %d already; keep one of the two", key.Value, first)
			continue
		}
		seen[key.Value] = key.Line
		visit(key, n.Content[i+1])
	}
}

func (d *decoder) mapping(n *yaml.Node, known fields) {
	d.entries(n, func(key, value *yaml.Node) {
		if read, ok := known[key.Value]; ok {
			if n != d.root || d.wanted(key.Value) {
				read(value)
			}
			return
		}
		names := slices.Sorted(maps.Keys(known))
		distance := func(name string) int { return levenshtein.ComputeDistance(name, strings.ToLower(key.Value)) }
		if nearest := slices.MinFunc(names, func(a, b string) int { return distance(a) - distance(b) }); distance(nearest) <= 2 {
			d.fail(key, "unknown key %q; did you mean %q?", key.Value, nearest)
		} else {
			d.fail(key, "unknown key %q; the keys here are: %s", key.Value, strings.Join(names, ", "))
		}
	})
}

func (d *decoder) list(n *yaml.Node, item field) {
	if n.Kind != yaml.SequenceNode {
		if !yamldoc.IsNull(n) {
			d.fail(n, `expected a list here; start each item with "- ", or put them in [ ]`)
		}
		return
	}
	for _, each := range n.Content {
		if len(d.faults) < maxFaults {
			item(each)
		}
	}
}

// scalar returns a single value with its variables filled in.
func (d *decoder) scalar(n *yaml.Node) (value string, ok bool) {
	switch {
	case n.Kind != yaml.ScalarNode:
		d.fail(n, "expected a single value here, not a list or a section")
		return "", false
	case yamldoc.IsNull(n), n.Value == "" && n.Style == 0, n.Style&yaml.TaggedStyle != 0 && n.ShortTag() != "!!str":
		d.fail(n, `a value is missing here; if it starts with # or !, put it in quotes`)
		return "", false
	case strings.HasPrefix(n.Value, "“") || strings.HasPrefix(n.Value, "‘"):
		d.fail(n, `this value is in curly quotes; use straight ones: "`)
		return "", false
	}
	ok = true
	value = variable.ReplaceAllStringFunc(n.Value, func(reference string) string {
		name := variable.FindStringSubmatch(reference)[1]
		// A variable read from a file often ends in a line break.
		content := strings.TrimRight(os.Getenv(name), "\r\n")
		if content == "" {
			d.fail(n, "the environment variable %s is not set; set it, or write the value here", name)
			ok = false
		}
		return content
	})
	return value, ok
}

// parsed makes a field that stores what parse makes of the value, or else says what was wanted.
func parsed[T any](d *decoder, into *T, wanted string, parse func(string) (T, bool)) field {
	return func(n *yaml.Node) {
		text, ok := d.scalar(n)
		if !ok {
			return
		}
		if value, ok := parse(text); ok {
			*into = value
		} else {
			d.fail(n, "%q will not do here; write %s", text, wanted)
		}
	}
}

func (d *decoder) text(into *string) field {
	return parsed(d, into, "some text", func(text string) (string, bool) { return text, true })
}

func (d *decoder) path(into *string) field {
	return parsed(d, into, "the path of a file", func(path string) (string, bool) { return d.beside(path), path != "" })
}

func (d *decoder) boolean(into *bool) field {
	return parsed(d, into, "true or false", func(text string) (bool, bool) {
		value, err := games.Setting{Value: text}.Bool()
		return value, err == nil
	})
}

func (d *decoder) integer(into *int, least, most int) field {
	return parsed(d, into, fmt.Sprintf("a whole number from %d to %d", least, most), func(text string) (int, bool) {
		value, err := games.Setting{Value: text}.Int(least, most)
		return value, err == nil
	})
}

func (d *decoder) rate(into *float64) field {
	return parsed(d, into, "a number such as 0, 0.5 or 2", func(text string) (float64, bool) {
		value, err := strconv.ParseFloat(text, 64)
		return value, err == nil && value >= 0 && !math.IsInf(value, 0)
	})
}

func (d *decoder) address(into *string, example string) field {
	return parsed(d, into, "a host and a port, such as "+example, func(text string) (string, bool) {
		_, port, splitErr := net.SplitHostPort(text)
		number, portErr := strconv.ParseUint(port, 10, 16)
		return text, splitErr == nil && portErr == nil && number > 0
	})
}

func (d *decoder) matching(into *string, valid func(string) bool, wanted string) field {
	return parsed(d, into, wanted, func(text string) (string, bool) { return text, valid(text) })
}

// require reports each of the keys that a mapping lacks.
func (d *decoder) require(n *yaml.Node, examples ...string) {
	for _, example := range examples {
		key, _, _ := strings.Cut(example, ":")
		present := false
		for i := 0; n.Kind == yaml.MappingNode && i < len(n.Content); i += 2 {
			present = present || n.Content[i].Value == key
		}
		if !present {
			d.fail(n, "%q is missing here; add a line such as %s", key, example)
		}
	}
}
