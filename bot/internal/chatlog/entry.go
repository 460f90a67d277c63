package chatlog

import "strings"

// shape is what a line looks like by itself, before its log's format is known.
type shape uint8

const (
	shapeUnknown shape = iota
	shapeBlank
	// shapeSpeech names its speaker in a way that prose does not.
	shapeSpeech
	// shapeColon is "Nick: text", or a heading.
	shapeColon
	// shapeContinuation is a further line of the message before it.
	shapeContinuation
	// shapeEvent is the client's report of a join, a rename or the like.
	shapeEvent
	// shapeStar is an event in some clients and an action in others.
	shapeStar
	// shapeRename has the old nick as its name and the new one as its body.
	shapeRename
	// shapeBanner opens or closes a sitting.
	shapeBanner
	shapeNoise
)

// entry is one line of a text log.
type entry struct {
	number int
	// text is the whole line without codes; stamp, name and body are parts of it.
	text, stamp, name, body string
	shape                   shape
	// style is the format that speech or a banner points to.
	style format
	// afterBlank says that the line starts a paragraph.
	afterBlank bool
}

var banners = []struct {
	prefix string
	style  format
}{
	{"Session Start:", formatMIRC},
	{"Session Close:", formatMIRC},
	{"Session Ident:", formatMIRC},
	{"Session Time:", formatMIRC},
	{"Start of #", formatMIRC},
	{"End of #", formatMIRC},
	{"--- Log ", formatIrssi},
	{"**** ", formatAngle}, // several clients, in many languages
}

// parse fills in the entry from a line of the file.
func (e *entry) parse(line string) {
	e.text = stripCodes(line)
	var rest string
	e.stamp, rest = cutStamp(e.text)
	if e.stamp != "" {
		rest = strings.TrimPrefix(rest, " - ")
		if styleOfStamp(e.stamp) != formatLounge { // where the bar continues a message
			rest = strings.TrimPrefix(rest, " | ")
		}
	}
	e.body = strings.TrimSpace(rest)
	switch {
	case e.body == "":
		e.shape = shapeBlank
	case strings.IndexByte(line, ctcpMark) >= 0:
		e.shape = shapeNoise
	case e.parseAngle(), e.parseColumns(rest), e.parseRaw(), e.parseBanner(), e.parseMarker(rest):
	case e.body[0] == '=', e.body[0] == '#': // the remarks of an exported transcript
	default:
		e.parsePlain()
	}
}

func (e *entry) parseAngle() bool {
	name, said, found := cutAngleName(e.body)
	if !found {
		return false
	}
	e.shape, e.name, e.body, e.style = shapeSpeech, name, said, styleOfStamp(e.stamp)
	if strings.HasPrefix(said, "\t") {
		e.style = formatHexChat
	}
	return true
}

// styleOfStamp tells apart the clients that write "<Nick> text", by their defaults.
func styleOfStamp(stamp string) format {
	bracketed := strings.HasPrefix(stamp, "[")
	iso := bracketed && len(stamp) > len("[2024-03-04T") && stamp[len("[2024-03-04")] == 'T'
	switch {
	case iso && strings.HasSuffix(stamp, "Z]"):
		return formatLounge
	case iso:
		return formatTextual
	case bracketed && len(stamp) == len("[21:04]"):
		return formatMIRC
	case bracketed && len(stamp) == len("[21:04:05]") && stamp[len("[21:04")] == ':':
		return formatZNC
	case !bracketed && len(stamp) == len("21:04"):
		return formatIrssi
	default:
		return formatAngle
	}
}

// parseColumns reads WeeChat's time, prefix and message, which tabs separate.
func (e *entry) parseColumns(rest string) bool {
	columns, tabbed := strings.CutPrefix(rest, "\t")
	if !tabbed {
		return false
	}
	prefix, message, found := strings.Cut(columns, "\t")
	if !found || e.stamp == "" && prefix == "" {
		return false
	}
	e.body = strings.TrimSpace(message)
	switch name := bareNick(prefix); name {
	case "--", "-->", "<--":
		e.shape = shapeEvent
	case "", "*", "=!=":
		e.shape = shapeNoise
	default:
		e.shape, e.name, e.style = shapeSpeech, name, formatWeeChat
	}
	return true
}

func (e *entry) parseBanner() bool {
	for _, banner := range banners {
		if e.body[0] == banner.prefix[0] && strings.HasPrefix(e.body, banner.prefix) {
			e.shape, e.style = shapeBanner, banner.style
			return true
		}
	}
	return false
}

// parseMarker reads a line that a client marks as not being talk.
func (e *entry) parseMarker(rest string) bool {
	marker := firstWord(e.body)
	if strings.HasPrefix(e.body, "<--") {
		marker = "<--"
	}
	switch {
	case marker == "*":
		e.shape = shapeStar
		// These clients mark events in another way, so their star is an action.
		if strings.HasPrefix(rest, "  *") || styleOfStamp(e.stamp) == formatLounge {
			e.shape = shapeNoise
		}
	case marker == "***", marker == "-!-", marker == "--", marker == "---", marker == "-->", marker == "<--":
		e.shape = shapeEvent
	case marker == "|" && e.stamp != "":
		e.shape = shapeContinuation
	case marker == "•" && e.stamp != "", e.body == "-":
		e.shape = shapeNoise
	case len(marker) > 1 && marker[0] == '-' && marker[len(marker)-1] == '-': // a notice
		e.shape = shapeNoise
	default:
		return false
	}
	e.body = strings.TrimSpace(e.body[len(marker):])
	return true
}

func (e *entry) parsePlain() {
	name, said, style, found := cutPlainName(e.body)
	if !found {
		return
	}
	e.shape, e.name, e.body, e.style = shapeSpeech, name, said, style
	if style == formatColon {
		e.shape = shapeColon
	}
}
