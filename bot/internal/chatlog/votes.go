package chatlog

import "strings"

// linesPerHeader is how many lines in other formats a Discord header outweighs,
// since bots and bridges write such lines inside their messages.
const linesPerHeader = 4

// votes is the evidence of format in a stretch of lines.
type votes struct {
	lines [formatCount]int
	// comebacks counts the "Nick: text" lines whose nick returns after another's.
	// Conversations have them; headings such as "Syntax:" seldom do.
	comebacks int
}

func (v votes) plus(other votes) votes {
	for style, count := range other.lines {
		v.lines[style] += count
	}
	v.comebacks += other.comebacks
	return v
}

// speech returns the commonest of the formats that a line shows by itself, and
// the number of lines in any of them.
func (v votes) speech() (commonest format, total int) {
	for style := formatPrompt; style <= formatRaw; style++ {
		total += v.lines[style]
		if v.lines[style] > v.lines[commonest] {
			commonest = style
		}
	}
	return commonest, total
}

// winner returns the format that the votes show, and how strongly. With no
// strength, it is only a guess.
func (v votes) winner() (style format, strength int) {
	commonest, speech := v.speech()
	discord := formatDiscordCopy
	if v.lines[formatExportText] > v.lines[discord] {
		discord = formatExportText
	}
	headers, rivals := v.lines[discord], max(speech, v.comebacks)
	switch {
	// A lone header above other talk is more likely a title with a date.
	case headers == 1 && rivals == 0, headers > 1 && headers*linesPerHeader >= rivals:
		return discord, headers
	case v.comebacks > speech, speech == 0 && v.lines[formatColon] > 0:
		return formatColon, v.comebacks
	default:
		return commonest, speech
	}
}

// pollster turns entries into votes.
type pollster struct {
	// client is named by the last banner, which outweighs the look of a timestamp.
	client     format
	colonNames map[string]bool
	lastName   string
	afterRule  bool
}

func (p *pollster) count(e *entry, v *votes) {
	afterRule := p.afterRule
	p.afterRule = e.text == exportRule
	if _, found := cutExportHeader(e); found && e.shape == shapeUnknown || afterRule && e.name == "Guild" {
		v.lines[formatExportText]++
		return
	}
	switch e.shape {
	case shapeSpeech:
		if e.style.isIRC() && (p.client == formatMIRC || p.client == formatIrssi) && e.style != formatWeeChat {
			v.lines[p.client]++
		} else {
			v.lines[e.style]++
		}
	case shapeBanner:
		p.client = e.style
	case shapeColon:
		p.countColon(e, v)
	default:
		if _, found := cutCopyHeader(e.text); found {
			v.lines[formatDiscordCopy]++
		}
	}
}

func (p *pollster) countColon(e *entry, v *votes) {
	v.lines[formatColon]++
	if e.name == p.lastName || e.text[0] == ' ' { // indented lines answer the line above
		return
	}
	p.lastName = e.name
	if p.colonNames[e.name] {
		v.comebacks++
		return
	}
	if p.colonNames == nil || len(p.colonNames) == maxVoices {
		p.colonNames = map[string]bool{}
	}
	p.colonNames[strings.Clone(e.name)] = true
}
