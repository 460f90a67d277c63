package discord

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"duelbot/bot/internal/chat/backoff"
)

const longestReconnectPause = 2 * time.Minute

var errBadToken = errors.New("the token was refused: reset it on the Bot page of the developer portal and put the new one in discord.token")

// gatewayInfo says where to connect, and with how many shards.
type gatewayInfo struct {
	URL    string `json:"url"`
	Shards int    `json:"shards"`
	Limit  struct {
		Total          int   `json:"total"`
		Remaining      int   `json:"remaining"`
		ResetAfter     int64 `json:"reset_after"`
		MaxConcurrency int   `json:"max_concurrency"`
	} `json:"session_start_limit"`
}

// quotaDelay is how long Discord itself says that logins are used up for.
func (g gatewayInfo) quotaDelay() time.Duration {
	if g.Limit.Total == 0 || g.Limit.Remaining >= g.Shards {
		return 0
	}
	return time.Duration(g.Limit.ResetAfter) * time.Millisecond
}

// startDelay makes the shards log in by order of their ids at first, as Discord asks.
func (g gatewayInfo) startDelay(shard int, window time.Duration) time.Duration {
	return time.Duration(shard/max(g.Limit.MaxConcurrency, 1)) * window
}

// findGateway asks once. A proxy may serve only the plain route, which means one shard.
func (a *Adapter) findGateway(ctx context.Context) (gatewayInfo, error) {
	var err error
	for _, path := range []string{"/gateway/bot", "/gateway"} {
		var info gatewayInfo
		err = a.rest.try(ctx, request{method: http.MethodGet, path: path, result: &info})
		if err == nil && info.URL == "" {
			err = errors.New("the answer has no url")
		}
		if err == nil {
			info.Shards = max(info.Shards, 1)
			return info, nil
		}
	}
	return gatewayInfo{}, fmt.Errorf("asking for the gateway: %w", err)
}

// awaitGateway asks until there is a gateway that admits a login, or ctx ends.
func (a *Adapter) awaitGateway(ctx context.Context) (gatewayInfo, bool) {
	pauses := a.reconnectPauses()
	for {
		info, err := a.findGateway(ctx)
		if ctx.Err() != nil {
			return info, false
		}
		if err == nil {
			if info.quotaDelay() > 0 {
				a.log.Warn("Discord's daily logins are used up", "wait", info.quotaDelay())
			}
			return info, sleep(ctx, info.quotaDelay())
		}
		pause := pauses.Next()
		a.log.Warn("cannot reach Discord", "error", err, "retry_in", pause)
		sleep(ctx, pause)
	}
}

func (a *Adapter) reconnectPauses() *backoff.Backoff {
	return &backoff.Backoff{First: a.timing.reconnect, Limit: longestReconnectPause}
}

func (a *Adapter) intents() discordgo.Intent {
	intents := discordgo.IntentGuilds | discordgo.IntentGuildMessages | discordgo.IntentDirectMessages
	if a.messageContent {
		intents |= discordgo.IntentMessageContent
	}
	return intents
}

func socketURL(gateway string) string {
	return strings.TrimSuffix(gateway, "/") + "/?v=" + apiVersion + "&encoding=json"
}

// The gateway's close codes that change what happens next.
const (
	closeUnknownError      = 4000
	closeNotAuthenticated  = 4003
	closeBadToken          = 4004
	closeBadSequence       = 4007
	closeSessionTimedOut   = 4009
	closeBadShard          = 4010
	closeShardingRequired  = 4011
	closeBadVersion        = 4012
	closeBadIntents        = 4013
	closeDisallowedIntents = 4014
)

// fatalClose returns advice if err is a close that no reconnection can mend.
func fatalClose(err error) error {
	closed, ok := errors.AsType[*websocket.CloseError](err)
	if !ok {
		return nil
	}
	var advice error
	switch closed.Code {
	case closeBadToken:
		advice = errBadToken
	case closeBadShard, closeShardingRequired:
		advice = errors.New("the number of shards was refused: restart the bot to get a new one, and see that any api_url serves /gateway/bot")
	case closeBadVersion, closeBadIntents:
		advice = errors.New("this version of the bot's protocol was refused: upgrade the bot")
	case closeDisallowedIntents:
		advice = errors.New("the bot may not read messages: turn on Message Content Intent on the Bot page of the developer portal, " +
			"or set `message_content: false` to play by slash commands and buttons")
	default:
		return nil
	}
	return fmt.Errorf("gateway close code %d: %w", closed.Code, advice)
}

// endsSession reports whether err rules out resuming.
func endsSession(err error) bool {
	return errors.Is(err, errSessionInvalid) ||
		websocket.IsCloseError(err, closeNotAuthenticated, closeBadSequence, closeSessionTimedOut)
}

// closedByDiscord reports whether err is one of Discord's own close codes, and so no fault of the network.
func closedByDiscord(err error) bool {
	closed, ok := errors.AsType[*websocket.CloseError](err)
	return ok && closed.Code >= closeUnknownError
}
