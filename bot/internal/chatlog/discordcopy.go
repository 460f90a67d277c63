package chatlog

import (
	"path"
	"slices"
	"strings"
)

// maxHeldLines covers a name and its badges, which look like talk until the
// line with the time comes.
const maxHeldLines = 4

// discordCopy reads text copied from Discord's window: a header, and then its
// author's lines.
type discordCopy struct {
	author string
	held   []Line
}

func (d *discordCopy) read(e *entry, out *output) {
	if name, found := cutCopyHeader(e.text); found {
		if name == "" || isBadge(name) && len(d.held) > 0 {
			name = d.takeName()
		}
		d.flush(out)
		d.author = cutDiscriminator(name)
		return
	}
	if e.shape == shapeBlank { // which includes the lone time beside a further message
		return
	}
	text, edited := cutEditedMark(e.text)
	if text == "" {
		if len(d.held) > 0 {
			d.held[len(d.held)-1].Edited = true
		}
		return
	}
	if len(d.held) == maxHeldLines {
		d.release(d.held[0], out)
		d.held = slices.Delete(d.held, 0, 1)
	}
	d.held = append(d.held, Line{Number: e.number, Text: text, Edited: edited})
}

// takeName takes back the lines that turn out to be the start of a header.
func (d *discordCopy) takeName() string {
	for len(d.held) > 0 {
		last := d.held[len(d.held)-1].Text
		d.held = d.held[:len(d.held)-1]
		if !isBadge(last) || len(d.held) == 0 {
			return last
		}
	}
	return ""
}

func (d *discordCopy) flush(out *output) {
	for _, line := range d.held {
		d.release(line, out)
	}
	d.held = d.held[:0]
}

func (d *discordCopy) release(line Line, out *output) {
	switch {
	case isCopyNoise(line.Text):
	case d.author == "":
		out.note(line.Number, line.Text)
	default:
		line.Speaker = d.author
		out.say(line)
	}
}

// cutCopyHeader reads "Nick — time". The name is empty if a badge split the header.
func cutCopyHeader(line string) (name string, found bool) {
	const dash = "— "
	if !strings.Contains(line, dash) { // far quicker than the search from the end
		return "", false
	}
	at := strings.LastIndex(line, dash)
	if at > maxNameBytes || at > 0 && line[at-1] != ' ' || !isStamp(line[at+len(dash):]) {
		return "", false
	}
	name = strings.TrimSpace(line[:at])
	if tag := strings.LastIndex(name, " ["); tag > 0 && strings.HasSuffix(name, "],") {
		name = name[:tag]
	}
	return name, true
}

func isBadge(line string) bool {
	switch line = strings.TrimRight(line, ", "); line {
	case "APP", "BOT", "OP", "":
		return true
	default:
		return strings.HasPrefix(line, "[") && strings.HasSuffix(line, "]") ||
			strings.HasPrefix(line, "Role icon") || strings.HasPrefix(line, "Ícone de cargo")
	}
}

// isCopyNoise recognises the labels of attachments.
func isCopyNoise(line string) bool {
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

// cutEditedMark removes the mark, and the time of the edit that may be copied with it.
func cutEditedMark(line string) (text string, edited bool) {
	if before, rest, found := strings.Cut(line, "(edit"); found {
		ending, after, closed := strings.Cut(rest, ")")
		marked := closed && (ending == "ed" || ending == "ado" || ending == "ada")
		if marked && (strings.TrimSpace(after) == "" || isStamp(after)) {
			return strings.TrimSpace(before), true
		}
	}
	return strings.TrimSpace(line), false
}
