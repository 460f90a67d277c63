package chatlog

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// jsonScanner walks JSON in a fixed buffer. Unlike [json.Decoder], it knows
// which line it is on, and passes over a value of any size without keeping it.
// After its first fault, kept in err, it behaves as at the end of the input.
type jsonScanner struct {
	source io.Reader
	buffer []byte
	// rest is the part of buffer that is yet to be scanned.
	rest    []byte
	kept    []byte
	limit   int
	line    int
	afterCR bool
	err     error
}

func newJSONScanner(source io.Reader, limit int) *jsonScanner {
	return &jsonScanner{source: source, buffer: make([]byte, bufferSize), limit: limit, line: 1}
}

// fill says whether there is more to scan.
func (s *jsonScanner) fill() bool {
	if len(s.rest) == 0 && s.err == nil {
		size, err := io.ReadAtLeast(s.source, s.buffer, 1)
		s.rest, s.err = s.buffer[:size], err
	}
	return len(s.rest) > 0
}

func (s *jsonScanner) fail(err error) {
	if s.err == nil {
		s.rest, s.err = nil, err
	}
}

func (s *jsonScanner) failExpecting(wanted string) {
	s.fail(fmt.Errorf("the JSON is damaged or is not DiscordChatExporter's (expected %s): %s", wanted, adviceExport))
}

// fault explains err, for a scan that is inside a value.
func (s *jsonScanner) fault() error {
	if errors.Is(s.err, io.EOF) {
		return fmt.Errorf("line %d: the JSON export is cut short: %s", s.line, adviceExport)
	}
	return fmt.Errorf("line %d: %w", s.line, s.err)
}

// peek returns the next byte that is not white space, or 0 at the end.
func (s *jsonScanner) peek() byte {
	for s.fill() {
		for at, char := range s.rest {
			switch {
			case char == ' ':
			case char == '\r', char == '\n' && !s.afterCR:
				s.line++
			case char != '\n' && char != '\t':
				s.rest, s.afterCR = s.rest[at:], false
				return char
			}
			s.afterCR = char == '\r'
		}
		s.rest = nil
	}
	return 0
}

// accept consumes char if it comes next.
func (s *jsonScanner) accept(char byte) bool {
	if s.peek() != char {
		return false
	}
	s.rest = s.rest[1:]
	return true
}

func (s *jsonScanner) expect(char byte) {
	if !s.accept(char) {
		s.failExpecting(string(char))
	}
}

// more says whether an object or array has another member, and else consumes closer.
func (s *jsonScanner) more(closer byte, first bool) bool {
	if s.accept(closer) {
		return false
	}
	if !first {
		s.expect(',')
	}
	return s.err == nil
}

// key returns a member's name, which is valid until the next call.
func (s *jsonScanner) key() []byte {
	s.scanString(true)
	s.expect(':')
	return s.kept
}

// text returns a string, or skips a value of another type and returns nothing.
func (s *jsonScanner) text() string {
	if s.peek() != '"' {
		s.skipValue()
		return ""
	}
	escaped := s.scanString(true)
	text := string(s.kept)
	if escaped {
		return s.unescape(text)
	}
	return text
}

func (s *jsonScanner) unescape(escaped string) string {
	var text string
	if err := json.Unmarshal([]byte(`"`+escaped+`"`), &text); err != nil {
		s.fail(fmt.Errorf("the JSON export is damaged (%w): %s", err, adviceExport))
	}
	return text
}

// scanString consumes a string. If keep is set, it leaves it in kept, still escaped.
func (s *jsonScanner) scanString(keep bool) (escaped bool) {
	s.expect('"')
	s.kept = s.kept[:0]
	for inEscape := false; s.fill(); {
		size := 1
		if !inEscape {
			size = plainRun(s.rest)
		}
		inEscape = size == 0 && s.rest[0] == '\\'
		switch {
		case inEscape:
			size, escaped = 1, true
		case size == 0 && s.rest[0] == '"':
			s.rest = s.rest[1:]
			return escaped
		case size == 0:
			s.failExpecting("a closing quote")
			return escaped
		}
		if keep {
			s.kept = append(s.kept, s.rest[:size]...)
		}
		s.rest = s.rest[size:]
		if len(s.kept) > s.limit {
			s.fail(fmt.Errorf("a text in the JSON export is over the limit of %s: shorten or delete it", sizeText(int64(s.limit))))
		}
	}
	return escaped
}

// plainRun measures the start of a string up to a quote, an escape or a control.
func plainRun(text []byte) int {
	for at, char := range text {
		if char == '"' || char == '\\' || char < ' ' {
			return at
		}
	}
	return len(text)
}

// skipValue checks only that brackets balance, which takes no memory at any depth.
func (s *jsonScanner) skipValue() {
	for depth := 0; s.err == nil; {
		switch char := s.peek(); {
		case char == '"':
			s.scanString(false)
		case char == '{', char == '[':
			depth++
			s.rest = s.rest[1:]
		case depth > 0 && (char == '}' || char == ']'):
			depth--
			s.rest = s.rest[1:]
		case depth > 0 && (char == ',' || char == ':'):
			s.rest = s.rest[1:]
		case isLiteralByte(char):
			for s.fill() && isLiteralByte(s.rest[0]) {
				s.rest = s.rest[1:]
			}
		default:
			s.failExpecting("a value")
		}
		if depth == 0 {
			return
		}
	}
}

// isLiteralByte accepts what numbers, true, false and null are made of.
func isLiteralByte(char byte) bool {
	return 'a' <= char && char <= 'z' || isDigit(char) || char == '-' || char == '+' || char == '.' || char == 'E'
}
