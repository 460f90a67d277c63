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

// exchangeTimeout bounds each request, as it may be holding up its channel.
const exchangeTimeout = 10 * time.Second

// exchange answers one interaction. Discord takes one first response, within
// three seconds; the bot's answer and a timer race to give it.
//
// A slash command is always deferred as ephemeral, because that cannot be
// changed later and the answer may be a secret. Public replies that miss the
// first response go to the channel as ordinary messages, whose nonce makes
// them safe to retry.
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
		here := reply.Channel.ID == x.channel.ID
		switch {
		case reply.To != nil && reply.To.ID != x.user.ID:
			x.adapter.Send(reply)
		case reply.To != nil || reply.Kind == chat.Aside || reply.Channel.ID == "":
			private = append(private, render(reply, nobody)...)
		case here:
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
		if x.respond(ctx, discordgo.InteractionResponseUpdateMessage, private[0].body) {
			private = private[1:]
		}
	case x.onEphemeral && len(public) > 0:
		x.respond(ctx, discordgo.InteractionResponseUpdateMessage, withoutButtons())
	case len(public) > 0:
		if x.respond(ctx, discordgo.InteractionResponseChannelMessageWithSource, public[0].body) {
			public = public[1:]
		}
	case len(private) > 0:
		if x.respond(ctx, discordgo.InteractionResponseChannelMessageWithSource, private[0].body.ephemeral()) {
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
	original := x.webhookPath + "/messages/@original"
	switch {
	case !x.acknowledged:
	case x.replacesClicked(public, private), !x.click && len(private) > 0:
		if x.call(ctx, request{method: http.MethodPatch, path: original, body: private[0].body}) {
			return private[1:]
		}
	case !x.click:
		x.call(ctx, request{method: http.MethodDelete, path: original})
	case x.onEphemeral && len(public) > 0:
		x.call(ctx, request{method: http.MethodPatch, path: original, body: withoutButtons()})
	}
	return private
}

func (x *exchange) acknowledge(ctx context.Context) {
	if x.click {
		x.respond(ctx, discordgo.InteractionResponseDeferredMessageUpdate, nil)
		return
	}
	x.respond(ctx, discordgo.InteractionResponseDeferredChannelMessageWithSource, struct {
		Flags discordgo.MessageFlags `json:"flags"`
	}{discordgo.MessageFlagsEphemeral})
}

// respond gives the first response. The shape of data depends on kind.
func (x *exchange) respond(ctx context.Context, kind discordgo.InteractionResponseType, data any) bool {
	defer close(x.responded)
	body := struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data any                               `json:"data,omitempty"`
	}{kind, data}
	x.acknowledged = x.call(ctx, request{method: http.MethodPost, path: x.callbackPath, body: body})
	return x.acknowledged
}

func (x *exchange) followUp(ctx context.Context, body messageBody) bool {
	return x.acknowledged && x.call(ctx, request{method: http.MethodPost, path: x.webhookPath, body: body, unrepeatable: true})
}

// call makes a request with the interaction's token and reports whether it took effect.
func (x *exchange) call(ctx context.Context, r request) bool {
	ctx, cancel := context.WithTimeout(ctx, exchangeTimeout)
	defer cancel()
	r.interaction = true
	err := x.adapter.rest.do(ctx, r)
	// "Already acknowledged" is the answer to a retry of a response that did arrive.
	if err == nil || asRefusal(err).code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
		return true
	}
	x.adapter.log.Warn("cannot answer an interaction", "channel", x.channel.ID, "error", err)
	return false
}
