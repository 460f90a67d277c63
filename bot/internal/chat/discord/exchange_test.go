package discord

import (
	"net/http"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/discord/discordtest"
)

// answerFunc answers the next message heard, which is that interaction.
type answerFunc func(discordtest.Interaction, ...chat.Reply)

// promptAndDeferred runs a test twice: people must see the same whether the bot
// answers in time or after the interaction was deferred.
func promptAndDeferred(t *testing.T, test func(*testing.T, *rig, answerFunc)) {
	t.Helper()
	sideBySide(t, map[string]bool{"prompt": false, "deferred": true}, func(t *testing.T, late bool) {
		r := newRig(t)
		if late {
			r.timing.deferAfter = 0
		}
		test(t, r.connect(), func(interaction discordtest.Interaction, replies ...chat.Reply) {
			heard := r.heard()
			if late {
				interaction.Response()
			}
			heard.Answer(replies)
		})
	})
}

func (r *rig) ping() discordtest.Interaction { return r.Slash(r.channel, r.ana, "ping") }

// expectFor returns the next post that only reader can see, or everyone if reader is empty.
func (r *rig) expectFor(reader, content string) discordtest.Post {
	r.t.Helper()
	post := r.NextWhere(func(p discordtest.Post) bool { return p.Reader == reader })
	equal(r.t, "post", post.Content, content)
	return post
}

func TestEachReplyReachesItsReadersInOrder(t *testing.T) {
	promptAndDeferred(t, func(t *testing.T, r *rig, answer answerFunc) {
		answer(r.ping(), r.secret(r.ana, "her hand"), r.play("one"), r.secret(r.bob, "his hand"), r.aside("a hint"), r.play("two"))
		r.adapter.Send(r.play("three"))
		for _, content := range []string{"one", "two", "three"} {
			r.expectFor("", content)
		}
		equal(t, "hand is ephemeral", r.expectFor(r.ana.ID, "her hand").Ephemeral, true)
		equal(t, "hint is ephemeral", r.expectFor(r.ana.ID, "a hint").Ephemeral, true)
		equal(t, "DM recipient", r.expectFor(r.bob.ID, "his hand").Channel.RecipientID, r.bob.ID)
		r.expectNothingElse()
	})
}

func TestPublicAnswerLeavesNoPlaceholder(t *testing.T) {
	promptAndDeferred(t, func(_ *testing.T, r *rig, answer answerFunc) {
		interaction := r.ping()
		answer(interaction, r.play("pong"))
		r.expectFor("", "pong")
		interaction.WaitSettled()
		r.expectNothingElse()
	})
}

func TestSilenceOnlyAcknowledges(t *testing.T) {
	promptAndDeferred(t, func(t *testing.T, r *rig, answer answerFunc) {
		slash := r.ping()
		answer(slash)
		slash.WaitSettled()

		r.adapter.Send(withButton(r.play("state"), "go"))
		click := r.Click(r.Next(), r.ana, "go")
		answer(click)
		equal(t, "response", click.Response(), discordgo.InteractionResponseDeferredMessageUpdate)
		r.expectNothingElse()
	})
}

func TestTurnIsBuiltUpInOneEphemeralMessage(t *testing.T) {
	promptAndDeferred(t, func(t *testing.T, r *rig, answer answerFunc) {
		r.adapter.Send(withButton(r.play("state"), "duplo"))
		state := r.Next()
		answer(r.Click(state, r.ana, "duplo"), withButton(r.aside("DUPLO"), "ataque"))
		first := r.expectFor(r.ana.ID, "DUPLO")
		equal(t, "the public message was edited", first.Edited, false)

		answer(r.Click(first, r.ana, "ataque"), withButton(r.aside("DUPLO ATAQUE"), "confirm"))
		second := r.expectFor(r.ana.ID, "DUPLO ATAQUE")
		equal(t, "edited message", second.ID, first.ID)

		answer(r.Click(second, r.ana, "confirm"), r.play("ana: DUPLO ATAQUE"))
		r.expectFor("", "ana: DUPLO ATAQUE")
		last := r.expectFor(r.ana.ID, "DUPLO ATAQUE")
		equal(t, "edited message", last.ID, first.ID)
		equal(t, "buttons left", last.Buttons, nil)
		r.expectNothingElse()
	})
}

