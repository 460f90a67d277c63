package irc

import (
	"strings"
	"unicode"
)

// caseMapping is a server's rule for when two names are the same.
type caseMapping int

const (
	rfc1459Mapping caseMapping = iota
	strictMapping
	asciiMapping
	unicodeMapping
)

func parseCaseMapping(name string) caseMapping {
	switch name {
	case "rfc1459":
		return rfc1459Mapping
	case "rfc1459-strict", "strict-rfc1459":
		return strictMapping
	case "rfc7613", "rfc8265":
		return unicodeMapping
	default:
		// Folding too little is the safer mistake: it never makes two people one.
		return asciiMapping
	}
}

// fold returns valid UTF-8, whatever the encoding of name.
func (m caseMapping) fold(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case 'A' <= r && r <= 'Z', '[' <= r && r <= ']' && (m == rfc1459Mapping || m == strictMapping):
			return r + 'a' - 'A'
		case r == '~' && m == rfc1459Mapping:
			return '^'
		case m == unicodeMapping:
			return unicode.ToLower(r)
		default:
			return r
		}
	}, decode(name))
}
