package discord

import (
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	pingGap = time.Minute
	// watchingFor is how long someone who spoke is taken to be looking.
	watchingFor = 20 * time.Second
	// Across all channels a user gets pingBurst pings, then one each pingRefill.
	pingBurst  = 6
	pingRefill = 2 * time.Minute
)

type presence struct{ channelID, userID string }

// pingBudget decides who may be pinged, so that neither a fast duel nor a
// string of challenges becomes a nuisance.
type pingBudget struct {
	spoke *recent[presence, time.Time]

	mu      sync.Mutex
	pinged  *recent[presence, time.Time]
	overall *recent[string, *rate.Limiter]
}

func newPingBudget() *pingBudget {
	const remembered = 8192
	return &pingBudget{
		spoke:   newRecent[presence, time.Time](remembered),
		pinged:  newRecent[presence, time.Time](remembered),
		overall: newRecent[string, *rate.Limiter](remembered),
	}
}

func (b *pingBudget) noteActivity(channelID, userID string, now time.Time) {
	b.spoke.put(presence{channelID, userID}, now)
}

// take reports whether the user may be pinged now, and if so counts the ping.
func (b *pingBudget) take(channelID, userID string, now time.Time) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	here := presence{channelID, userID}
	if last, before := b.pinged.get(here); before {
		spoke, _ := b.spoke.get(here)
		if now.Sub(last) < pingGap || now.Sub(spoke) < watchingFor {
			return false
		}
	}
	limiter, ok := b.overall.get(userID)
	if !ok {
		limiter = rate.NewLimiter(rate.Every(pingRefill), pingBurst)
	}
	b.overall.put(userID, limiter)
	if !limiter.AllowN(now, 1) {
		return false
	}
	b.pinged.put(here, now)
	return true
}
