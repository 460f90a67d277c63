package chatlog

import "strings"

// shape is what a line looks like by itself, before its log's format is known.
type shape uint8

const (
	// shapeOpen is talk, a header or a heading: the log's layout decides.
	shapeOpen shape = iota
	shapeBlank
	// shapeSpeech names its speaker in a way that prose does not.
	shapeSpeech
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
	// text is the whole line without codes, and rest is what follows its time and separator.
	text, rest string
	stamp
	head
	separator byte
	shape     shape
	// style is the format that speech or a banner points to.
	style format
	// role is settled once the log's layout is known.
	role                role
	afterBlank, garbled bool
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
	e.rest = strings.TrimSpace(e.text)
	switch {
	case e.rest == "":
		e.shape = shapeBlank
	case strings.IndexByte(line, ctcpMark) >= 0:
		e.shape = shapeNoise
	case e.parseMarked(), e.parseBanner():
	case e.isRemark() && !strings.Contains(e.rest, "] <"):
	default:
		e.parseTime()
		if e.time == "" || e.startsWithTime() && e.rest != "" {
			if e.parseColumns() || e.time != "" && (e.parseMarked() || e.parseBanner()) || e.parseMarker() {
				return
			}
		}
		e.guess()
	}
}

// isRemark recognises the remarks of an exported transcript.
func (e *entry) isRemark() bool { return e.time == "" && (e.rest[0] == '=' || e.rest[0] == '#') }

func (e *entry) isOnlyTime() bool {
	return e.time != "" && e.rest == "" && strings.TrimSpace(e.before) == ""
}

// parseTime finds the line's time, unless that is part of what someone says.
func (e *entry) parseTime() {
	s, found := findStamp(e.text)
	if !found && hasOtherDigits(e.text[:min(len(e.text), maxStampBytes)]) || hasOtherDigits(s.before) {
		s, found = findStamp(withPlainDigits(e.text))
	}
	if !found || strings.Contains(s.before, ": ") || strings.HasPrefix(s.before, "> ") {
		return
	}
	separator, rest := cutSeparator(s.after)
	if separator == ' ' && s.bracket == 0 && s.day != "" {
		// In "7/5/25 8:10 abends - Lira: oi" the dash shows where the time ends.
		start := rest[:min(len(rest), maxGapBytes)]
		if words, _, dashed := strings.Cut(start, " - "); dashed && isLowerCase(words) && !strings.ContainsAny(words, ":<>*") {
			separator, rest = cutSeparator(rest[len(words):])
		}
	}
	e.stamp, e.separator, e.rest = s, separator, strings.TrimSpace(rest)
}

// parseMarked reads the lines that name their speaker in a way that prose does not.
func (e *entry) parseMarked() bool {
	if name, said, found := cutAngleName(e.afterLabels()); found {
		e.shape, e.name, e.body, e.style = shapeSpeech, name, said, styleOfStamp(e.time)
		if strings.HasPrefix(said, "\t") {
			e.style = formatHexChat
		}
		return true
	}
	if e.isRemark() {
		return false
	}
	if name, said, found := cutPrompt(e.rest); found && !strings.Contains(name, "\t") && !strings.Contains(name, " | ") {
		if _, timed := findStamp(name); !timed {
			e.shape, e.name, e.body, e.style = shapeSpeech, name, said, formatPrompt
			return true
		}
	}
	return e.parseRaw()
}

// afterLabels skips a channel or a tag in brackets between the time and "<Nick>".
func (e *entry) afterLabels() string {
	rest := e.rest
	for range 2 {
		size := bracketSize(rest)
		if strings.HasPrefix(rest, "#") {
			size = len(firstWord(rest))
		}
		if size == 0 || e.time == "" {
			break
		}
		rest = strings.TrimLeft(rest[size:], ": \t")
	}
	return rest
}

// parseColumns reads WeeChat's prefix and message, and any log's continued line after a bar.
func (e *entry) parseColumns() bool {
	if e.separator == '|' && styleOfStamp(e.time) == formatLounge {
		e.shape, e.body = shapeContinuation, e.rest
		return true
	}
	after := e.after
	if e.time == "" {
		after = e.text
	}
	columns, tabbed := strings.CutPrefix(after, "\t")
	prefix, message, found := strings.Cut(columns, "\t")
	if !tabbed || !found || e.before != "" || e.time == "" && prefix == "" {
		return false
	}
	switch name := bareNick(prefix); {
	case name == "--", name == "-->", name == "<--":
		e.shape = shapeEvent
	case name == "", name == "*", name == "=!=":
		e.shape = shapeNoise
	case e.time != "" && e.day == "": // other programs' columns, whose messages may run on
		return false
	default:
		e.shape, e.name, e.style = shapeSpeech, name, formatWeeChat
	}
	e.body = strings.TrimSpace(message)
	return true
}

func (e *entry) parseBanner() bool {
	for _, banner := range banners {
		if e.rest[0] == banner.prefix[0] && strings.HasPrefix(e.rest, banner.prefix) {
			e.shape, e.style = shapeBanner, banner.style
			return true
		}
	}
	return false
}

// parseMarker reads a line that an IRC client marks as not being talk.
func (e *entry) parseMarker() bool {
	marker := firstWord(e.rest)
	if marker == "" {
		marker, _, _ = strings.Cut(e.rest, " ")
	}
	body, barred := strings.CutPrefix(strings.TrimSpace(e.rest[len(marker):]), "| ")
	switch marker {
	case "*":
		e.shape = shapeStar
		// These clients mark events in another way, so their star is an action.
		if barred || strings.HasPrefix(e.after, "  *") || styleOfStamp(e.time) == formatLounge {
			e.shape = shapeNoise
		}
	case "***", "-!-", "--", "---", "-->", "<--", "<->", "==", "===", "→", "←", "⇐", "-dircproxy-":
		e.shape = shapeEvent
	case "|":
		if !strings.HasPrefix(e.text, "  ") {
			return false
		}
		e.shape = shapeContinuation // a screen's wrapped line
	default:
		isNotice := len(marker) > 1 && marker[0] == '-' && marker[len(marker)-1] == '-'
		if !isNotice && e.rest != "-" && (marker != "•" || e.time == "") {
			return false
		}
		e.shape = shapeNoise
	}
	e.body = body
	return true
}
