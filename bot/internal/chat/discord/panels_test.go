package discord

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/discord/discordtest"
)

func TestPanelsAreEscapedAndNeverCut(t *testing.T) {
	line := chat.Text{{Text: "# *" + strings.Repeat("x", 600)}}
	reply := chat.Reply{Text: chat.Text{{Text: "plain"}}, Panels: []chat.Panel{{Title: "@everyone", Lines: []chat.Text{line, line}}, {}}}
	body := render(reply, nobody)[0].body
	if fields := body.Embeds[0].Fields; len(fields) != 3 || fields[0].Name == "@everyone" || !strings.HasPrefix(fields[1].Value, `\# \*`) {
		t.Errorf("got %+v", body.Embeds)
	}

	reply.Panels[0].Lines = slices.Repeat([]chat.Text{line}, 12)
	if body := render(reply, nobody)[0].body; len(body.Embeds) > 0 || body.Content != "plain" {
		t.Errorf("panels over the limit gave %+v", body)
	}
}

func TestTheTextStandsInWherePanelsAreForbidden(t *testing.T) {
	r := connectedRig(t)
	r.Inject(discordtest.Refusal("/messages", http.StatusForbidden, 50013))
	reply := r.play("the board")
	reply.Panels = []chat.Panel{{Title: "BoS"}}
	r.adapter.Send(reply)
	equal(t, "content", r.Next().Content, "the board")
}
