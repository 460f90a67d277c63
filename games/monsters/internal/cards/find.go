package cards

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"duelbot/games"
	"duelbot/games/internal/cardname"
)

// Find returns the card with an id, a whole name or a unique part of one. Its
// error is a [games.Refusal].
func (l *Library) Find(name string) (*Card, error) {
	name = cardname.Clean(name, maxName)
	switch found := l.search(name); {
	case len(found) == 1:
		return l.card(found[0]), nil
	case len(found) > 1:
		return nil, games.Refusal{Phrase: ambiguous(name, found)}
	case name == "":
		return nil, games.Refusal{Phrase: say("no_name", nil)}
	}
	return nil, games.Refusal{Phrase: l.unknown(name)}
}

// search returns the cards that something typed may mean, one for each name.
func (l *Library) search(typed string) []*entry {
	if e := l.exactly(typed); e != nil {
		return []*entry{e}
	}
	if _, isID := readID(typed); isID && (typed[0] == '#' || len(typed) > 4) {
		return nil
	}
	return slices.CompactFunc(cardname.Best(typed, l.names, entryKey), func(a, b *entry) bool { return a.key == b.key })
}

// exactly returns the card with an id or a whole name, or nil. A number after "#"
// is never a name.
func (l *Library) exactly(typed string) *entry {
	if id, isID := readID(typed); isID {
		if e := l.byID(id); e != nil || typed[0] == '#' {
			return e
		}
	}
	return l.byName(typed)
}

func readID(text string) (uint32, bool) {
	id, err := strconv.ParseUint(strings.TrimPrefix(text, "#"), 10, 32)
	return uint32(id), err == nil
}

func (l *Library) byID(id uint32) *entry {
	id = cmp.Or(l.artworks[id], id)
	if i, found := slices.BinarySearchFunc(l.entries, id, func(e *entry, id uint32) int { return cmp.Compare(e.id, id) }); found {
		return l.entries[i]
	}
	return nil
}

func (l *Library) byName(name string) *entry {
	key := cardname.Key(name)
	first, found := slices.BinarySearchFunc(l.names, key, func(e *entry, key string) int { return cmp.Compare(e.key, key) })
	if !found || key == "" {
		return nil
	}
	// Punctuation is all that tells some names apart.
	for i := first; i < len(l.names) && l.names[i].key == key; i++ {
		if strings.EqualFold(l.names[i].name, name) {
			return l.names[i]
		}
	}
	return l.names[first]
}

func (l *Library) anyNameHas(part string) bool {
	return slices.ContainsFunc(l.entries, func(e *entry) bool { return strings.Contains(e.name, part) })
}

func ambiguous(typed string, found []*entry) games.Phrase {
	names := make([]games.Value, len(found))
	for i, e := range found {
		names[i] = games.Text(e.name)
	}
	return words.Ambiguous(typed, names)
}

func (l *Library) unknown(typed string) games.Phrase {
	if _, isID := readID(typed); isID {
		return say("unknown_id", games.Args{"ID": games.Text(strings.TrimPrefix(typed, "#"))})
	}
	if nearest, found := cardname.Nearest(typed, l.names, entryKey); found {
		return words.Unknown(typed, nearest.name)
	}
	return words.Unknown(typed, "")
}
