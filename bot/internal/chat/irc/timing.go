package irc

import (
	"math/rand/v2"
	"time"
)

// timing holds every delay, so that tests can shorten them.
type timing struct {
	// ping is the time between two pings and the time allowed for an answer, so
	// a dead link is noticed within twice that.
	ping time.Duration
	// tick is how often retries that are due are looked for.
	tick time.Duration
	// answer is how long a JOIN or WHOIS may go unanswered.
	answer time.Duration
	// stable is how long something has to work for its past failures to be forgotten.
	stable time.Duration
	// flush and goodbye bound the delivery of the queue and the QUIT on shutdown.
	flush, goodbye time.Duration

	reconnect, rejoin, unmute backoff
}

var defaultTiming = timing{
	ping:      30 * time.Second,
	tick:      500 * time.Millisecond,
	answer:    30 * time.Second,
	stable:    time.Minute,
	flush:     3 * time.Second,
	goodbye:   time.Second,
	reconnect: backoff{first: 500 * time.Millisecond, limit: 2 * time.Minute},
	rejoin:    backoff{first: time.Second, limit: 5 * time.Minute},
	unmute:    backoff{first: 30 * time.Second, limit: 5 * time.Minute},
}

// backoff gives delays that grow by half each time, up to a limit.
type backoff struct {
	first, limit time.Duration
	current      time.Duration
}

// next takes up to half off at random, so that clients which were cut off
// together do not come back together.
func (b *backoff) next() time.Duration {
	b.current = min(max(b.first, b.current+b.current/2), b.limit)
	return b.current - rand.N(b.current/2)
}

func (b *backoff) reset() { b.current = 0 }
