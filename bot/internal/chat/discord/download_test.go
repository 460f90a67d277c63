package discord

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/discord/discordtest"
)

var savedLog = discordtest.File{Name: "duelo é.log", Content: "BoS> !F\xdaRIA\r\n"}

func download(t *testing.T, attachment *chat.Attachment) discordtest.File {
	t.Helper()
	body, err := attachment.Open(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer body.Close()
	content, err := io.ReadAll(body)
	equal(t, "error", err, nil)
	equal(t, "size", attachment.Size, int64(len(content)))
	return discordtest.File{Name: attachment.Name, Content: string(content)}
}

func TestAttachmentsAreHandedOver(t *testing.T) {
	r := connectedRig(t)
	r.Say(r.channel, r.ana, "!JULGAR", savedLog, discordtest.File{Name: "second.txt"})
	equal(t, "file of a message", download(t, r.heard().Attachment), savedLog)

	r.Slash(r.channel, r.ana, "julgar", option{Name: "registro", Value: savedLog}, option{Name: "rules", Value: "texto"})
	heard := r.heard()
	equal(t, "text", heard.Text, "judge texto")
	equal(t, "file of a slash command", download(t, heard.Attachment), savedLog)

	r.Slash(r.channel, r.ana, "judge")
	equal(t, "file that was not given", r.heard().Attachment, nil)
}

func TestDownloadStaysOnItsHost(t *testing.T) {
	r := connectedRig(t)
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("another host was asked") }))
	defer elsewhere.Close()
	expectRefused := func(what string, attachment *chat.Attachment) {
		if _, err := attachment.Open(t.Context()); !errors.Is(err, errForeignHost) {
			t.Errorf("%s: Open returned %v", what, err)
		}
	}
	for _, address := range []string{
		elsewhere.URL,
		strings.Replace(elsewhere.URL, "//", "//"+strings.TrimPrefix(r.URL, "http://")+"@", 1),
		strings.Replace(r.URL, "http", "https", 1),
		"",
	} {
		expectRefused(address, r.adapter.files.attachment(attachmentData{URL: address}))
	}
	expectRefused("without api_url", newDownloader(r.adapter.rest.transport, nil).attachment(attachmentData{URL: r.URL}))

	r.Say(r.channel, r.ana, "!JULGAR", savedLog)
	r.Inject(discordtest.Fault{Path: "/attachments", Status: http.StatusFound, Header: http.Header{"Location": {elsewhere.URL}}})
	expectRefused("redirect", r.heard().Attachment)
}

func TestFailedDownloadIsAnErrorWithoutTheAddress(t *testing.T) {
	r := connectedRig(t)
	r.Say(r.channel, r.ana, "!JULGAR", savedLog)
	attachment := r.heard().Attachment
	r.Inject(discordtest.Refusal("/attachments", http.StatusNotFound, 0))
	if _, err := attachment.Open(t.Context()); err == nil || !strings.Contains(err.Error(), "404") {
		t.Errorf("Open returned %v for a file that is gone", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := attachment.Open(ctx); !errors.Is(err, context.Canceled) || strings.Contains(err.Error(), "signature") {
		t.Errorf("Open returned %v once cancelled", err)
	}
}
