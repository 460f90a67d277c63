package chatlog

import (
	"bufio"
	"errors"
	"io"
	"strings"
)

const fence = "```"

// unwrapPaste removes the code fence or the quote marks around a short log that was
// pasted into a chat. Every line keeps its number.
func unwrapPaste(stream *bufio.Reader) *bufio.Reader {
	whole, err := stream.Peek(bufferSize)
	if !errors.Is(err, io.EOF) {
		return stream
	}
	return bufio.NewReader(strings.NewReader(withoutFence(withoutQuoteMarks(string(whole)))))
}

// withoutQuoteMarks removes ">>> " from the start of a text, or ">" if every line has it.
func withoutQuoteMarks(text string) string {
	if strings.HasPrefix(strings.TrimSpace(text), ">>> ") {
		return strings.Replace(text, ">>> ", "", 1)
	}
	var plain strings.Builder
	for line := range strings.Lines(text) {
		rest, quoted := strings.CutPrefix(strings.TrimLeft(line, " "), ">")
		if !quoted && strings.TrimSpace(line) != "" {
			return text
		}
		plain.WriteString(strings.TrimPrefix(rest, " "))
	}
	return plain.String()
}

func withoutFence(text string) string {
	before, inside, found := strings.Cut(text, fence)
	if !found || strings.TrimSpace(before) != "" {
		return text
	}
	if language, _, _ := strings.Cut(inside, "\n"); !strings.ContainsAny(strings.TrimSpace(language), " \t,;:<>[{") {
		inside = inside[len(language):]
	}
	return before + strings.ReplaceAll(inside, fence, "")
}
