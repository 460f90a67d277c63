package discord

import (
	"context"
	"net/http"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
)

// exchange answers one interaction. Discord takes one first response, within
// three seconds; the bot's answer and a timer race to give it.
//
// A slash command is always deferred as ephemeral, because that cannot be
// changed later and the answer may be a secret. Public replies that miss the
// first response go to the channel as ordinary messages, whose nonce makes
// them safe to retry. So do detached ones: anyone can read a command's options
// from a public response to it.
type exchange struct {
	adapter *Adapter
	channel chat.Channel
	user    chat.User
	click   bool
	// onEphemeral says that the clicked message is seen by this user alone.
	onEphemeral  bool
	callbackPath string
	webhookPath  string

	claimed atomic.Bool
	// responded is closed once the first response has been tried.
	responded chan struct{}
	// acknowledged says that it succeeded, without which the token is useless.
	acknowledged bool
}

func newExchange(a *Adapter, data interactionData, origin chat.Message) *exchange {
	token := url.PathEscape(data.Token)
	return &exchange{
		adapter:      a,
		channel:      origin.Channel,
		user:         origin.From,
		click:        data.Type == discordgo.InteractionMessageComponent,
		onEphemeral:  data.Message.Flags&discordgo.MessageFlagsEphemeral != 0,
		callbackPath: "/interactions/" + url.PathEscape(data.ID) + "/" + token + "/callback",
		webhookPath:  "/webhooks/" + url.PathEscape(data.ApplicationID) + "/" + token,
		responded:    make(chan struct{}),
	}
}

// deferAt buys time if nothing has been said by the deadline.
func (x *exchange) deferAt(deadline time.Time) {
	x.adapter.outbox.bypass(func(ctx context.Context) {
		timer := time.NewTimer(time.Until(deadline))
		defer timer.Stop()
		select {
		case <-timer.C:
			if x.claim() {
				x.acknowledge(ctx)
			}
		case <-x.responded:
		case <-ctx.Done():
		}
	})
}

// claim reports whether the caller is the one to give the first response.
func (x *exchange) claim() bool { return x.claimed.CompareAndSwap(false, true) }

// answer is [chat.Message.Answer].
func (x *exchange) answer(replies []chat.Reply) {
	var public, private []post
	for _, reply := range replies {
		switch {
		case reply.To != nil && reply.To.ID != x.user.ID:
			x.adapter.Send(reply)
		case reply.To != nil || reply.Kind == chat.Aside || reply.Channel.ID == "":
			private = append(private, render(reply, nobody)...)
		case reply.Channel.ID == x.channel.ID && !reply.Detached:
			public = append(public, x.adapter.renderPublic(reply)...)
		default:
			x.adapter.Send(reply)
		}
	}
	settle := func(ctx context.Context) { x.settle(ctx, public, private) }
	if len(public) == 0 {
		x.adapter.outbox.bypass(settle)
	} else {
		// If the channel's queue is slow, the timer defers in the meantime.
		x.adapter.outbox.push(x.channel.ID, job{kind: chat.Play, run: settle})
	}
}

func (x *exchange) settle(ctx context.Context, public, private []post) {
	if x.claim() {
		public, private = x.respondWith(ctx, public, private)
	} else {
		<-x.responded
		private = x.resolveDeferral(ctx, public, private)
	}
	for _, p := range public {
		err := x.adapter.createMessage(ctx, x.channel.ID, p.body)
		// An interaction may speak even where the bot may not.
		if err != nil && (!shutOut(err) || !x.followUp(ctx, p.body)) {
			x.adapter.reportUndelivered(x.channel, err)
		}
	}
	for _, p := range private {
		if !x.followUp(ctx, p.body.ephemeral()) && p.addressed {
			x.adapter.sendDirect(x.user.ID, p)
		}
	}
}

// replacesClicked reports whether the answer is the next step of an ephemeral dialogue.
func (x *exchange) replacesClicked(public, private []post) bool {
	return x.onEphemeral && len(public) == 0 && len(private) > 0 && private[0].kind == chat.Aside
}

// respondWith gives the first response, and returns what is left to say.
func (x *exchange) respondWith(ctx context.Context, public, private []post) (publicLeft, privateLeft []post) {
	switch {
	case x.replacesClicked(public, private):
		if x.respondWithMessage(ctx, discordgo.InteractionResponseUpdateMessage, private[0].body.ephemeral()) {
			private = private[1:]
		}
	case x.onEphemeral && len(public) > 0:
		x.respond(ctx, discordgo.InteractionResponseUpdateMessage, withoutButtons())
	case len(public) > 0:
		if x.respondWithMessage(ctx, discordgo.InteractionResponseChannelMessageWithSource, public[0].body) {
			public = public[1:]
		}
	case len(private) > 0:
		if x.respondWithMessage(ctx, discordgo.InteractionResponseChannelMessageWithSource, private[0].body.ephemeral()) {
			private = private[1:]
		}
	default:
		x.acknowledge(ctx)
		x.resolveDeferral(ctx, nil, nil)
	}
	return public, private
}

// resolveDeferral deals with the original message, which is the placeholder of
// a slash command or the message that was clicked. It returns the private
// posts that are left to say.
func (x *exchange) resolveDeferral(ctx context.Context, public, private []post) []post {
	switch {
	case !x.acknowledged:
	case x.replacesClicked(public, private), !x.click && len(private) > 0:
		if x.editOriginal(ctx, private[0].body.ephemeral()) {
			return private[1:]
		}
	case !x.click:
		x.succeeded(x.call(ctx, request{method: http.MethodDelete, path: x.webhookPath + originalPath}))
	case x.onEphemeral && len(public) > 0:
		x.editOriginal(ctx, withoutButtons())
	}
	return private
}
