package chatlog

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"duelbot/internal/textfile"
)

// maxValueBytes bounds a message with all its attachments and reactions, or what stands between two messages.
const maxValueBytes = 8 << 20

// jsonFeed hands text to the JSON decoder, and holds it until it is released. That gives
// what the decoder lacks: line numbers, a check of the encoding and a limit on one value.
type jsonFeed struct {
	source   io.Reader
	encoding textfile.Encoding
	// held begins at the offset start, on line.
	held   []byte
	start  int64
	line   int
	misfit *textfile.MisfitError
	err    error
}

func (f *jsonFeed) Read(buffer []byte) (size int, err error) {
	if f.err == nil && len(f.held) > maxValueBytes {
		f.err = fmt.Errorf("line %d: a value of the JSON export is over the limit of %s: %s", f.line, sizeText(maxValueBytes), adviceExport)
	}
	// Fill the buffer, since the decoder goes over a run of spaces again after every read.
	for f.err == nil && size < min(len(buffer), maxValueBytes/8) {
		var more int
		more, f.err = f.source.Read(buffer[size:])
		size += more
	}
	f.held = append(f.held, buffer[:size]...)
	if size > 0 {
		return size, nil
	}
	return 0, f.err
}

func (f *jsonFeed) between(from, to int64) []byte { return f.held[from-f.start : to-f.start] }

// release lets go of the text before an offset.
func (f *jsonFeed) release(offset int64) {
	text := f.between(f.start, max(f.start, offset))
	if f.misfit == nil && !f.encoding.Fits(text) {
		number := f.line
		for line := range bytes.Lines(text) {
			if !f.encoding.Fits(line) {
				f.misfit = f.encoding.Misfit(number, line)
				break
			}
			number += countLineEnds(line)
		}
	}
	f.line += countLineEnds(text)
	f.held, f.start = f.held[len(text):], f.start+int64(len(text))
}

// findFault returns the offset of the syntax error in the value at an offset.
// The decoder's own count leaves out what it has read as tokens.
func (f *jsonFeed) findFault(offset int64) int64 {
	value := bytes.TrimLeft(f.held[max(0, offset-f.start):], ",: \t\r\n")
	offset = f.start + int64(len(f.held)-len(value))
	var skipped json.RawMessage
	if fault, found := errors.AsType[*json.SyntaxError](json.NewDecoder(bytes.NewReader(value)).Decode(&skipped)); found {
		return offset + max(0, fault.Offset-1)
	}
	return offset
}

func countLineEnds(text []byte) int {
	if feeds := bytes.Count(text, []byte("\n")); feeds > 0 {
		return feeds
	}
	return bytes.Count(text, []byte("\r"))
}
