package chatlog

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxHeaderLines covers a name, its badges and a preview above the line with the time.
const maxHeaderLines = 6

// headerName returns the name of the header at entries[at], and how many of the lines above belong to that header.
func headerName(entries []entry, at int) (name string, above int) {
	e := &entries[at]
	if e.layout.form != formNameTimeHeader || e.name != "" && !isBadge(e.name) {
		return e.name, 0
	}
	first := at - 1
	for first > 0 && at-first < maxHeaderLines-1 && isBadge(strings.TrimSpace(entries[first].text)) {
		first--
	}
	if first < 0 {
		return e.name, 0
	}
	name = strings.TrimSpace(entries[first].text)
	// The line right under a time is that message's text, and the time after it is only that of a further message.
	isText := first > 0 && entries[first-1].isOnlyTime() && !entries[first].afterBlank
	if e.layout.separator != longDash && (isText || !looksLikeName(name)) {
		return e.name, 0
	}
	if first > 0 && isPreview(entries[first-1].text, name) {
		first--
	}
	return name, at - first
}

// rejoin puts back together a header whose punctuation a browser has copied onto lines of its own.
func rejoin(above *entry, line string) (joined string, found bool) {
	switch {
	case above.time == "" && (above.rest == "—" || above.rest == "["):
		return strings.Replace(above.rest, "—", " — ", 1) + line, isStamp(line)
	case line[0] == ']':
		return above.text + line, strings.HasPrefix(above.text, "[") && isStamp(above.text+line)
	case line == ":", strings.HasPrefix(line, ": "):
		return above.text + line, above.time == "" && above.shape == shapeOpen && looksLikeName(above.rest)
	default:
		return "", false
	}
}

// isPreview recognises the line that repeats a message for screen readers: "oi by Lira".
func isPreview(line, name string) bool {
	start, found := strings.CutSuffix(line, name)
	return found && (strings.HasSuffix(start, " by ") || strings.HasSuffix(start, " por "))
}

// nameBelow returns the name under a line that is only a time, if text follows that name.
func nameBelow(entries []entry, at int) string {
	if !entries[at].isOnlyTime() || at+2 >= len(entries) || entries[at+2].isOnlyTime() {
		return ""
	}
	if name := strings.TrimSuffix(strings.TrimSpace(entries[at+1].text), ":"); looksLikeName(name) {
		return name
	}
	return ""
}

func isBadge(line string) bool {
	switch line = strings.TrimRight(line, ", "); line {
	case "APP", "BOT", "OP", "":
		return true
	default:
		return strings.HasPrefix(line, "[") && strings.HasSuffix(line, "]") && !strings.Contains(line, "/") || isEmojiCode(line) ||
			strings.HasPrefix(line, "Role icon") || strings.HasPrefix(line, "Ícone de cargo")
	}
}

// spacedNames learns the names of a log in which only a space ends them. For each first
// word, the name is the words that all its lines start with, up to the last that looks like a surname.
func spacedNames(entries []entry) map[string]string {
	shared, counts := map[string]string{}, map[string]int{}
	for at := range entries {
		e := &entries[at]
		if e.time == "" || e.before != "" {
			continue
		}
		first := firstWord(e.rest)
		name := e.rest[:surnameEnd(e.rest)]
		if counts[first]++; counts[first] > 1 {
			name = shared[first]
			for name != first && !strings.HasPrefix(e.rest, name+" ") {
				name = name[:surnameEnd(name)]
			}
		}
		shared[first] = name
	}
	for first, count := range counts {
		if count == 1 {
			delete(shared, first)
		}
	}
	return shared
}

// surnameEnd returns the end of the last word of text that can be a surname, leaving a word over for what is said.
func surnameEnd(text string) int {
	end := len(firstWord(text))
	for at, words := end, 1; words < maxLoneWords && strings.HasPrefix(text[at:], " "); words++ {
		word := firstWord(text[at+1:])
		at += 1 + len(word)
		initial, size := utf8.DecodeRuneInString(word)
		switch {
		case at == len(text):
		case unicode.IsUpper(initial) && isLowerCase(word[size:]):
			end = at
		case len(word) > len("dos") || !isLowerCase(word):
			return end
		}
	}
	return end
}
