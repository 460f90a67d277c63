package discord

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"net/textproto"
	"path"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
)

const (
	// codeUploadsLimited says that Discord has barred a whole server from uploading.
	codeUploadsLimited = 400001

	// maxListing is how many messages may stand in for a file.
	maxListing            = 5
	fenceOpen, fenceClose = "```\n", "```"
	cutMark               = "…\n"
	listingRoom           = maxContent - len(fenceOpen+cutMark+fenceClose)
)

// attachmentRef ties a message to the part files[ID] of its form.
type attachmentRef struct {
	ID   string `json:"id"`
	Name string `json:"filename"`
}

// withFile returns the message with file attached, or with none if it is nil.
func (b messageBody) withFile(file *chat.File) messageBody {
	b.file, b.Attachments = file, []attachmentRef{}
	if file != nil {
		b.Attachments = append(b.Attachments, attachmentRef{ID: "0", Name: file.Name})
	}
	return b
}

// uploadForm puts a request's JSON and its file in one body.
func uploadForm(payload []byte, file *chat.File) (body []byte, contentType string, err error) {
	var buffer bytes.Buffer
	form := multipart.NewWriter(&buffer)
	add := func(disposition, kind, content string) error {
		part, err := form.CreatePart(textproto.MIMEHeader{"Content-Disposition": {disposition}, "Content-Type": {kind}})
		if err == nil {
			_, err = io.WriteString(part, content)
		}
		return err
	}
	kind := cmp.Or(mime.TypeByExtension(path.Ext(file.Name)), "text/plain; charset=utf-8")
	err = errors.Join(
		add(`form-data; name="payload_json"`, jsonType, string(payload)),
		add(multipart.FileContentDisposition("files[0]", file.Name), kind, file.Content),
		form.Close())
	return buffer.Bytes(), form.FormDataContentType(), err
}

// refusesFiles reports whether a message might pass without its attachment.
func refusesFiles(err error) bool {
	refusal := asRefusal(err)
	return refusal.code == discordgo.ErrCodeMissingPermissions || refusal.code == codeUploadsLimited ||
		refusal.status == http.StatusRequestEntityTooLarge
}

// listing returns the start of a text file as code blocks that each fit a
// message. Other kinds of file are not for reading as they are.
func listing(file *chat.File) []string {
	if !strings.EqualFold(path.Ext(file.Name), ".txt") {
		return nil
	}
	var blocks []string
	var block string
	for line := range strings.Lines(strings.TrimSpace(file.Content)) {
		// A run of backticks would end the block.
		rest := strings.ReplaceAll(oneLine(strings.TrimRight(line, "\r\n")), "`", "`"+zeroWidthSpace)
		for more := true; more; more = rest != "" {
			piece := clip(rest, listingRoom-1)
			rest = rest[len(piece):]
			if width(block)+width(piece) >= listingRoom {
				if len(blocks) == maxListing-1 {
					return append(blocks, fenceOpen+block+cutMark+fenceClose)
				}
				blocks, block = append(blocks, fenceOpen+block+fenceClose), ""
			}
			block += piece + "\n"
		}
	}
	if block != "" {
		blocks = append(blocks, fenceOpen+block+fenceClose)
	}
	return blocks
}
