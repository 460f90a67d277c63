package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

const (
	bufferSize = 64 << 10
	// searchSize bounds each search for a line end, so that a file with only
	// one kind does not have its whole buffer searched for the other.
	searchSize = 512
)

var (
	// ErrLineTooLong says that a line was over the reader's limit. Reading can go on with the next line.
	ErrLineTooLong = errors.New("line too long")
	// ErrTooLarge says that a file was over the limit of [Encoding.ReadAll].
	ErrTooLarge = errors.New("file too large")
)

// ReadAll is [Encoding.Decode] for a source of up to limit bytes.
func (e Encoding) ReadAll(source io.Reader, limit int) (string, error) {
	data, err := io.ReadAll(io.LimitReader(source, int64(limit)+1))
	if err != nil {
		return "", err
	} else if len(data) > limit {
		return "", ErrTooLarge
	}
	text, err := e.Decode("", data)
	return string(text), err
}

// LineReader splits decoded text at any kind of line end. Unlike a [bufio.Scanner] it
// goes on after a line that is too long, and waits for nothing after a "\r".
type LineReader struct {
	source  *bufio.Reader
	maxLine int
	// afterCR and skipping carry over to the next call, so that a line is
	// returned without waiting for more input.
	afterCR, skipping bool
	line              []byte
}

// NewLineReader returns a reader that refuses lines of more than maxLine bytes.
func NewLineReader(decoded io.Reader, maxLine int) *LineReader {
	return &LineReader{source: bufio.NewReaderSize(decoded, bufferSize), maxLine: maxLine}
}

// ReadLine returns the next line without its end, or [io.EOF]. The line is valid until the next call.
func (r *LineReader) ReadLine() ([]byte, error) {
	r.line = r.line[:0]
	for {
		chunk, ended, err := r.nextChunk()
		switch {
		case errors.Is(err, io.EOF) && len(r.line) > 0:
			return r.line, nil
		case err != nil:
			return nil, err
		case r.skipping:
			r.skipping = !ended
		case len(r.line)+len(chunk) > r.maxLine:
			r.skipping = !ended
			return nil, ErrLineTooLong
		default:
			if r.line = append(r.line, chunk...); ended {
				return r.line, nil
			}
		}
	}
}

// nextChunk consumes what is buffered, up to the end of a line.
func (r *LineReader) nextChunk() (chunk []byte, ended bool, err error) {
	if _, err := r.source.Peek(1); err != nil {
		return nil, false, err
	}
	chunk, _ = r.source.Peek(min(r.source.Buffered(), searchSize))
	used := len(chunk)
	switch end := indexLineEnd(chunk); {
	case r.afterCR && chunk[0] == '\n':
		chunk, used, r.afterCR = nil, 1, false
	case end >= 0:
		r.afterCR = chunk[end] == '\r'
		chunk, used, ended = chunk[:end], end+1, true
	default:
		r.afterCR = false
	}
	_, err = r.source.Discard(used)
	return chunk, ended, err
}

// indexLineEnd is several times faster than [bytes.IndexAny].
func indexLineEnd(chunk []byte) int {
	feed := bytes.IndexByte(chunk, '\n')
	if feed >= 0 {
		chunk = chunk[:feed]
	}
	if carriage := bytes.IndexByte(chunk, '\r'); carriage >= 0 {
		return carriage
	}
	return feed
}
