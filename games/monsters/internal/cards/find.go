package cards

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"duelbot/games"
	"duelbot/games/internal/cardname"
)

// Find returns the card with an id, a whole name, a unique part of one, or its words in
// any order. A name gives the version that the ban list allows. The error is a [games.Refusal].
func (l *Library) Find(name string) (*Card, error) {
	name = cardname.Clean(name, maxName)
	_, isID := readID(name)
	found := l.search(name)
	if len(found) == 0 && !isID {
		found = onePerName(cardname.WithWords(name, l.names, entryKey))
		slices.SortStableFunc(found, l.likelier)
	}
	switch {
	case len(found) == 1 && found[0].origin == skillCard:
		return nil, games.Refusal{Phrase: problem(skillInDeck, found[0].name, games.Args{}).Why}
	case len(found) == 1 && isID:
		return l.card(found[0]), nil
	case len(found) == 1:
		return l.card(l.bans.versionOf(found[0])), nil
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
	return onePerName(cardname.Identify(typed, l.names, entryKey, l.likelier))
}

// onePerName leaves out a card such as "Name (2005)" where "Name" was found too.
func onePerName(found []*entry) []*entry {
	found = slices.CompactFunc(found, func(a, b *entry) bool { return a.key == b.key })
	names := make(map[string]bool, len(found))
	for _, e := range found {
		names[e.name] = true
	}
	return slices.DeleteFunc(found, func(e *entry) bool {
		plain := cardname.Untagged(e.name)
		return plain != e.name && names[plain] && !e.original
	})
}

// exactly returns the card with an id or a whole name, or nil. A number after "#"
// is never a name.
func (l *Library) exactly(typed string) *entry {
	if id, isID := readID(typed); isID {
		if e := l.byID(id); e != nil || typed[0] == '#' {
			return e
		}
	}
	return cmp.Or(l.byName(typed), l.byLetters(typed))
}

// byLetters finds a whole name whatever its spaces, as "dd crow" is "D.D. Crow".
func (l *Library) byLetters(name string) *entry {
	key := cardname.Key(name)
	i, found := slices.BinarySearchFunc(l.spellings, key, func(e *entry, key string) int { return cardname.CompareLetters(e.key, key) })
	// "1 7" is one copy of a card, and never the card "17".
	if !found || !strings.ContainsFunc(key, unicode.IsLetter) {
		return nil
	}
	return l.spellings[i]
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

func namesOf(found []*entry) []games.Value {
	names := make([]games.Value, len(found))
	for i, e := range found {
		names[i] = games.Text(e.name)
	}
	return names
}

func ambiguous(typed string, found []*entry) games.Phrase {
	return words.Ambiguous(typed, namesOf(found))
}

func (l *Library) unknown(typed string) games.Phrase {
	if _, isID := readID(typed); isID {
		return say("unknown_id", games.Args{"ID": games.Text(strings.TrimPrefix(typed, "#"))})
	}
	return words.Unknown(typed, namesOf(onePerName(cardname.Suggest(typed, l.names, entryKey, l.likelier))))
}
