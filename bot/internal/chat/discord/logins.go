package discord

import (
	"log/slog"
	"slices"
	"sync"
	"time"
)

// IdentifyLog remembers logins across restarts. Discord resets the token of a
// bot that logs in 1000 times in a day, which a crash loop would do.
type IdentifyLog interface {
	NoteLogin(at time.Time) error
	// LoginsSince is asked about the last 24 hours at most.
	LoginsSince(t time.Time) ([]time.Time, error)
}

const (
	day = 24 * time.Hour

	freeLoginsPerHour = 10 // for each shard
	freeLoginsPerDay  = 400
	firstLoginGap     = 5 * time.Second
	longestLoginGap   = 10 * time.Minute
)

// loginBudget spaces out logins once there have been too many.
type loginBudget struct {
	store IdentifyLog
	log   *slog.Logger

	mu     sync.Mutex
	shards int
	times  []time.Time
}

// load reads the logins of earlier runs. A failing store only costs that memory.
func (b *loginBudget) load(shards int, now time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.shards = shards
	if b.store == nil {
		return
	}
	times, err := b.store.LoginsSince(now.Add(-day))
	if err != nil {
		b.log.Warn("cannot read earlier logins", "error", err)
	}
	// A clock that was set back must not lock the bot out.
	b.times = slices.DeleteFunc(slices.Clone(times), now.Before)
}

// delay returns how long the next login has to wait.
func (b *loginBudget) delay(now time.Time) time.Duration {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.times = slices.DeleteFunc(b.times, func(at time.Time) bool { return now.Sub(at) > day })
	excess := -freeLoginsPerHour * b.shards
	for _, at := range b.times {
		if now.Sub(at) < time.Hour {
			excess++
		}
	}
	var gap time.Duration
	switch {
	case len(b.times) >= freeLoginsPerDay:
		gap = longestLoginGap
	case excess >= 0:
		gap = min(firstLoginGap<<min(excess, 20), longestLoginGap)
	default:
		return 0
	}
	return max(0, gap-now.Sub(slices.MaxFunc(b.times, time.Time.Compare)))
}

func (b *loginBudget) note(now time.Time) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.times = append(b.times, now)
	if b.store == nil {
		return
	}
	if err := b.store.NoteLogin(now); err != nil {
		b.log.Warn("cannot record a login", "error", err)
	}
}
