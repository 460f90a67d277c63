package cards

import (
	"bytes"
	"cmp"
	"fmt"
	"regexp"
	"strconv"

	"duelbot/games"
	"duelbot/games/internal/cardname"
	"duelbot/games/internal/yamlfile"
)

const maxBanListSize = 8 << 20

// banList is the first list of an lflist.conf, which is the one in force.
type banList struct {
	name      string
	whitelist bool
	limits    map[uint32]int8
}

var banLine = regexp.MustCompile(`^(\d+)\s+(-1|[0-3])(?:$|[\s#-])`)

func readBanList(file games.File) (*banList, error) {
	fail := func(line int, format string, args ...any) (*banList, error) {
		return nil, &yamlfile.Error{File: file.Name, Line: line, Cause: fmt.Sprintf(format, args...)}
	}
	if len(file.Data) > maxBanListSize {
		return fail(0, "a ban list may have %d MiB at most", maxBanListSize>>20)
	}
	list := &banList{limits: map[uint32]int8{}}
	number := 0
	for line := range bytes.Lines(yamlfile.Plain(file.Data)) {
		number++
		switch line = bytes.TrimSpace(line); {
		case len(line) == 0 || line[0] == '#' || bytes.HasPrefix(line, []byte("--")):
		case line[0] == '!' && list.name != "":
			return list, nil
		case line[0] == '!':
			list.name = cmp.Or(cardname.Clean(string(line[1:]), maxName), "lflist")
		case bytes.HasPrefix(line, []byte("$whitelist")):
			list.whitelist = true
		case !list.add(line):
			return fail(number, `expected a card's id and how many copies are allowed (0 to 3), as in "12345678 1"`)
		}
	}
	if list.name == "" && len(list.limits) == 0 {
		return fail(1, `there is no ban list here; one starts with a line such as "!My list"`)
	}
	list.name = cmp.Or(list.name, "lflist")
	return list, nil
}

func (b *banList) add(line []byte) bool {
	parts := banLine.FindSubmatch(line)
	if parts == nil {
		return false
	}
	id, ok := readID(string(parts[1]))
	limit, _ := strconv.Atoi(string(parts[2])) // the form admits only -1 to 3
	b.limits[id] = int8(max(limit, 0))
	return ok
}

// under returns the list by cards' own ids, since it may name any artwork of one.
// Where it names several, the strictest limit holds.
func (b *banList) under(artworks map[uint32]uint32) *banList {
	if b == nil {
		return nil
	}
	folded := &banList{name: b.name, whitelist: b.whitelist, limits: make(map[uint32]int8, len(b.limits))}
	for id, limit := range b.limits {
		id = cmp.Or(artworks[id], id)
		if other, twice := folded.limits[id]; !twice || limit < other {
			folded.limits[id] = limit
		}
	}
	return folded
}

// banSource is how a card comes by its limit.
type banSource int

const (
	byOwnID banSource = iota
	byAlias
	byOmission
)

func (b *banList) limit(e *entry) (int, banSource) {
	if b == nil {
		return maxCopies, byOwnID
	}
	if limit, listed := b.limits[e.id]; listed {
		return int(limit), byOwnID
	}
	// A whitelist is of a publisher's cards, and knows nothing of an operator's.
	if b.whitelist && !e.original {
		return 0, byOmission
	}
	if limit, listed := b.limits[e.alias]; listed && e.alias != 0 {
		return int(limit), byAlias
	}
	return maxCopies, byOwnID
}
