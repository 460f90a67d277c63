package yamldoc

import "bytes"

// Unfenced drops the Markdown fence of a text that was copied from a chat or a
// page, and keeps its lines' numbers.
func Unfenced(text []byte) []byte {
	const fence = "```"
	end := bytes.IndexByte(text, '\n')
	if !bytes.HasPrefix(text, []byte(fence)) || end < 0 {
		return text
	}
	return bytes.TrimSuffix(bytes.TrimRight(text[end:], " \n"), []byte(fence))
}
