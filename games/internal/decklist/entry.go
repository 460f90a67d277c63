package decklist

import (
	"regexp"
	"strconv"
	"strings"

	"duelbot/games/internal/cardname"
)

// forms are the ways to give a count, the least doubtful first.
var forms = []*regexp.Regexp{
	regexp.MustCompile(`^(?P<count>\d+) ?(?:[xX] |[×*枚] ?)(?P<name>.+)$`),
	regexp.MustCompile(`^(?P<name>.+?)(?: [xX]| ?[×*]) ?(?P<count>\d+)$`),
	regexp.MustCompile(`^(?P<name>.+?) ?(?P<count>\d+)枚$`),
	regexp.MustCompile(`^(?P<name>\d{4,}) (?P<count>\d\d?)$`),
	regexp.MustCompile(`^[xX×]?(?P<count>\d+) (?P<name>.+)$`),
	regexp.MustCompile(`^(?P<count>\d+)x(?P<name>\pL.*)$`),
	regexp.MustCompile(`^(?P<count>\d+)(?P<name>[\p{Han}\p{Hiragana}\p{Katakana}].*)$`),
	regexp.MustCompile(`^(?P<name>.+) \(?(?P<count>\d\d?)[x)]?$`),
}

// bullet is followed by a space, which tells "- 2 Name" from "-2 Name".
var bullet = regexp.MustCompile(`^[-*•・] `)

// entry reads a count and a name. It is not ok if the count is too great.
func (f Format[S]) entry(item string) (entry Entry[S], ok bool) {
	item = bullet.ReplaceAllString(item, "")
	item, minus := strings.CutPrefix(item, "-")
	item, plus := strings.CutPrefix(item, "+")
	count, name := f.split(strings.TrimSpace(item))

	entry = Entry[S]{Count: 1, Counted: minus || plus || count != "", Name: cardname.Clean(name, MaxName)}
	if count != "" {
		var err error
		if entry.Count, err = strconv.Atoi(count); err != nil || entry.Count > MaxCount {
			return entry, false
		}
	}
	if minus {
		entry.Count = -entry.Count
	}
	return entry, true
}

// split prefers the reading that names a card, and the whole item above all.
func (f Format[S]) split(item string) (count, name string) {
	if !strings.ContainsAny(item, "0123456789") || f.Known(item) {
		return "", item
	}
	name = item
	for _, form := range forms {
		parts := form.FindStringSubmatch(item)
		if parts == nil {
			continue
		}
		digits, rest := parts[form.SubexpIndex("count")], parts[form.SubexpIndex("name")]
		if f.Known(rest) {
			return digits, rest
		}
		if count == "" {
			count, name = digits, rest
		}
	}
	return count, name
}
