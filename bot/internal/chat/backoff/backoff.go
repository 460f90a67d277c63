// Package backoff spaces out the tries at something that keeps failing.
package backoff

import (
	"math/rand/v2"
	"time"
)

// Backoff gives delays that grow by half each time, from First up to Limit.
type Backoff struct {
	First, Limit time.Duration
	current      time.Duration
}

// Next takes up to half off at random, so that clients which were cut off
// together do not come back together.
func (b *Backoff) Next() time.Duration {
	b.current = min(max(b.First, b.current+b.current/2), b.Limit)
	return b.current - rand.N(b.current/2)
}

// Reset starts over from First.
func (b *Backoff) Reset() { b.current = 0 }
