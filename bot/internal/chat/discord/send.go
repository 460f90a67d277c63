package discord

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
)

const (
	maxNonce = 25

	// Refusals by AutoMod, which concern one message and not the channel.
	codeBlockedByAutoMod = 200000
	codeBlockedLink      = 240000
)

// Send implements [chat.Adapter].
func (a *Adapter) Send(reply chat.Reply) {
	switch {
	case reply.To != nil:
		for _, p := range render(reply, nobody) {
			a.sendDirect(reply.To.ID, p)
		}
	case reply.Channel.ID != "":
		for _, p := range a.renderPublic(reply) {
			a.outbox.push(reply.Channel.ID, job{kind: p.kind, run: func(ctx context.Context) {
				if err := a.createMessage(ctx, reply.Channel.ID, p.body); err != nil {
					a.reportUndelivered(reply.Channel, err)
				}
			}})
		}
	default:
		a.log.Error("dropped a reply that names neither a channel nor a user")
	}
}

func (a *Adapter) renderPublic(reply chat.Reply) []post {
	return render(reply, func(call chat.Span) bool {
		if call.Style == chat.Call {
			return a.pings.take(reply.Channel.ID, call.User.ID, time.Now())
		}
		// The role that has the server's id is @everyone.
		return call.Text != guildOf(reply.Channel) && a.pings.takeRole(reply.Channel.ID, call.Text, time.Now())
	})
}

func messagesPath(channelID string) string {
	return "/channels/" + url.PathEscape(channelID) + "/messages"
}

// createMessage posts once, however often the request has to be repeated.
func (a *Adapter) createMessage(ctx context.Context, channelID string, body messageBody) error {
	create := func(body messageBody) error {
		body.Nonce, body.EnforceNonce = rand.Text()[:maxNonce], true
		return a.rest.do(ctx, request{method: http.MethodPost, path: messagesPath(channelID), body: body, file: body.file})
	}
	return a.deliver(body, create, create)
}

// deliver sends a message, if need be without the embeds or the file that the
// bot may not post. The listing of a file that was left out goes by follow.
func (a *Adapter) deliver(body messageBody, send, follow func(messageBody) error) error {
	err := send(body)
	if len(body.Embeds) > 0 && asRefusal(err).code == discordgo.ErrCodeMissingPermissions {
		// It may be only Embed Links that is missing, and the text says it all.
		body.Embeds = body.Embeds[:0]
		if len(body.standIn) == 0 {
			err = send(body)
		} else {
			body.Content = body.standIn[0]
			if err = send(body); err == nil {
				a.followWith(body.standIn[1:], body.Flags, follow)
			}
		}
	}
	if body.file == nil || !refusesFiles(err) {
		return err
	}
	if err := send(body.withFile(nil)); err != nil {
		return err
	}
	a.log.Warn("cannot attach a file: it is too large, or the bot lacks Attach Files", "error", err)
	a.followWith(listing(body.file), body.Flags, follow)
	return nil
}

// followWith sends the rest of a message that has arrived.
func (a *Adapter) followWith(contents []string, flags discordgo.MessageFlags, follow func(messageBody) error) {
	for _, content := range contents {
		next := textBody(content)
		next.Flags = flags
		if err := follow(next); err != nil {
			// The message itself has arrived, and must not be sent another way.
			a.log.Warn("cannot send the rest of a message", "error", err)
			return
		}
	}
}

// shutOut reports whether err means that nothing can be posted in the channel.
func shutOut(err error) bool {
	switch refusal := asRefusal(err); refusal.code {
	case discordgo.ErrCodeUnknownChannel, discordgo.ErrCodeThreadIsLocked, discordgo.ErrCodePerformedOperationOnArchivedThread:
		return true
	case codeBlockedByAutoMod, codeBlockedLink:
		return false
	default:
		return refusal.status == http.StatusForbidden
	}
}

func (a *Adapter) reportUndelivered(channel chat.Channel, err error) {
	if !shutOut(err) {
		a.log.Warn("cannot deliver a message", "channel", channel.ID, "error", err)
		return
	}
	a.log.Warn("cannot post in a channel: it is gone or locked, or the bot lacks View Channel or Send Messages", "channel", channel.ID, "error", err)
	a.sink.Link(chat.Place{Network: Network, Society: channel.Society, Channel: channel.ID}, false)
}

// sendDirect queues a DM. One that cannot be delivered is dropped.
func (a *Adapter) sendDirect(userID string, p post) {
	a.outbox.push("user "+userID, job{kind: p.kind, run: func(ctx context.Context) {
		channelID, err := a.directChannel(ctx, userID)
		if err == nil {
			err = a.createMessage(ctx, channelID, p.body)
		}
		if asRefusal(err).code == discordgo.ErrCodeUnknownChannel {
			a.directChannels.forget(userID)
		}
		if err != nil {
			a.log.Info("cannot deliver a direct message; the user may have closed them", "user", userID, "error", err)
			if p.undelivered != nil {
				p.undelivered()
			}
		}
	}})
}

func (a *Adapter) directChannel(ctx context.Context, userID string) (string, error) {
	if id, ok := a.directChannels.get(userID); ok {
		return id, nil
	}
	body := struct {
		RecipientID string `json:"recipient_id"`
	}{userID}
	var channel channelData
	if err := a.rest.do(ctx, request{method: http.MethodPost, path: "/users/@me/channels", body: body, result: &channel}); err != nil {
		return "", fmt.Errorf("opening the channel: %w", err)
	}
	a.directChannels.put(userID, channel.ID)
	return channel.ID, nil
}
