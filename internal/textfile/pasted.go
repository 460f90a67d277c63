package textfile

import "bytes"

// Unpasted undoes what copying from a chat or a page does to a text, and keeps its lines' numbers:
// it drops a Markdown fence, and turns no-break spaces back into spaces.
func Unpasted(text []byte) []byte {
	if noBreak := []byte("\u00a0"); bytes.Contains(text, noBreak) {
		text = bytes.ReplaceAll(text, noBreak, []byte(" "))
	}
	const fence = "```"
	end := bytes.IndexByte(text, '\n')
	if !bytes.HasPrefix(text, []byte(fence)) || end < 0 {
		return text
	}
	return bytes.TrimSuffix(bytes.TrimRight(text[end:], " \n"), []byte(fence))
}
