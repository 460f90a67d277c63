package chatlog

import "strings"

// exportRule frames the header and the footer of a TXT export.
var exportRule = strings.Repeat("=", 62)

// exportText reads DiscordChatExporter's TXT.
type exportText struct {
	author string
	// skipping is set from a rule or a block such as {Embed} to the next message.
	skipping bool
}

func (x *exportText) read(e *entry, out *output) {
	if name, found := cutExportHeader(e); found {
		x.author, x.skipping = name, false
		return
	}
	switch text := strings.TrimSpace(e.text); {
	case text == exportRule, isExportBlock(text):
		x.skipping = true
	case x.skipping, isSystemMessage(text):
	case x.author == "":
		out.note(e.number, text)
	default:
		out.say(Line{Number: e.number, Speaker: x.author, Text: unescapeMarkdown(text)})
	}
}

// cutExportHeader reads "[date time] name". It must follow a blank line, which
// tells it from most lines of other logs that are pasted into a message.
func cutExportHeader(e *entry) (name string, found bool) {
	if !e.afterBlank || len(e.stamp) < len("[1/1/24 9:04]") || e.text[0] != '[' ||
		e.shape == shapeSpeech || e.shape == shapeColon || !strings.Contains(e.stamp, " ") {
		return "", false
	}
	name = strings.TrimSuffix(strings.TrimSpace(e.text[len(e.stamp):]), " (pinned)")
	return cutDiscriminator(name), name != "" && len(name) <= maxNameBytes
}

func isExportBlock(line string) bool {
	switch line {
	case "{Attachments}", "{Embed}", "{Stickers}", "{Reactions}", "{Forwarded Message}":
		return true
	default:
		return false
	}
}

// isSystemMessage recognises what the exporter writes as if a member had said it.
func isSystemMessage(text string) bool {
	switch text {
	case "Joined the server.", "Pinned a message.", "Started a thread.", "Changed the channel icon.":
		return true
	default:
		return false
	}
}
