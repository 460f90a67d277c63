package discord

import (
	"context"
	"time"
)

// loginTurns keeps logins within Discord's max_concurrency. Shards whose ids leave
// the same remainder share a turn, which holds the time from which it may be used.
type loginTurns []chan time.Time

func newLoginTurns(concurrency int) loginTurns {
	turns := make(loginTurns, max(concurrency, 1))
	for i := range turns {
		turns[i] = make(chan time.Time, 1)
		turns[i] <- time.Time{}
	}
	return turns
}

// take waits until a shard may log in. Unless ctx has ended, the shard then has to call pass.
func (t loginTurns) take(ctx context.Context, shard int) bool {
	select {
	case from := <-t[shard%len(t)]:
		return sleep(ctx, time.Until(from))
	case <-ctx.Done():
		return false
	}
}

// pass lets the next shard log in after a pause.
func (t loginTurns) pass(shard int, pause time.Duration) { t[shard%len(t)] <- time.Now().Add(pause) }
