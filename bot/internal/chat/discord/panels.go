package discord

import (
	"cmp"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
)

// Discord's limits on the fields of an embed.
const (
	maxFields     = 25
	maxFieldName  = 256
	maxFieldValue = 1024
	maxEmbedText  = 6000
)

// panelEmbed lays panels out as fields, a long one as several. It cuts nothing,
// and reports whether there are any and all of them fit.
func panelEmbed(panels []chat.Panel) (embed discordgo.MessageEmbed, fit bool) {
	for _, panel := range panels {
		field := &discordgo.MessageEmbedField{Name: escape(panel.Title, true)}
		embed.Fields = append(embed.Fields, field)
		for _, line := range panel.Lines {
			text, _ := markdown(settleCalls(line, nobody))
			switch {
			case field.Value == "":
				field.Value = text
			case width(field.Value)+1+width(text) <= maxFieldValue:
				field.Value += "\n" + text
			default:
				field = &discordgo.MessageEmbedField{Value: text}
				embed.Fields = append(embed.Fields, field)
			}
		}
	}
	total := 0
	for _, field := range embed.Fields {
		// Discord refuses an empty name or value.
		field.Name, field.Value = cmp.Or(field.Name, zeroWidthSpace), cmp.Or(field.Value, zeroWidthSpace)
		if width(field.Name) > maxFieldName || width(field.Value) > maxFieldValue {
			return embed, false
		}
		total += width(field.Name) + width(field.Value)
	}
	return embed, len(panels) > 0 && len(embed.Fields) <= maxFields && total <= maxEmbedText
}
