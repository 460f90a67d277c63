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
}

// say adds a line of talk, under its real speaker if a bridge relayed it.
func (o *output) say(line Line) {
	line.Speaker, line.Text = plainName(line.Speaker), strings.TrimSpace(line.Text)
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
	}
}

// note adds text that is nobody's.
func (o *output) note(number int, text string) {
	if text = strings.TrimSpace(text); text != "" {
		o.lines = append(o.lines, Line{Number: number, Text: text})
	}
}

func (o *output) rename(number int, from, to string) {
	if from, to = plainName(from), plainName(to); from != "" && to != "" {
		o.lines = append(o.lines, Line{Number: number, Speaker: from, NewName: to})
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
