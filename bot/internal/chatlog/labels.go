package chatlog

import (
	"path"
	"strings"
)

// exportRule frames the header and the footer of DiscordChatExporter's TXT.
var exportRule = strings.Repeat("=", 62)

// editedMarks are what clients add to a message that was changed.
var editedMarks = []string{"(edited)", "(editado)", "(editada)", "<This message was edited>", "<Mensagem editada>", "<Esta mensagem foi editada>"}

// cutEditedMark removes the mark, and the time of the edit that may be copied with it.
func cutEditedMark(line string) (text string, edited bool) {
	if strings.Contains(line, "edit") {
		for _, mark := range editedMarks {
			if before, after, found := strings.Cut(line, mark); found && (strings.TrimSpace(after) == "" || isStamp(after)) {
				return strings.TrimSpace(before), true
			}
		}
	}
	return strings.TrimSpace(line), false
}

// isAttachmentLabel recognises what is copied in place of a file.
func isAttachmentLabel(line string) bool {
	switch line {
	case "Image", "Imagem", "Expand", "Expandir", "Collapse", "Recolher":
		return true
	}
	if first, unit, spaced := strings.Cut(line, " "); spaced {
		return (unit == "bytes" || unit == "KB" || unit == "MB") && isFigures(first)
	}
	switch strings.ToLower(path.Ext(line)) {
	case ".png", ".jpg", ".jpeg", ".gif", ".webp", ".mp3", ".mp4", ".pdf", ".txt", ".log", ".csv", ".json", ".zip", ".gz":
		return true
	default:
		return false
	}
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