func TestClickIsHeard(t *testing.T) {
	r := connectedRig(t)
	r.adapter.Send(withButton(r.play("state"), "7:3:attack"))
	r.Click(r.Next(), r.bob, "7:3:attack")
	heard := r.heard()
	equal(t, "click", []string{heard.Click, heard.Text, heard.From.ID, heard.Channel.ID}, []string{"7:3:attack", "", r.bob.ID, r.channel.ID})
}

func TestAnswerWaitsItsTurnInASlowChannel(t *testing.T) {
	r := newRig(t)
	r.timing.deferAfter = 0
	release := make(chan struct{})
	r.Inject(discordtest.Fault{Path: r.messagesPath(), Hold: release})
	r.connect().adapter.Send(r.play("one"))
	interaction := r.ping()
	r.heard().Answer([]chat.Reply{r.play("two")})
	r.adapter.Send(r.play("three"))
	equal(t, "response", interaction.Response(), discordgo.InteractionResponseDeferredChannelMessageWithSource)
	close(release)
	r.expectPosts("one", "two", "three")
}

func TestAsideOvertakesAGlobalRateLimit(t *testing.T) {
	r := connectedRig(t)
	r.Commands()
	r.adapter.rest.throttle.pause(everyRoute, never)
	r.adapter.Send(r.play("stuck"))
	r.ping()
	r.heard().Answer([]chat.Reply{r.aside("help")})
	r.expectFor(r.ana.ID, "help")
}

func TestLostResponseIsNotPostedTwice(t *testing.T) {
	r := connectedRig(t)
	r.Inject(discordtest.LostAnswer("/callback"))
	r.ping()
	r.heard().Answer([]chat.Reply{r.play("pong")})
	r.expectPosts("pong")
	r.expectNothingElse()
}

func TestExpiredInteractionFallsBackWithoutLeaking(t *testing.T) {
	r := connectedRig(t)
	r.Inject(discordtest.Refusal("/callback", http.StatusNotFound, discordgo.ErrCodeUnknownInteraction))
	r.ping()
	r.heard().Answer([]chat.Reply{r.aside("a hint"), r.secret(r.ana, "her hand"), r.play("one"), r.play("two")})
	r.expectPosts("one", "two")
	equal(t, "DM recipient", r.expectFor(r.ana.ID, "her hand").Channel.RecipientID, r.ana.ID)
	r.expectNothingElse()
}

func TestFailedFollowUpIsNeitherFatalNorLoggedWithItsToken(t *testing.T) {
	sideBySide(t, map[string]discordtest.Fault{
		"401":            discordtest.Refusal("/webhooks", http.StatusUnauthorized, 50027),
		"cut connection": {Path: "/webhooks", Sever: true},
		"502":            {Path: "/webhooks", Status: http.StatusBadGateway, Body: "no route to interaction-token-1"},
	}, func(t *testing.T, fault discordtest.Fault) {
		r := connectedRig(t)
		r.Inject(fault)
		r.ping()
		r.heard().Answer([]chat.Reply{r.play("one"), r.secret(r.ana, "her hand")})
		equal(t, "DM recipient", r.expectFor(r.ana.ID, "her hand").Channel.RecipientID, r.ana.ID)
		if log := r.awaitLog("cannot answer an interaction"); strings.Contains(log, "interaction-token") {
			t.Errorf("the token is in the log:\n%s", log)
		}
		r.expectHearing()
	})
}

func TestInteractionSpeaksWhereTheBotMayNot(t *testing.T) {
	promptAndDeferred(t, func(_ *testing.T, r *rig, answer answerFunc) {
		forbidden := discordtest.Refusal(r.messagesPath(), http.StatusForbidden, discordgo.ErrCodeMissingAccess)
		forbidden.Times = discordtest.Always
		r.Inject(forbidden)
		answer(r.ping(), r.play("one"), r.play("two"))
		r.expectFor("", "one")
		r.expectFor("", "two")
	})
}
