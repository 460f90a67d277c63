package irc

import (
	"time"

	"duelbot/bot/internal/chat/backoff"
)

// timing holds every delay, so that tests can shorten them.
type timing struct {
	// ping is how long a link may be idle before the bot tests it.
	ping time.Duration
	// silence is how long the bot waits for a server that owes it an answer.
	silence time.Duration
	// receipt is how long a line may go unacknowledged before the bot sends a PING after it.
	receipt time.Duration
	// bounce is how long the recipient's own server gets to refuse a private line.
	bounce time.Duration
	// pause is the wait after a server has said "too fast" without saying for how long.
	pause time.Duration
	// tick is how often retries that are due are looked for.
	tick time.Duration
	// answer is the time between two tries at a JOIN or a nick, and the time allowed for a WHOIS.
	answer time.Duration
	// services is how long SASL or NickServ may take to answer.
	services time.Duration
	// stable is how long something has to work for its past failures to be forgotten.
	stable time.Duration
	// flush and goodbye bound the delivery of the queue and the QUIT on shutdown.
	flush, goodbye time.Duration
	// budget is the period in which the bot makes at most [maxConnections].
	budget time.Duration
	// check is the time for a whole check, plus checkChannel for each channel.
	check, checkChannel time.Duration

	reconnect, rejoin, unmute, login backoff.Backoff
}

var defaultTiming = timing{
	ping:         20 * time.Second,
	silence:      40 * time.Second,
	receipt:      5 * time.Second,
	bounce:       time.Second,
	pause:        15 * time.Second,
	tick:         500 * time.Millisecond,
	answer:       30 * time.Second,
	services:     10 * time.Second,
	stable:       time.Minute,
	flush:        3 * time.Second,
	goodbye:      time.Second,
	budget:       time.Hour,
	check:        45 * time.Second,
	checkChannel: 8 * time.Second,
	reconnect:    backoff.Backoff{First: 500 * time.Millisecond, Limit: 2 * time.Minute},
	rejoin:       backoff.Backoff{First: time.Second, Limit: 5 * time.Minute},
	unmute:       backoff.Backoff{First: 30 * time.Second, Limit: 5 * time.Minute},
	login:        backoff.Backoff{First: 15 * time.Second, Limit: 5 * time.Minute},
}
