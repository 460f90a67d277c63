package session

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

// playerKey is a player within a network or a society.
type playerKey struct {
	scope, id string
}

// expiring is a map whose entries lapse. Its zero value is ready, and it is safe
// for concurrent use.
type expiring[K comparable, V any] struct {
	mu      sync.Mutex
	entries map[K]expiringEntry[V]
	// sweepAt is the size at which lapsed entries are next cleared out.
	sweepAt int
}

type expiringEntry[V any] struct {
	value V
	until time.Time
}

func (e *expiring[K, V]) get(key K, now time.Time) (value V, until time.Time, found bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	entry := e.entries[key]
	return entry.value, entry.until, entry.until.After(now)
}

func (e *expiring[K, V]) put(key K, value V, now time.Time, lasting time.Duration) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.entries == nil {
		e.entries = map[K]expiringEntry[V]{}
	}
	if len(e.entries) >= e.sweepAt {
		maps.DeleteFunc(e.entries, func(_ K, entry expiringEntry[V]) bool { return !entry.until.After(now) })
		e.sweepAt = 2*len(e.entries) + 64
	}
	e.entries[key] = expiringEntry[V]{value: value, until: now.Add(lasting)}
}

func (e *expiring[K, V]) remove(key K) {
	e.mu.Lock()
	defer e.mu.Unlock()
	delete(e.entries, key)
}

// limiter keeps one player from filling the send queue.
type limiter struct {
	perMinute int

	mu      sync.Mutex
	players expiring[playerKey, *allowance]
}

type allowance struct {
	bucket *rate.Limiter
	warned bool
}

// admit spends one of a player's commands. A player who has none left is warned
// once, and again only after a whole minute's rest, which also fills the bucket.
func (l *limiter) admit(player playerKey, now time.Time) (admitted, warn bool) {
	if l.perMinute == 0 {
		return true, false
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	a, _, found := l.players.get(player, now)
	if !found {
		a = &allowance{bucket: rate.NewLimiter(rate.Every(time.Minute/time.Duration(l.perMinute)), l.perMinute)}
	}
	l.players.put(player, a, now, time.Minute)
	if a.bucket.AllowN(now, 1) {
		return true, false
	}
	warn, a.warned = !a.warned, true
	return false, warn
}
