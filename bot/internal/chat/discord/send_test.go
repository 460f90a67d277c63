package discord

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/discord/discordtest"
)

func TestStateLineWithGaugesButtonsAndAPing(t *testing.T) {
	r := connectedRig(t)
	reply := r.play("")
	reply.Text = chat.Text{
		{Style: chat.Name, Text: "BoS"}, {Text: ": FURIA [-3 BoS -3 DAT] "}, {Style: chat.Score, Text: "[10/11]"},
		{Text: " · "}, {Style: chat.Call, Text: "DAT", User: new(person(r.bob))}, {Text: " to move"},
	}
	reply.Gauges = []chat.Gauge{{Label: "BoS", Value: 10, Max: 15, Note: "shield_2"}, {Label: "DAT", Value: 11, Max: 15}}
	reply.Buttons = []chat.Button{{ID: "a", Label: "Attack"}, {ID: "y", Label: "Yes", Tone: chat.Positive}, {ID: "n", Label: "No", Tone: chat.Negative}}

	r.adapter.Send(reply)
	post := r.Next()
	equal(t, "content", post.Content, "BoS: FURIA [-3 BoS -3 DAT] [10/11] · DAT ("+r.bob.Mention()+") to move")
	equal(t, "pinged", post.Pinged, []string{r.bob.ID})
	equal(t, "embeds", post.Embeds, []discordgo.MessageEmbed{{Description: "`██████░░░░` **10**/15 BoS · shield\\_2\n`███████░░░` **11**/15 DAT"}})
	equal(t, "buttons", post.Buttons, []discordtest.Button{
		{ID: "a", Label: "Attack", Style: discordgo.SecondaryButton},
		{ID: "y", Label: "Yes", Style: discordgo.SuccessButton},
		{ID: "n", Label: "No", Style: discordgo.DangerButton},
	})

	r.adapter.Send(reply)
	post = r.Next()
	equal(t, "content within the minute", post.Content, "BoS: FURIA [-3 BoS -3 DAT] [10/11] · DAT to move")
	equal(t, "pinged within the minute", post.Pinged, nil)
}

func TestOversizedReplyIsBroughtWithinDiscordsLimits(t *testing.T) {
	r := connectedRig(t)
	reply := r.play(strings.Repeat("*", 1500))
	for n := range 30 {
		reply.Gauges = append(reply.Gauges, chat.Gauge{Label: strings.Repeat("_", 300), Value: n - 5, Note: strings.Repeat("é", 2000)})
		reply.Buttons = append(reply.Buttons, chat.Button{ID: strconv.Itoa(max(n, 1)), Label: strings.Repeat("x", 10*n)})
	}
	reply.Buttons[2].ID = strings.Repeat("x", 101)
	r.adapter.Send(reply)
	first, second := r.Next(), r.Next()
	equal(t, "content", first.Content+second.Content, strings.Repeat(`\*`, 1500))
	equal(t, "buttons", []int{len(first.Buttons), len(second.Buttons)}, []int{0, 25})
}

func TestFailuresThatPassPostOnceAndInOrder(t *testing.T) {
	t.Parallel()
	sideBySide(t, map[string]discordtest.Fault{
		"429":                  discordtest.RateLimit("", 50*time.Millisecond, false),
		"global 429":           discordtest.RateLimit("", 50*time.Millisecond, true),
		"429 that is not JSON": {Status: http.StatusTooManyRequests, Body: "error code: 1015", Header: http.Header{"Retry-After": {"1"}}},
		"502 after accepting":  discordtest.LostAnswer(""),
		"cut after accepting":  {Accept: true, Sever: true},
		"500 twice":            {Status: http.StatusInternalServerError, Times: 2},
	}, func(t *testing.T, fault discordtest.Fault) {
		r := connectedRig(t)
		fault.Path = "/messages"
		r.Inject(fault)
		r.adapter.Send(r.play("one"))
		r.adapter.Send(r.play("two"))
		r.expectPosts("one", "two")
		r.expectNothingElse()
	})
}

func TestPermanentRefusalsAreNotRetried(t *testing.T) {
	type refusal struct {
		status, code int
		cutsLink     bool
	}
	sideBySide(t, map[string]refusal{
		"missing access":      {http.StatusForbidden, 50001, true},
		"missing permissions": {http.StatusForbidden, 50013, true},
		"locked thread":       {http.StatusBadRequest, 160005, true},
		"AutoMod":             {http.StatusForbidden, 200000, false},
		"bad request":         {http.StatusBadRequest, 50035, false},
	}, func(t *testing.T, c refusal) {
		r := connectedRig(t)
		r.Inject(discordtest.Refusal("/messages", c.status, c.code))
		r.adapter.Send(r.play("refused"))
		r.expectNothingElse()
		if c.cutsLink {
			r.expectLink(r.guild.ID, r.channel.ID, false)
		}
		equal(t, "other links", len(r.sink.links), 0)
	})
}

func TestTextArrivesWhereEmbedsAreForbidden(t *testing.T) {
	r := connectedRig(t)
	r.Inject(discordtest.Refusal("/messages", http.StatusForbidden, 50013))
	reply := withButton(r.play("[15/15]"), "go")
	reply.Gauges = []chat.Gauge{{Label: "BoS", Value: 15, Max: 15}}
	r.adapter.Send(reply)
	post := r.Next()
	equal(t, "content", post.Content, "[15/15]")
	equal(t, "embeds, buttons and lost links", []int{len(post.Embeds), len(post.Buttons), len(r.sink.links)}, []int{0, 1, 0})
}

