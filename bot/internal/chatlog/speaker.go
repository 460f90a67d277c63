package chatlog

import (
	"strings"
	"unicode"
)

const (
	modePrefixes = "~&@%+"
	// maxNameBytes fits Discord's 32 characters in most scripts.
	maxNameBytes = 96
	// maxColonWords keeps a sentence that ends in a colon from passing for a name.
	maxColonWords = 3
)

// bareNick drops the mode prefixes and padding of an IRC nick.
func bareNick(name string) string {
	for name != "" && (name[0] == ' ' || strings.IndexByte(modePrefixes, name[0]) >= 0) {
		name = name[1:]
	}
	return strings.TrimSpace(name)
}

func hasLetter(name string) bool { return strings.ContainsFunc(name, unicode.IsLetter) }

// cutAngleName reads "<Nick> text".
func cutAngleName(text string) (name, said string, found bool) {
	if !strings.HasPrefix(text, "<") {
		return "", "", false
	}
	end := strings.IndexByte(text[:min(len(text), maxNameBytes)], '>')
	if end < 0 {
		return "", "", false
	}
	name, _, _ = strings.Cut(text[1:end], ":#") // irssi adds the channel when it is not the active one
	name = bareNick(name)
	return name, text[end+1:], name != "" && name[0] != '-' && strings.IndexByte(name, '<') < 0
}

// cutPlainName reads "Nick> text" or "Nick: text".
func cutPlainName(text string) (name, said string, style format, found bool) {
	end := strings.IndexAny(text[:min(len(text), maxNameBytes)], "<>:")
	if end <= 0 || text[end] == '<' || text[end-1] == ' ' {
		return "", "", 0, false
	}
	name, said = bareNick(text[:end]), text[end+1:]
	spaces := strings.Count(name, " ")
	spaced := said == "" || said[0] == ' ' || said[0] == '\t'
	if !spaced && (spaces > 0 || said[0] != '!' && !hasLetter(said[:1])) {
		return "", "", 0, false
	}
	if text[end] == ':' {
		return name, said, formatColon, name != "" && said != "" && spaces < maxColonWords
	}
	arrow := strings.HasSuffix(name, "=") || strings.HasSuffix(name, " -") || strings.HasSuffix(name, "--")
	return name, said, formatPrompt, name != "" && name != "-" && !arrow
}

// cutRelayedName reads what a bridge says for someone: "<Nick> text", perhaps
// after "[network]" or, on Discord, in bold.
func cutRelayedName(text string) (name, said string, found bool) {
	if strings.HasPrefix(text, "[") {
		network, rest, _ := strings.Cut(text, "]")
		if len(network) > maxNameBytes || !hasLetter(network) {
			return "", "", false
		}
		text = strings.TrimLeft(rest, " ")
	}
	text, bold := strings.CutPrefix(text, "**")
	name, said, found = cutAngleName(text)
	if bold {
		said = strings.TrimPrefix(said, "**")
	}
	// Discord's mentions, emoji and quiet links are in angle brackets too, as is <3.
	if !found || !hasLetter(name) || strings.Contains(name, ":") || name[0] == '#' || name[0] == '/' ||
		strings.HasPrefix(name, "3 ") || !strings.HasPrefix(said, " ") {
		return "", "", false
	}
	return name, said, true
}

// cutDiscriminator drops the "#1234" that Discord names used to end with.
func cutDiscriminator(name string) string {
	at := len(name) - len("#1234")
	if at > 0 && name[at] == '#' && strings.Trim(name[at+1:], "0123456789") == "" {
		return name[:at]
	}
	return name
}
