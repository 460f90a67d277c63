package discord

import (
	"context"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	// exchangeTimeout bounds each request, as it may be holding up its channel.
	exchangeTimeout = 10 * time.Second
	originalPath    = "/messages/@original"
)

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
func (x *exchange) respondWithMessage(ctx context.Context, kind discordgo.InteractionResponseType, body messageBody) bool {
	defer close(x.responded)
	x.acknowledged = x.deliver(ctx, body, func(body messageBody) request {
		if kind == discordgo.InteractionResponseUpdateMessage {
			body = body.asEdit()
		}
		return request{method: http.MethodPost, path: x.callbackPath, body: callback{kind, body}, file: body.file}
	})
	return x.acknowledged
}

func (x *exchange) editOriginal(ctx context.Context, body messageBody) bool {
	return x.deliver(ctx, body, func(body messageBody) request {
		return request{method: http.MethodPatch, path: x.webhookPath + originalPath, body: body.asEdit(), file: body.file}
	})
}

func (x *exchange) followUp(ctx context.Context, body messageBody) bool {
	return x.acknowledged && x.deliver(ctx, body, x.followUpRequest)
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
	ctx, cancel := context.WithTimeout(ctx, exchangeTimeout)
	defer cancel()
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
