package chatlog

import (
	"slices"
	"strings"
)

// role is the part that a line has in a log whose messages may run over several lines.
type role uint8

const (
	roleText role = iota
	// roleHead starts a message.
	roleHead
	// roleName is a line of a header other than the one with the time.
	roleName
	// roleQuote repeats an earlier message.
	roleQuote
)

const (
	// maxLookLines bounds each search for a neighbouring or a quoted message.
	maxLookLines = 64
	// maxQuoteHeads is how many messages a paste may have. More are taken for a log that starts over.
	maxQuoteHeads = 3
)

// window is a stretch of lines in one layout.
type window struct {
	entries []entry
	tally
	// counts says how many messages each name has. It is made when first needed.
	counts map[string]int
}

// findHeads marks the lines of entries[from:] that fit the layout.
func (w *window) findHeads(from int) {
	var names map[string]string
	if w.layout.form == formTimeNameText && w.layout.mark == ' ' {
		names = spacedNames(w.entries)
	}
	for at := from; at < len(w.entries); at++ {
		e := &w.entries[at]
		if w.layout.form == formNameTimeHeader && w.layout.isPunctuated() {
			e.findTimeAfterMark()
		}
		switch {
		case w.layout.form == formTimeAboveName:
			if name := nameBelow(w.entries, at); name != "" {
				e.role, e.name = roleHead, name
			} else if e.role == roleHead { // of the layout that the block before had
				e.role = roleText
			}
		case e.role == roleHead && e.layout == w.layout:
		case e.layout == w.layout || e.mayRefit(w.layout) && e.fit(w.layout):
			if name, _ := headerName(w.entries, at); name != "" {
				e.role = roleHead
			}
			if name, known := names[firstWord(e.rest)]; known && strings.HasPrefix(e.rest, name) {
				e.name, e.body = name, e.rest[len(name):]
			}
		default:
			e.role = roleText
		}
	}
}

// findTimeAfterMark looks again at a line whose speaker's mark may be part of a name, as in "Lira: a Maga — 20:10".
func (e *entry) findTimeAfterMark() {
	if e.time != "" || e.name == "" && !e.isRemark() {
		return
	}
	if s, found := findStamp(e.text); found && s.after == "" {
		e.setTime(s)
	}
}

// mayRefit says whether a line that was first read in another way can be read in the log's own.
func (e *entry) mayRefit(l layout) bool {
	if l.form == formTimeNameHeader {
		return e.shape != shapeSpeech && e.layout.mark != ':'
	}
	// IRC clients put no dash after a time, so what looked like their mark is part of a name.
	return e.shape == shapeOpen || l.separator == '-' && l.mark == ':' && (e.shape == shapeStar || e.shape == shapeAction || e.shape == shapeNoise) ||
		e.shape == shapeSpeech && l.form == formNameTimeHeader
}

// confirm checks the head at entries[at] against its neighbours, and marks the other lines of its header.
func (w *window) confirm(at int) {
	e := &w.entries[at]
	if e.role != roleHead {
		if w.lacksOnlyTime(at) {
			e.role = roleHead
		}
		return
	}
	before, after := w.neighbour(at, -1), w.neighbour(at, +1)
	if before >= 0 && w.markQuote(at, before) {
		return
	}
	if before >= 0 && w.isTalk(at, before, after) {
		e.role = roleText
		return
	}
	if w.layout.form == formTimeAboveName {
		w.entries[at+1].role = roleName
		// Where the time comes last, the first message has none above it.
		if before < 0 && at >= 2 && w.count(w.entries[at-2].rest) > 0 {
			first := &w.entries[at-2]
			first.role, first.name = roleHead, first.rest
		}
		return
	}
	name, above := headerName(w.entries, at)
	e.name = name
	for line := at - above; line < at; line++ {
		w.entries[line].role = roleName
	}
}

// lacksOnlyTime recognises "Lira: oi" among lines such as "[20:10] Lira: oi", as in a log typed by hand.
// Clients that write the date too never leave it out.
func (w *window) lacksOnlyTime(at int) bool {
	e := &w.entries[at]
	if e.role != roleText || e.layout != (layout{form: formNameText, mark: ':'}) || w.layout.form != formTimeNameText || w.layout.mark != ':' {
		return false
	}
	before := w.neighbour(at, -1)
	return (before < 0 || w.entries[before].day == "") && w.count(e.name) > 0
}