func TestSlowChannelDelaysNoOther(t *testing.T) {
	sideBySide(t, map[string]discordtest.Fault{
		"hanging":      {Hold: make(chan struct{})},
		"rate limited": discordtest.RateLimit("", never, false),
	}, func(t *testing.T, fault discordtest.Fault) {
		r := connectedRig(t)
		stuck := r.play("stuck")
		stuck.Channel.ID = r.AddChannel(r.guild, "slow").ID
		fault.Path = stuck.Channel.ID
		r.Inject(fault)
		r.adapter.Send(stuck)
		r.Requests(stuck.Channel.ID, 1)
		r.expectNothingElse()
	})
}

func TestExhaustedBucketPausesItsRoute(t *testing.T) {
	r := connectedRig(t)
	r.Inject(discordtest.Fault{Path: "/messages", Header: http.Header{"X-Ratelimit-Remaining": {"0"}, "X-Ratelimit-Reset-After": {"3600"}}})
	create := request{method: http.MethodPost, path: r.messagesPath(), body: render(r.play("one"), nobody)[0].body}
	equal(t, "error", r.adapter.rest.try(t.Context(), create), nil)
	if delay := r.adapter.rest.throttle.delay(routeOf(create), false); delay <= 0 || delay > longestRatePause {
		t.Errorf("the route is paused for %v", delay)
	}
}

func TestReadingA429(t *testing.T) {
	for body, want := range map[string]rateLimited{
		`{"retry_after":0.25}`:             {250 * time.Millisecond, false},
		`{"retry_after":2,"global":true}`:  {2 * time.Second, true},
		`{"retry_after":1e30}`:             {longestRatePause, false},
		`{"message":"only in the header"}`: {7 * time.Second, false},
		`<html>Cloudflare</html>`:          {7 * time.Second, true},
	} {
		response := &http.Response{Header: http.Header{"Retry-After": {"7"}}, Body: io.NopCloser(strings.NewReader(body))}
		equal(t, body, readRateLimit(response), want)
	}
}

func TestThrottleForgetsPausesThatAreOver(t *testing.T) {
	throttle := newThrottle()
	throttle.pausedUntil[bucket{name: "old"}] = time.Now().Add(-time.Second)
	throttle.pause(bucket{name: "new"}, time.Minute)
	equal(t, "routes remembered", len(throttle.pausedUntil), 1)
}

func TestFloodOfRefusalsPausesAllButInteractions(t *testing.T) {
	throttle := newThrottle()
	for range 5000 {
		throttle.noteRefusal()
	}
	equal(t, "messages and interactions paused", []bool{throttle.delay(route{endpoint: "any"}, false) > 0, throttle.delay(route{endpoint: "any"}, true) > 0}, []bool{true, false})
}

func TestDirectMessagesOpenTheChannelOnce(t *testing.T) {
	r := connectedRig(t)
	r.Inject(discordtest.Refusal("/users/@me/channels", http.StatusBadRequest, discordgo.ErrCodeOpeningDirectMessagesTooFast))
	for _, text := range []string{"one", "two"} {
		r.adapter.Send(r.secret(r.bob, text))
		post := r.Next()
		equal(t, "post", []string{post.Content, post.Channel.RecipientID}, []string{text, r.bob.ID})
	}
	equal(t, "attempts to open it", len(r.Requests("/users/@me/channels", 1)), 2)
}

func TestClosedDMsLeakNothing(t *testing.T) {
	r := connectedRig(t)
	r.CloseDMs(r.bob)
	r.adapter.Send(r.secret(r.bob, "Dark Magician"))
	if log := r.awaitLog("50007"); strings.Contains(log, "Magician") {
		t.Errorf("the secret is in the log:\n%s", log)
	}
	r.expectNothingElse()
	equal(t, "lost links", len(r.sink.links), 0)
}

func TestFullQueueShedsTalkBeforePlay(t *testing.T) {
	box := newOutbox(slog.New(slog.DiscardHandler))
	var ran, dropped, want []int
	const aside = 5
	for n := range queueLimit + 2 {
		j := job{kind: chat.Play, run: func(context.Context) { ran = append(ran, n) }, drop: func() { dropped = append(dropped, n) }}
		if n == aside {
			j.kind = chat.Aside
		} else if n > 0 {
			want = append(want, n)
		}
		box.push("channel", j)
	}
	box.open(t.Context())
	box.close()
	equal(t, "jobs run", ran, want)
	equal(t, "jobs dropped", dropped, []int{aside, 0})
	equal(t, "queues left", len(box.queues), 0)
}

func TestPrivateReplyPingsNobody(t *testing.T) {
	r := connectedRig(t)
	reply := r.secret(r.ana, "")
	reply.Text = chat.Text{{Style: chat.Call, Text: "DAT", User: new(person(r.bob))}}
	r.adapter.Send(reply)
	equal(t, "content", r.Next().Content, "DAT")
}

func TestVanishedDMChannelIsOpenedAgain(t *testing.T) {
	r := connectedRig(t)
	r.Inject(discordtest.Refusal("/messages", http.StatusNotFound, discordgo.ErrCodeUnknownChannel))
	r.adapter.Send(r.secret(r.bob, "lost"))
	r.adapter.Send(r.secret(r.bob, "found"))
	equal(t, "content", r.Next().Content, "found")
	equal(t, "attempts to open it", len(r.Requests("/users/@me/channels", 1)), 2)
}
