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
	misfit() *textfile.MisfitError
}

// Reader reads a log from start to end, in memory that does not grow with it.
type Reader struct {
	decoder decoder
	out     output
	taken   int
	spoken  int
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
	if err := refuseKnownBinary(firstBytes(unpacked)); err != nil {
		return nil, err
	}
	stream := bufio.NewReaderSize(encoding.Decoder(unpacked), bufferSize)
	if start := firstBytes(stream); isWide(start) {
		return nil, encoding.Misfit(1, start)
	} else if err := refuseNonText(start); err != nil {
		return nil, err
	}
	stream = unwrapPaste(stream)
	if isJSON(firstBytes(stream)) {
		return &Reader{decoder: &exportLog{messageSource: newJSONLog(stream, encoding, limits.LineBytes)}}, nil
	}
	return &Reader{decoder: newTextLog(stream, encoding, limits.LineBytes)}, nil
}

// Next returns the next line, or [io.EOF]. The lines before a fault come out
// before its error does, and every later call returns that error again.
// Messages come oldest first, so line numbers fall if the log has the newest first.
func (r *Reader) Next() (Line, error) {
	for r.taken == len(r.out.lines) {
		if r.err != nil {
			return Line{}, r.err
		}
		r.out.lines, r.taken = r.out.lines[:0], 0
		r.err = r.decoder.decode(&r.out)
	}
	line := r.out.lines[r.taken]
	r.taken++
	if line.Speaker != "" && line.NewName == "" {
		r.spoken++
	}
	return line, nil
}

// Misfit returns the first line so far whose bytes did not fit the encoding, or nil.
func (r *Reader) Misfit() *textfile.MisfitError { return r.decoder.misfit() }

// Spoken returns how many of the lines that [Reader.Next] has returned were said by someone.
func (r *Reader) Spoken() int { return r.spoken }

// FirstUnread returns the first line so far that was not understood, to show where nothing
// was read. Blank lines, remarks and a client's banners and events count as understood.
func (r *Reader) FirstUnread() (Line, bool) { return r.out.unread, r.out.unread.Number != 0 }

// Format names the format for people, such as "irssi". After a long preamble or
// in a mixed log it can change as reading goes on, so it is best asked last.
func (r *Reader) Format() string {
	return formatNames[r.decoder.format()]
}