// neighbour returns the nearest head in a direction, or -1.
func (w *window) neighbour(at, step int) int {
	for range maxLookLines {
		if at += step; at < 0 || at == len(w.entries) {
			break
		}
		if w.entries[at].role == roleHead {
			return at
		}
	}
	return -1
}

// isTalk recognises a line such as "a final — 21:30" that only looks like the start of a
// message: its name has no other message, and it does not fit in among its neighbours.
func (w *window) isTalk(at, before, after int) bool {
	e, previous := &w.entries[at], &w.entries[before]
	sameDay := after >= 0 && w.entries[after].day == previous.day
	lacksDay := e.time != "" && e.day == "" && previous.day != ""
	var odd bool
	switch {
	case sameDay && lacksDay:
		return true
	case sameDay && e.day != previous.day:
		odd = true
	case w.layout.isHeader():
		odd = w.lacksItsPlace(at, before, after) || sameDay && w.isOutOfOrder(at, before, after)
	default:
		odd = lacksDay && w.layout.bracket == 0
	}
	name, _ := headerName(w.entries, at)
	return odd && w.count(name) <= 1
}

// lacksItsPlace says whether a header has no text, is the only text of the one above, or lacks the usual blank line.
func (w *window) lacksItsPlace(at, before, after int) bool {
	e := &w.entries[at]
	noText := at+1 == len(w.entries) || after == at+1 && w.neighbour(after, +1) != after+1
	return noText || before == at-1 && (!w.layout.isPunctuated() || after == at+1) || w.startsParagraphs() && !e.afterBlank && e.name != ""
}

// isOutOfOrder says whether a clock is earlier than the one before, or later than the two after.
func (w *window) isOutOfOrder(at, before, after int) bool {
	clock, earlier, later := w.entries[at].clock, w.entries[before].clock, w.entries[after].clock
	if earlier > later {
		return false
	}
	if next := w.neighbour(after, +1); next >= 0 {
		later = max(later, w.entries[next].clock)
	}
	return clock < earlier || clock > later
}

func (w *window) count(name string) int {
	if w.counts == nil {
		w.counts = map[string]int{}
		for at := range w.entries {
			if w.entries[at].role == roleHead {
				name, _ := headerName(w.entries, at)
				w.counts[name]++
			}
		}
	}
	return w.counts[name]
}

// markQuote recognises an earlier message that was pasted with its name and time: the clock
// goes back, the lines are the same, and soon the clock goes on from where it was.
func (w *window) markQuote(at, before int) bool {
	e, previous := &w.entries[at], &w.entries[before]
	if e.time == "" || e.day != previous.day || e.clock >= previous.clock {
		return false
	}
	from := max(0, at-maxLookLines)
	found := slices.IndexFunc(w.entries[from:before], func(earlier entry) bool { return earlier.role == roleHead && earlier.text == e.text })
	if found < 0 || !w.resumes(at, previous) {
		return false
	}
	original, size := from+found, 1
	for at+size < len(w.entries) && w.entries[original+size].role != roleHead && w.entries[at+size].text == w.entries[original+size].text {
		size++
	}
	if size == 1 && w.layout.isHeader() {
		return false
	}
	_, above := headerName(w.entries, at)
	for line := at - above; line < at+size; line++ {
		w.entries[line].role = roleQuote
	}
	return true
}

func (w *window) resumes(at int, previous *entry) bool {
	for range maxQuoteHeads {
		if at = w.neighbour(at, +1); at < 0 || w.entries[at].day != previous.day || w.entries[at].clock >= previous.clock {
			return true
		}
	}
	return false
}

// putOldestFirst reverses the messages of a whole log whose times run backwards.
func (w *window) putOldestFirst() {
	var order direction
	var starts []int
	for at := range w.entries {
		if e := &w.entries[at]; e.role == roleHead {
			order.add(moment{day: e.day, seconds: float64(e.clock), known: e.time != "" && e.day != ""})
			start := at
			for start > 0 && w.entries[start-1].role == roleName && w.layout.form == formNameTimeHeader {
				start--
			}
			starts = append(starts, start)
		}
	}
	if !order.isBackwards() || order.backs < 2 {
		return
	}
	slices.Reverse(w.entries[starts[0]:])
	end := len(w.entries)
	for at, start := range starts {
		next := len(w.entries)
		if at+1 < len(starts) {
			next = starts[at+1]
		}
		slices.Reverse(w.entries[end-(next-start) : end])
		end -= next - start
	}
}
