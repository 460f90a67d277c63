package chatlog

import "strings"

// format only names a log for people. How it is read is decided by its [layout].
type format uint8

const (
	// formatPrompt is first because it is assumed where nothing else fits.
	formatPrompt format = iota
	formatAngle
	formatMIRC
	formatIrssi
	formatWeeChat
	formatHexChat
	formatZNC
	formatLounge
	formatTextual
	formatRaw
	formatColon
	formatDiscordCopy
	formatExportText
	formatExportCSV
	formatExportJSON
	formatColumns
	formatHeaders
	formatCSV
	formatJSON
	formatCount
)

var formatNames = [formatCount]string{
	formatPrompt:      "Nick> text",
	formatAngle:       "<Nick> text",
	formatMIRC:        "mIRC",
	formatIrssi:       "irssi",
	formatWeeChat:     "WeeChat",
	formatHexChat:     "HexChat",
	formatZNC:         "ZNC",
	formatLounge:      "The Lounge",
	formatTextual:     "Textual",
	formatRaw:         "raw IRC",
	formatColon:       "Nick: text",
	formatDiscordCopy: "Discord copy",
	formatExportText:  "DiscordChatExporter TXT",
	formatExportCSV:   "DiscordChatExporter CSV",
	formatExportJSON:  "DiscordChatExporter JSON",
	formatColumns:     "Nick | text",
	formatHeaders:     "Nick ⏎ text",
	formatCSV:         "CSV",
	formatJSON:        "JSON",
}

func (f format) isIRC() bool { return formatAngle <= f && f <= formatRaw }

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

// formatOf names a layout other than that of marked lines.
func formatOf(t tally) format {
	switch l := t.layout; {
	case l.form == formNameTimeHeader && l.separator == longDash:
		return formatDiscordCopy
	case l == exportLayout && t.startsParagraphs():
		return formatExportText
	case l.isHeader():
		return formatHeaders
	case l.mark == ':':
		return formatColon
	default:
		return formatColumns
	}
}
