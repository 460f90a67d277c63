package chatlog

import "strings"

// exportMessage is a message of a CSV or JSON export, as the file has it.
type exportMessage struct {
	// number is the line that the content starts on.
	number                   int
	speaker, handle, content string
	edited                   bool
}

// emit adds each line of the content. step is how many lines of the file a line
// end in it takes: none where it is escaped.
func (m exportMessage) emit(step int, out *output) {
	if isSystemMessage(m.content) {
		return
	}
	line := Line{
		Number:  m.number,
		Speaker: cutDiscriminator(stripCodes(m.speaker)),
		Handle:  cutDiscriminator(plainName(stripCodes(m.handle))),
		Edited:  m.edited,
	}
	for text := range strings.SplitSeq(m.content, "\n") {
		line.Text = stripCodes(text)
		out.say(line)
		line.Number += step
	}
}
