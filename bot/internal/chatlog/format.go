package chatlog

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
}

func (f format) isIRC() bool { return formatAngle <= f && f <= formatRaw }
