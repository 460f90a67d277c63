package chatlog

import "strings"

// lineLog reads the logs in which each line names its own speaker: the plain
// formats and those of IRC clients. It takes any mix of them.
type lineLog struct {
	sitting sitting
	// speaker said the line before, if that was talk.
	speaker string
	// raw is set while the talk comes in the IRC protocol's own form.
	raw bool
}

// read takes the format that prevails around the entry, to settle the shapes
// that do not speak for themselves.
func (l *lineLog) read(e *entry, around format, out *output) {
	previous := l.speaker
	l.speaker = ""
	switch e.shape {
	case shapeSpeech:
		l.raw = e.style == formatRaw
		l.say(Line{Number: e.number, Speaker: e.name, Text: e.body}, out)
	case shapeColon:
		if around != formatColon {
			l.readUnclaimed(e, around, out)
			return
		}
		text, edited := cutEditedMark(e.body) // Discord's compact view copies as "Nick: text"
		l.say(Line{Number: e.number, Speaker: e.name, Text: text, Edited: edited}, out)
	case shapeContinuation:
		if previous == "" {
			l.readUnclaimed(e, around, out)
			return
		}
		l.say(Line{Number: e.number, Speaker: previous, Text: e.body}, out)
	case shapeRename:
		out.rename(e.number, e.name, e.body)
	case shapeEvent:
		l.sitting.read(e, out)
	case shapeStar:
		if !l.sitting.bouncer {
			l.sitting.read(e, out)
		}
	case shapeBanner:
		if !strings.HasPrefix(e.body, "Session Time:") { // which only marks midnight
			l.sitting = sitting{}
		}
	case shapeUnknown:
		if !l.sitting.read(e, out) { // Textual puts no mark on its events
			l.readUnclaimed(e, around, out)
		}
	case shapeBlank, shapeNoise:
	}
}

func (l *lineLog) say(line Line, out *output) {
	l.speaker = line.Speaker
	l.sitting.hearTalk()
	out.say(line)
}

// readUnclaimed tells a client's own output from what a person added to the file.
func (l *lineLog) readUnclaimed(e *entry, around format, out *output) {
	if around.isIRC() && e.stamp != "" || (l.raw || around == formatRaw) && isSourcelessCommand(e.text) {
		return
	}
	out.note(e.number, e.text)
}
