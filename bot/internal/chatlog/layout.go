package chatlog

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// form is the order in which a log puts the time, the name and the text.
type form uint8

// On equal evidence the earlier form wins.
const (
	// formMarked needs no evidence from other lines: "<Lira> oi", "Lira> oi", raw IRC and WeeChat.
	formMarked         form = iota
	formTimeNameText        // 20:10 - Lira: oi
	formNameTimeText        // Lira (20:10): oi
	formNameTimeHeader      // Lira — 20:10 ⏎ oi, or Lira ⏎ 20:10 ⏎ oi
	formTimeNameHeader      // [20:10] Lira ⏎ oi
	formTimeAboveName       // 20:10 ⏎ Lira ⏎ oi
	formNameText            // Lira: oi
	formNameHeader          // Lira: ⏎ oi
)

// layout is a form with its punctuation. A log keeps to one, which tells its messages from
// talk that looks like them. The zero value is that of marked lines, and of lines with no name.
type layout struct {
	form form
	// bracket opens the time, separator stands between the time and the name, and mark sets off the text.
	bracket, separator, mark byte
}

// Separators that are not written as one byte.
const (
	longDash = '_'
	wideGap  = '\t'
)

func (l layout) isHeader() bool {
	return l.form == formNameTimeHeader || l.form == formTimeNameHeader || l.form == formTimeAboveName || l.form == formNameHeader
}

// runsOn says whether a line without a name belongs to the message above it.
func (l layout) runsOn() bool { return l.form != formMarked && l.form != formNameText }

// isPunctuated says whether more than a space sets the time apart.
func (l layout) isPunctuated() bool {
	return l.bracket != 0 || l.separator > ' ' || l.separator == wideGap
}

// head is the start of a message: who speaks, and any text on that line.
type head struct {
	layout     layout
	name, body string
}

// marks are tried in this order. An opening bracket stands for a name in brackets.
const marks = ":\t|>[(;,-"

// guess gives the line the first layout that fits it.
func (e *entry) guess() {
	if e.time == "" {
		_ = e.fit(layout{form: formNameText, mark: ':'}) || e.fit(layout{form: formNameHeader}) ||
			e.fit(layout{form: formNameText, mark: '['}) || e.fit(layout{form: formNameText, mark: '\t'})
		return
	}
	_, separator := cutNameBefore(e.before)
	nameFirst := layout{form: formNameTimeText, bracket: e.bracket, separator: separator, mark: e.separator}
	if e.separator == ':' && e.fit(nameFirst) {
		return
	}
	for at := 0; at < len(marks) && e.timeFirst && e.rest != ""; at++ {
		if e.fit(layout{form: formTimeNameText, bracket: e.bracket, separator: e.separator, mark: marks[at]}) {
			return
		}
	}
	_ = e.fit(layout{form: formNameTimeHeader, bracket: e.bracket, separator: separator}) || e.fit(nameFirst) ||
		e.fit(layout{form: formTimeNameHeader, bracket: e.bracket, separator: e.separator})
}

// fit reads the line in a layout, if it can be. A header's name may be left to find on another line.
func (e *entry) fit(l layout) bool {
	var name, body string
	var found bool
	switch {
	case l.form == formNameText:
		name, body, found = cutName(e.rest, l.mark)
		found = found && (e.time == "" || e.timeFirst) && body != "" && (countWords(name) <= maxBareWords || isFullName(name))
	case l.form == formNameHeader:
		name, found = strings.CutSuffix(strings.TrimPrefix(e.rest, "> "), ":")
		found = found && e.time == "" && looksLikeName(name)
	case e.time == "", e.bracket != l.bracket:
	case l.form == formTimeNameText:
		if e.separator == l.separator && e.timeFirst && (l.mark == ':' || l.mark == ' ' || e.takesMark(l.mark)) {
			name, body, found = cutName(e.rest, l.mark)
			// With no text it is first taken for a header, and for a message only if the log has none.
			found = found && (body != "" || l.mark != ':' || e.layout.isHeader())
		}
	case l.form == formTimeNameHeader:
		name = strings.TrimSuffix(strings.TrimSuffix(e.rest, " (pinned)"), ":")
		found = e.separator == l.separator && e.before == "" && name != "" && len(name) <= maxNameBytes
	case l.form == formNameTimeText, l.form == formNameTimeHeader:
		name, body, found = e.cutNameFirst(l)
	}
	if found {
		e.head = head{layout: l, name: name, body: body}
	}
	return found
}

// takesMark keeps the commas and dashes of a sentence from ending a name: they count only if the time ends in one too.
func (e *entry) takesMark(mark byte) bool {
	return mark == e.separator && (mark == '-' || !strings.HasPrefix(e.after[1:], " ")) || mark != ',' && mark != ';' && mark != '-'
}

func (e *entry) cutNameFirst(l layout) (name, body string, found bool) {
	name, separator := cutNameBefore(e.before)
	if separator != l.separator || len(name) > maxNameBytes {
		return "", "", false
	}
	if l.form == formNameTimeText {
		return name, e.rest, name != "" && e.rest != "" && e.separator == l.mark && (l.mark != ' ' || l.bracket != 0)
	}
	// After a dash the time may end in a word that the dictionary lacks.
	rest, _ := cutEditedMark(e.rest)
	unknownEnd := separator == longDash && countWords(rest) <= 2 && isLowerCase(rest)
	return name, "", (rest == "" || unknownEnd) && (l.isPunctuated() || name == "" || looksLikeName(name))
}

// cutSeparator splits off the punctuation that follows a time.
func cutSeparator(after string) (separator byte, rest string) {
	rest = strings.TrimLeft(after, " ")
	switch char, size := utf8.DecodeRuneInString(rest); char {
	case '\t', '|', ',', ';', ':':
		return byte(char), rest[size:]
	case '-', '–', '—', '·':
		if strings.HasPrefix(rest[size:], " ") {
			return '-', rest[size:]
		}
	}
	return ' ', rest
}

// nameSeparators are tried in this order, so that a name may have those that come later.
var nameSeparators = []struct {
	text string
	kind byte
}{
	{" — ", longDash}, {" – ", longDash}, {" - ", '-'}, {"\t", wideGap}, {" • ", '.'}, {" · ", '.'}, {" | ", '|'}, {"  ", wideGap}, {", ", ','},
}

// cutNameBefore splits what stands before a time. Words after the separator are part of the time, in whatever language.
func cutNameBefore(before string) (name string, separator byte) {
	if before == "" {
		return "", 0
	}
	if strings.HasPrefix(before, "— ") { // the name is on the line above
		return "", longDash
	}
	for _, known := range nameSeparators {
		if !strings.Contains(before, known.text) { // far quicker than the search from the end
			continue
		}
		at := strings.LastIndex(before, known.text)
		if countWords(before[at+len(known.text):]) <= maxBareWords+1 {
			return strings.TrimSpace(before[:at]), known.kind
		}
	}
	return strings.TrimSpace(before), ' '
}

func countWords(text string) int {
	if text = strings.TrimSpace(text); text == "" {
		return 0
	}
	return 1 + strings.Count(text, " ")
}

func isLowerCase(text string) bool {
	return !strings.ContainsFunc(text, func(char rune) bool { return unicode.IsUpper(char) || unicode.IsDigit(char) })
}
