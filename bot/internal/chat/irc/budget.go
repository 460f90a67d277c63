package irc

import (
	"slices"
	"time"
)

// maxConnections stays under the 10 an hour at which InspIRCd's connectban bans an address
// for six hours, and leaves one over for a restart or a check.
const maxConnections = 8

// connectionGaps is the least time from one connection to the next, in 3600ths of the period,
// by how many have been made in it. A short outage thus ends soon, and a long one has tries left.
var connectionGaps = [maxConnections]time.Duration{0, 0, 2, 10, 60, 240, 600, 900}

// budget limits the connections that a server accepts from the bot. Those that it refuses cost nothing.
type budget struct {
	period time.Duration
	spent  []time.Time
}

func (b *budget) spend(at time.Time) { b.spent = append(b.spent, at) }

// wait is how long it is until the next connection may be made.
func (b *budget) wait(now time.Time) time.Duration {
	b.spent = slices.DeleteFunc(b.spent, func(at time.Time) bool { return now.Sub(at) >= b.period })
	switch count := len(b.spent); {
	case count == 0:
		return 0
	case count >= maxConnections:
		return b.spent[count-maxConnections].Add(b.period).Sub(now)
	default:
		return max(0, b.spent[count-1].Add(b.period/3600*connectionGaps[count]).Sub(now))
	}
}
