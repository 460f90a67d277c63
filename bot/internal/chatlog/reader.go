package chatlog

import (
	"bufio"
	"io"

	"duelbot/internal/textfile"
)

// decoder reads one kind of file.
type decoder interface {
	// decode reads on and adds what it finds, which may be nothing, to out.
	// It returns [io.EOF] at the end, and is not called again after an error.
	decode(out *output) error
	format() format
}

// Reader reads a log from start to end, in memory that does not grow with it.
type Reader struct {
	decoder decoder
	out     output
	taken   int
	err     error
}

// NewReader detects the compression and format of source. It refuses
// a file that is no text log; a fault further in comes from [Reader.Next].
func NewReader(source io.Reader, encoding textfile.Encoding, limits Limits) (*Reader, error) {
	limits = limits.orDefaults()
	unpacked, err := unpack(source, limits.UnpackedBytes)
	if err != nil {
		return nil, err
	}
	if err := refuseKnownBinary(head(unpacked)); err != nil {
		return nil, err
	}
	stream := bufio.NewReaderSize(encoding.Decoder(unpacked), bufferSize)
	start := head(stream)
	if err := refuseNonText(start); err != nil {
		return nil, err
	}
	if !isJSON(start) {
		return &Reader{decoder: newTextLog(stream, encoding, limits.LineBytes)}, nil
	}
	export, err := newExportJSON(stream, limits.LineBytes)
	if err != nil {
		return nil, err
	}
	return &Reader{decoder: export}, nil
}

// Next returns the next line, or [io.EOF]. The lines before a fault come out
// before its error does, and every later call returns that error again.
func (r *Reader) Next() (Line, error) {
	for r.taken == len(r.out.lines) {
		if r.err != nil {
			return Line{}, r.err
		}
		r.out.lines, r.taken = r.out.lines[:0], 0
		r.err = r.decoder.decode(&r.out)
	}
	r.taken++
	return r.out.lines[r.taken-1], nil
}

// Misfit returns the first line so far whose bytes did not fit the encoding, or nil.
func (r *Reader) Misfit() *textfile.MisfitError {
	if text, ok := r.decoder.(*textLog); ok {
		return text.lines.misfit
	}
	return nil
}

// Format names the format for people, such as "irssi". After a long preamble or
// in a mixed log it can change as reading goes on, so it is best asked last.
func (r *Reader) Format() string {
	return formatNames[r.decoder.format()]
}
