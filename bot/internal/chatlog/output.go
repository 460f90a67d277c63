package chatlog

import "strings"

// maxVoices bounds the memory for telling a bridge from a person who quotes.
const maxVoices = 4096

// output collects lines, and does to them what is the same in every format.
// It takes text that has been through [stripCodes].
type output struct {
	lines []Line
	// voices are those who have spoken for themselves.
	voices map[string]bool
	// recent are the last lines of talk, to know a quote by. said counts all of them.
	recent [32]Line
	said   int
	// unread is the first line that was not understood, if its number is set.
	unread Line
}

// say adds a line of talk, under its real speaker if a bridge relayed it.
func (o *output) say(line Line) {
	line.Speaker, line.Text = plainName(line.Speaker), strings.TrimSpace(line.Text)
	line.Text = cutReply(line.Text)
	if o.isQuote(line) {
		o.lines = append(o.lines, Line{Number: line.Number, Text: line.Text, Garbled: line.Garbled})
		return
	}
	name, said, relayed := cutRelayedName(line.Text)
	name = plainName(name)
	// In a dispute people paste each other's lines, which must not count as new moves.
	if quoted := relayed && o.voices[line.Speaker] && o.voices[name]; relayed && !quoted {
		line.Speaker, line.Handle, line.Text = name, "", strings.TrimSpace(said)
	} else {
		o.remember(line.Speaker)
	}
	if line.Text != "" {
		o.lines = append(o.lines, line)
		o.recent[o.said%len(o.recent)] = line
		o.said++
	}
}

// cutReply drops the quote that Element puts first in a reply: `<Tom "what he said"> `.
func cutReply(text string) string {
	if !strings.HasPrefix(text, "<") {
		return text
	}
	quote, reply, found := strings.Cut(text, `"> `)
	if name, _, quoted := strings.Cut(quote, ` "`); found && quoted && !strings.Contains(name, ">") {
		return strings.TrimSpace(reply)
	}
	return text
}

// isQuote recognises "> " before what another has just said, or before a Matrix user's id.
func (o *output) isQuote(line Line) bool {
	quoted, marked := strings.CutPrefix(line.Text, "> ")
	if !marked {
		return false
	}
	for at := range o.recent {
		if earlier := &o.recent[at]; earlier.Text == quoted && earlier.Speaker != line.Speaker {
			return true
		}
	}
	return strings.HasPrefix(quoted, "<@") && strings.Contains(firstWord(quoted[1:]), ":")
}

// markEdited is for a mark that follows its message on a line of its own.
func (o *output) markEdited() {
	if len(o.lines) > 0 {
		o.lines[len(o.lines)-1].Edited = true
	}
}

// note adds text that is nobody's.
func (o *output) note(line Line) {
	if line.Text = strings.TrimSpace(line.Text); line.Text != "" {
		o.lines = append(o.lines, line)
		o.passOver(line)
	}
}

// passOver keeps the first line that has no speaker and is no remark, rule or spreadsheet's setting.
func (o *output) passOver(line Line) {
	if o.unread.Number != 0 {
		return
	}
	line.Text = strings.TrimSpace(line.Text)
	if strings.Trim(line.Text, "-_*`,; \t") != "" && line.Text[0] != '#' && line.Text[0] != '=' && !strings.HasPrefix(line.Text, "sep=") {
		o.unread = line
	}
}

func (o *output) rename(e *entry, from, to string) {
	if from, to = plainName(from), plainName(to); from != "" && to != "" {
		o.lines = append(o.lines, Line{Number: e.number, Speaker: from, NewName: to, Garbled: e.garbled})
	}
}

func (o *output) remember(speaker string) {
	if o.voices[speaker] || len(speaker) > maxNameBytes {
		return
	}
	if o.voices == nil || len(o.voices) == maxVoices {
		o.voices = map[string]bool{}
	}
	o.voices[strings.Clone(speaker)] = true // a copy, so as not to keep its whole line
}

func plainName(name string) string {
	return strings.TrimSpace(strings.ReplaceAll(name, joiner, ""))
}
