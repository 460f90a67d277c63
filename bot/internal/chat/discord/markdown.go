package discord

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf16"

	"duelbot/bot/internal/chat"
)

const (
	maxContent = 2000
	// longestWord is short enough to fit a message however much of it is escaped.
	longestWord    = 400
	zeroWidthSpace = "\u200b"
)

var (
	idPattern = regexp.MustCompile(`^\w{1,32}$`)
	// inlineMarkup matches what has a meaning anywhere: the marks of emphasis,
	// <...> syntax, and the doubled marks of strike-through and spoilers.
	inlineMarkup = regexp.MustCompile("[\\\\*_`<]|~{2,}|\\|{2,}")
	// linkMarkup matches masked links, addresses and invites, each with a group
	// for what precedes the character to escape and one for the rest.
	linkMarkup = regexp.MustCompile(`(?i)(\])(\()|(\w)(://)|(discord(?:app)?)(\.(?:gg|com))`)
	// blockMarkup matches headings, quotes, lists and small print.
	blockMarkup = regexp.MustCompile(`^(\s*)([#>]|-[\s#]|-$)|^(\s*\d+)(\.\s|\.$)`)
	// escapedMarkup matches what escape adds, with a group for what it protects.
	escapedMarkup = regexp.MustCompile(`\\([[:punct:]])|` + zeroWidthSpace)

	massPings = strings.NewReplacer("@everyone", "@"+zeroWidthSpace+"everyone", "@here", "@"+zeroWidthSpace+"here")
)

// escape makes text literal, changing as little as it can.
func escape(text string, startsLine bool) string {
	text = inlineMarkup.ReplaceAllStringFunc(oneLine(text), func(marks string) string {
		return strings.Repeat(`\`+marks[:1], len(marks))
	})
	text = linkMarkup.ReplaceAllString(text, `$1$3$5\$2$4$6`)
	if startsLine {
		text = blockMarkup.ReplaceAllString(text, `$1$3\$2$4`)
	}
	return massPings.Replace(text)
}

// unescape reads one of the bot's own messages as people see it.
func unescape(content string) string { return escapedMarkup.ReplaceAllString(content, "$1") }

// codeSpan encloses text in backticks, inside which there is no escaping.
func codeSpan(text string) string {
	text = massPings.Replace(oneLine(text))
	if !strings.Contains(text, "`") {
		return "`" + text + "`"
	}
	return "`` " + strings.ReplaceAll(text, "`", "`"+zeroWidthSpace) + " ``"
}

func oneLine(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, text)
}

// markdown writes a line in Discord's markup and lists whom it pings, which is
// the user of every [chat.Call] span and the role of every [chat.RoleCall].
func markdown(line chat.Text) (content string, pinged allowedMentions) {
	// Neighbouring spans are escaped together, as markup could straddle them.
	var out, literal strings.Builder
	write := func(markup string) {
		out.WriteString(escape(literal.String(), out.Len() == 0))
		literal.Reset()
		if strings.HasPrefix(markup, "`") && strings.HasSuffix(out.String(), "`") {
			out.WriteString(zeroWidthSpace)
		}
		out.WriteString(markup)
	}
	for _, span := range line {
		switch {
		case span.Style == chat.Code && span.Text != "":
			write(codeSpan(span.Text))
		case span.Style == chat.RoleLink && idPattern.MatchString(span.Text):
			write("<@&" + span.Text + ">")
		case span.Style == chat.ChannelLink && idPattern.MatchString(span.Text):
			write("<#" + span.Text + ">")
		case span.Style == chat.Call:
			mention := "<@" + span.User.ID + ">"
			// Someone whose name is not known goes by their id.
			if span.User.Name != span.User.ID {
				literal.WriteString(span.Text)
				mention = " (" + mention + ")"
			}
			write(mention)
			pinged.Users = appendNew(pinged.Users, span.User.ID)
		case span.Style == chat.RoleCall:
			write("<@&" + span.Text + ">")
			pinged.Roles = appendNew(pinged.Roles, span.Text)
		default:
			literal.WriteString(span.Text)
		}
	}
	write("")
	return out.String(), pinged
}

// split cuts a line between words into parts that each fit a message. It works
// before escaping, so that no part starts with markup or within an escape.
func split(line chat.Text) []chat.Text {
	if fits(line) {
		return []chat.Text{line}
	}
	var parts []chat.Text
	var part chat.Text
	for _, span := range line {
		for _, word := range words(span) {
			if !fits(append(part, word)) {
				parts, part = append(parts, part), nil
			}
			part = append(part, word)
		}
	}
	return append(parts, part)
}

func fits(line chat.Text) bool {
	content, _ := markdown(line)
	return width(content) <= maxContent
}

func words(span chat.Span) []chat.Span {
	texts := []string{span.Text}
	if span.Style == chat.Plain {
		texts = strings.SplitAfter(span.Text, " ")
	}
	var spans []chat.Span
	for _, text := range texts {
		for text != "" {
			span.Text = clip(text, longestWord)
			text = text[len(span.Text):]
			spans = append(spans, span)
		}
	}
	return spans
}

// width counts UTF-16 units, the strictest reading of Discord's "characters".
func width(text string) int {
	units := 0
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

// clip returns the longest start of text whose width is within limit.
func clip(text string, limit int) string {
	for i, r := range text {
		if limit -= utf16.RuneLen(r); limit < 0 {
			return text[:i]
		}
	}
	return text
}
