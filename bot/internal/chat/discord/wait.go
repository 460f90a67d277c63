package discord

import (
	"context"
	"math/rand/v2"
	"time"
)

// sleep waits for d and reports whether ctx is still alive.
func sleep(ctx context.Context, d time.Duration) bool {
	if d > 0 {
		timer := time.NewTimer(d)
		defer timer.Stop()
		select {
		case <-timer.C:
		case <-ctx.Done():
		}
	}
	return ctx.Err() == nil
}

// doubled returns first doubled the given number of times, up to limit.
func doubled(first time.Duration, times int, limit time.Duration) time.Duration {
	return min(first<<min(times, 20), limit)
}

// jittered takes up to half off d, so that those who failed together do not
// retry together.
func jittered(d time.Duration) time.Duration {
	return d - rand.N(d/2+1)
}
