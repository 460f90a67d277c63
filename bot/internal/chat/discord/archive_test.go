package discord

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/discord/discordtest"
)

func (r *rig) history(channel discordtest.Channel, limit int) []chat.Past {
	r.t.Helper()
	history, err := r.adapter.Recent(r.t.Context(), chatChannel(channel), limit)
	if err != nil {
		r.t.Fatal(err)
	}
	return history
}

func TestHistoryReadsAsTheChannelDoes(t *testing.T) {
	r := newRig(t)
	r.ana.Nick, r.bob.Nick, r.bob.GlobalName = "Aninha", "never seen", "Roberto"
	bridge := r.AddUser("bridge")
	bridge.Bot = true
	r.Say(r.channel, r.bob, "`!DUELO "+r.ana.Mention()+"`")
	r.Edit(r.Say(r.channel, r.ana, "!CURA"), "!ATAQUE "+r.bob.Mention()+" <#"+r.channel.ID+">")
	r.Say(r.channel, bridge, "<carl> hi")
	r.Say(r.channel, r.bob, "", discordtest.File{Name: "cat.png"})
	r.connect().Slash(r.channel, r.ana, "ping")
	r.heard().Answer([]chat.Reply{r.play("a_b: [10/11]"), r.aside("a hint")})
	r.expectFor(r.ana.ID, "a hint")

	r.bob.Nick = ""
	equal(t, "history", r.history(r.channel, 50), []chat.Past{
		{From: person(r.bob), Text: "!DUELO @Aninha"},
		{From: person(r.ana), Text: "!ATAQUE @Roberto #duelo", Edited: true},
		{From: person(bridge), Text: "<carl> hi"},
		{From: person(discordtest.User{ID: discordtest.BotID, Username: discordtest.BotName}), Text: "a_b: [10/11]"},
	})
	equal(t, "an empty channel", r.history(r.AddChannel(r.guild, "empty"), 50), nil)
}

func TestWebhooksAreInTheHistoryAndNoticesAreNot(t *testing.T) {
	r := connectedRig(t)
	r.Inject(discordtest.Fault{Path: r.messagesPath(), Status: http.StatusOK, Body: `[
		{"id":"3","type":18,"author":{"id":"8"},"content":"a thread's name"},
		{"id":"2","webhook_id":"9","author":{"id":"9","username":"dora","bot":true},"content":"!CURA"},
		{"id":"1","webhook_id":"9","author":{"id":"9","username":"carl","bot":true},"content":"!ATAQUE"}]`})
	equal(t, "history", r.history(r.channel, 50), []chat.Past{
		{From: person(discordtest.User{ID: "9", Username: "carl"}), Text: "!ATAQUE"},
		{From: person(discordtest.User{ID: "9", Username: "dora"}), Text: "!CURA"},
	})
}

func TestHistoryIsPagedThroughRateLimits(t *testing.T) {
	r := newRig(t)
	for n := range 300 {
		r.Say(r.channel, r.ana, strconv.Itoa(n))
	}
	r.connect().Inject(discordtest.RateLimit(r.messagesPath(), time.Millisecond, false))
	history := r.history(r.channel, 250)
	equal(t, "messages", len(history), 250)
	for i, past := range history {
		equal(t, "text", past.Text, strconv.Itoa(50+i))
	}
	equal(t, "requests", len(r.Requests(r.messagesPath(), 1)), 4)
	equal(t, "messages when asking for more than there are", len(r.history(r.channel, 1000)), 300)
}

func TestUnreadableHistoryIsAnError(t *testing.T) {
	type hindrance struct {
		denied int64
		want   error
	}
	sideBySide(t, map[string]hindrance{
		"no intent":               {0, errNoMessageContent},
		"no View Channel":         {discordgo.PermissionViewChannel, errNoHistory},
		"no Read Message History": {discordgo.PermissionReadMessageHistory, errNoHistory},
	}, func(t *testing.T, c hindrance) {
		r := newRig(t)
		r.options.MessageContent = c.denied != 0
		channel := r.AddChannel(r.guild, "closed", discordtest.Overwrite{ID: discordtest.BotID, Deny: c.denied})
		r.Say(channel, r.ana, "!ATAQUE")
		if _, err := r.connect().adapter.Recent(t.Context(), chatChannel(channel), 10); !errors.Is(err, c.want) {
			t.Errorf("Recent returned %v, want %v", err, c.want)
		}
	})
}

func TestReadingHistoryEndsWithItsContext(t *testing.T) {
	r := connectedRig(t)
	r.Inject(discordtest.RateLimit(r.messagesPath(), never, false))
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error, 1)
	go func() {
		_, err := r.adapter.Recent(ctx, chatChannel(r.channel), 10)
		ended <- err
	}()
	r.Requests(r.messagesPath(), 1)
	cancel()
	equal(t, "cancelled", errors.Is(receive(t, ended), context.Canceled), true)
}
