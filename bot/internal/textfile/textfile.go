// Package textfile reads text as people's programs save it: UTF-8 with or
// without a byte order mark, UTF-16 or Windows-1252, with any kind of line end.
package textfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrLineTooLong says that a line was over the reader's limit. Reading can go on
// with the next line.
var ErrLineTooLong = errors.New("line too long")

// Decode returns one line as UTF-8. A line that is not valid UTF-8 is taken for
// Windows-1252, which covers Latin-1.
func Decode(line []byte) string {
	if utf8.Valid(line) {
		return string(line)
	}
	decoded, _ := charmap.Windows1252.NewDecoder().Bytes(line) // every byte has a meaning in it
	return string(decoded)
}

// Reader reads lines.
type Reader struct {
	source  *bufio.Reader
	maxLine int
	sniffed bool
	// afterCR and skipping carry over to the next call, so that a line is
	// returned without waiting for more input.
	afterCR, skipping bool
	line              []byte
}

// NewReader returns a reader that refuses lines of more than maxLine bytes.
func NewReader(source io.Reader, maxLine int) *Reader {
	return &Reader{source: bufio.NewReaderSize(source, 64<<10), maxLine: maxLine}
}

// sniff drops a UTF-8 byte order mark, and decodes UTF-16 with or without one.
func (r *Reader) sniff() {
	r.sniffed = true
	start, _ := r.source.Peek(2) // an error comes up again when reading
	order := unicode.LittleEndian
	switch {
	case len(start) < 2:
		return
	case start[0] == 0xEF:
		if mark, _ := r.source.Peek(3); string(mark) == "\ufeff" {
			_, _ = r.source.Discard(len(mark))
		}
		return
	case string(start) == "\xfe\xff", start[0] == 0 && start[1] != 0:
		order = unicode.BigEndian
	case string(start) == "\xff\xfe", start[0] != 0 && start[1] == 0:
	default:
		return
	}
	r.source = bufio.NewReaderSize(transform.NewReader(r.source, unicode.UTF16(order, unicode.UseBOM).NewDecoder()), 64<<10)
}

// ReadLine returns the next line without its end, or [io.EOF].
func (r *Reader) ReadLine() (string, error) {
	if !r.sniffed {
		r.sniff()
	}
	r.line = r.line[:0]
	for {
		chunk, ended, err := r.nextChunk()
		switch {
		case errors.Is(err, io.EOF) && len(r.line) > 0:
			return Decode(r.line), nil
		case err != nil:
			return "", err
		case r.skipping:
			r.skipping = !ended
		case len(r.line)+len(chunk) > r.maxLine:
			r.skipping = !ended
			return "", ErrLineTooLong
		default:
			if r.line = append(r.line, chunk...); ended {
				return Decode(r.line), nil
			}
		}
	}
}

// nextChunk consumes what is buffered, up to the end of a line.
func (r *Reader) nextChunk() (chunk []byte, ended bool, err error) {
	if _, err := r.source.Peek(1); err != nil {
		return nil, false, err
	}
	chunk, _ = r.source.Peek(r.source.Buffered())
	used := len(chunk)
	switch end := bytes.IndexAny(chunk, "\r\n"); {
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
