package chatlog

import (
	"slices"
	"strings"
)

// sureWeight is how many lines in other layouts a clear header outweighs, since
// bots and bridges write such lines inside their messages.
const sureWeight = 4

// exportLayout is that of DiscordChatExporter's TXT.
var exportLayout = layout{form: formTimeNameHeader, bracket: '[', separator: ' '}

// tally is the evidence for one layout.
type tally struct {
	layout        layout
	lines, weight int
	// comebacks counts the lines whose name returns after another's.
	// Conversations have them; headings such as "Syntax:" seldom do.
	comebacks  int
	afterBlank int
}

// startsParagraphs says whether a blank line comes before nearly every message.
func (t tally) startsParagraphs() bool { return t.afterBlank*10 >= t.lines*9 }

// strength is how well the lines show a conversation. It is 0 for lines that may be headings.
func (t tally) strength() int {
	switch l := t.layout; {
	case l.form == formNameText, l.form == formNameHeader:
		return t.comebacks
	case l.mark == ' ' && l.form == formTimeNameText: // nearly any line with a time fits this one
		return (t.comebacks + 1) / 2
	case l.isHeader() && t.lines > 1:
		return t.weight
	case t.comebacks > 0:
		return t.lines
	default:
		return 0
	}
}

// votes is the evidence in a stretch of lines.
type votes struct {
	marked  [formatCount]int
	tallies []tally
}

func (v *votes) add(more tally) {
	for at := range v.tallies {
		if t := &v.tallies[at]; t.layout == more.layout {
			t.lines, t.weight, t.comebacks, t.afterBlank = t.lines+more.lines, t.weight+more.weight, t.comebacks+more.comebacks, t.afterBlank+more.afterBlank
			return
		}
	}
	v.tallies = append(v.tallies, more)
}

func sum(all ...votes) (total votes) {
	for _, v := range all {
		for style, count := range v.marked {
			total.marked[style] += count
		}
		for _, t := range v.tallies {
			total.add(t)
		}
	}
	return total
}

// winner returns the layout that the votes show, its name, and how strongly. With no strength, it is only a guess.
func (v votes) winner() (best tally, name format, strength int) {
	for style, count := range v.marked {
		strength += count
		if count > v.marked[name] {
			name = format(style)
		}
	}
	irc := strength - v.marked[formatPrompt]
	slices.SortStableFunc(v.tallies, func(a, b tally) int { return int(a.layout.form) - int(b.layout.form) })
	for _, t := range v.tallies {
		if t.layout.mark == ' ' && t.layout.form == formTimeNameText && irc > min(2, t.lines/100) {
			continue // an IRC client's joins and quits
		}
		mayGuess := strength == 0 && (t.lines > 1 || !t.layout.isHeader() || t.layout.isPunctuated())
		if t.strength() > strength || mayGuess && t.weight > best.weight {
			best, name, strength = t, formatOf(t), t.strength()
		}
	}
	return best, name, strength
}

// detector turns entries into votes.
type detector struct {
	// client is named by the last banner, which outweighs the look of a timestamp.
	client   format
	seen     map[voter]bool
	lastName map[layout]string
	// header is the line such as "Lira:" that the current paragraph began with, if there is one.
	header string
}

type voter struct {
	layout layout
	name   string
}

// count returns the votes of entries[from:].
func (d *detector) count(entries []entry, from int) (v votes) {
	for at := from; at < len(entries); at++ {
		e := &entries[at]
		if e.layout.form == formNameHeader {
			d.header = e.rest
		} else if e.afterBlank {
			d.header = ""
		}
		switch {
		case e.shape == shapeBanner:
			d.client = e.style
		case e.shape == shapeSpeech:
			if e.style.isIRC() && (d.client == formatMIRC || d.client == formatIrssi) && e.style != formatWeeChat {
				v.marked[d.client]++
			} else {
				v.marked[e.style]++
			}
		case e.name == "Guild" && at > 0 && entries[at-1].text == exportRule:
			v.add(tally{layout: exportLayout, lines: 1, weight: sureWeight, afterBlank: 1})
		case e.layout.isHeader():
			d.countHeader(entries, at, &v)
		case e.layout.form == formNameText && e.text[0] == ' ': // indented lines answer the line above
			v.add(tally{layout: e.layout, lines: 1, weight: 1})
		case e.layout.form == formNameText && d.isUnderHeader(e):
		case e.layout.form != formMarked:
			v.add(d.vote(e, e.layout, e.name))
		}
	}
	return v
}

// isUnderHeader reports whether a line such as "Lira: 15" is part of the message above it. Under a
// header with ">" every line is. A plain one may be the log's title, so there only a number is.
func (d *detector) isUnderHeader(e *entry) bool {
	return strings.HasPrefix(d.header, "> ") || d.header != "" && e.body != "" && isDigit(e.body[0])
}

// countHeader counts a header only if text follows it.
func (d *detector) countHeader(entries []entry, at int, v *votes) {
	e := &entries[at]
	hasText := at+1 < len(entries) && entries[at+1].layout != e.layout && (entries[at+1].time == "" || entries[at+1].before != "")
	isTimeFirst := e.layout.form == formTimeNameHeader
	if hasText && isTitle(e, &entries[at+1]) {
		return
	}
	if hasText && (!isTimeFirst || e.afterBlank && e.bracket != 0 || looksLikeName(tidyName(e.name))) {
		if name, _ := headerName(entries, at); name != "" {
			v.add(d.vote(e, e.layout, name))
		}
		if name := nameBelow(entries, at); name != "" {
			v.add(d.vote(e, layout{form: formTimeAboveName}, name))
		}
	} else if isTimeFirst && countWords(e.rest) > 1 {
		spaced := layout{form: formTimeNameText, bracket: e.bracket, separator: e.separator, mark: ' '}
		v.add(d.vote(e, spaced, firstWord(e.rest)))
	}
}

// isTitle says that a header is more likely a title, as the line under it has a speaker
// of its own. Discord is the exception, since bots write such lines there.
func isTitle(header, below *entry) bool {
	isDiscord := header.layout.separator == longDash || header.layout == exportLayout && header.day != ""
	return !isDiscord && (below.shape == shapeSpeech || below.layout.mark == ':')
}

func (d *detector) vote(e *entry, l layout, name string) tally {
	t := tally{layout: l, lines: 1, weight: 1}
	if d.comesBack(voter{l, name}) {
		t.comebacks = 1
	}
	if e.afterBlank {
		t.afterBlank = 1
	}
	switch {
	case l.mark == ' ' && l.bracket == 0, l.form == formNameText && l.mark != ':', l.form == formNameHeader:
		t.weight = 0 // these count only once names come back
	case l.form == formNameText, l.form == formTimeNameHeader && !l.isPunctuated():
	case t.comebacks > 0, !l.isHeader(), l.isPunctuated() && e.clock != noClock:
		t.weight = sureWeight
	}
	return t
}

func (d *detector) comesBack(v voter) bool {
	if d.seen == nil || len(d.seen) == maxVoices {
		d.seen, d.lastName = map[voter]bool{}, map[layout]string{}
	}
	if d.lastName[v.layout] == v.name {
		return false
	}
	d.lastName[v.layout] = v.name
	if d.seen[v] {
		return true
	}
	d.seen[voter{v.layout, strings.Clone(v.name)}] = true // a copy, so as not to keep its whole line
	return false
}
