package discord

import (
	"context"
	"net/http"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
)

const originalPath = "/messages/@original"

// callback is the first response. The shape of Data depends on Type.
type callback struct {
	Type discordgo.InteractionResponseType `json:"type"`
	Data any                               `json:"data,omitempty"`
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

// respond gives a first response that says nothing new.
func (x *exchange) respond(ctx context.Context, kind discordgo.InteractionResponseType, data any) {
	defer close(x.responded)
	x.acknowledged = x.succeeded(x.call(ctx, request{method: http.MethodPost, path: x.callbackPath, body: callback{kind, data}}))
}

// respondWithMessage gives a message as the first response, and reports whether it arrived.
func (x *exchange) respondWithMessage(ctx context.Context, response discordgo.InteractionResponseType, body messageBody, kind chat.Kind) bool {
	defer close(x.responded)
	respond := func(body messageBody) error {
		if response == discordgo.InteractionResponseUpdateMessage {
			body = body.asEdit()
		}
		err := x.call(ctx, request{method: http.MethodPost, path: x.callbackPath, body: callback{response, body}, file: body.file})
		// Even a refusal leaves it open: an earlier try may have arrived before the time ran out.
		if err != nil && kind == chat.Play && !refusesFiles(err) && x.responseArrived(ctx) {
			return nil
		}
		return err
	}
	x.acknowledged = x.succeeded(x.adapter.deliver(body, respond, func(body messageBody) error { return x.call(ctx, x.followUpRequest(body)) }))
	return x.acknowledged
}

// responseArrived finds out whether Discord took a first response whose answer was lost.
// The history comes first, since reading it waits out any outage. What the history
// does not show the bot, the interaction's token tells for 15 minutes.
func (x *exchange) responseArrived(ctx context.Context) bool {
	answersThis := func(m messageData) bool { return m.Interaction.ID == x.id }
	if x.channel.ID != "" {
		if _, found := x.adapter.findPosted(ctx, x.channel.ID, parseSnowflake(x.id), answersThis); found {
			return true
		}
	}
	var original messageData
	err := x.call(ctx, request{method: http.MethodGet, path: x.webhookPath + originalPath, result: &original})
	return err == nil && answersThis(original)
}

func (x *exchange) editOriginal(ctx context.Context, body messageBody) bool {
	return x.deliver(ctx, body, func(body messageBody) request {
		return request{method: http.MethodPatch, path: x.webhookPath + originalPath, body: body.asEdit(), file: body.file}
	})
}

func (x *exchange) followUp(ctx context.Context, body messageBody) bool {
	return x.acknowledged && x.deliver(ctx, body, x.followUpRequest)
}

// followUpInPublic is for a channel where the bot may not post. A follow-up has no nonce,
// but a move is better said twice than not at all.
func (x *exchange) followUpInPublic(ctx context.Context, p post) bool {
	return x.acknowledged && x.deliver(ctx, p.body, func(body messageBody) request {
		r := x.followUpRequest(body)
		if p.kind == chat.Play {
			r.unrepeatable, r.persistent = false, true
		}
		return r
	})
}

func (x *exchange) followUpRequest(body messageBody) request {
	return request{method: http.MethodPost, path: x.webhookPath, body: body, file: body.file, unrepeatable: true}
}

// deliver sends a message in the request that carry makes of it, and reports
// whether it arrived. What follows it is ephemeral if body is.
func (x *exchange) deliver(ctx context.Context, body messageBody, carry func(messageBody) request) bool {
	return x.succeeded(x.adapter.deliver(body,
		func(body messageBody) error { return x.call(ctx, carry(body)) },
		func(body messageBody) error { return x.call(ctx, x.followUpRequest(body)) }))
}

// call makes a request with the interaction's token.
func (x *exchange) call(ctx context.Context, r request) error {
	if !r.persistent {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, x.adapter.timing.exchange)
		defer cancel()
	}
	r.interaction = true
	err := x.adapter.rest.do(ctx, r)
	// "Already acknowledged" is the answer to a retry of a response that did arrive.
	if asRefusal(err).code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
		return nil
	}
	return err
}

// succeeded logs a failure.
func (x *exchange) succeeded(err error) bool {
	if err != nil {
		x.adapter.log.Warn("cannot answer an interaction", "channel", x.channel.ID, "error", err)
	}
	return err == nil
}
