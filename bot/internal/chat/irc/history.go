package irc

import (
	"time"

	"github.com/ergochat/irc-go/ircmsg"
)

// predatesArrival catches history that comes outside a batch. In private, ch is nil.
func (c *connection) predatesArrival(said time.Time, ch *channel) bool {
	arrival := c.welcomeTime
	if ch != nil && !ch.joinTime.IsZero() {
		arrival = ch.joinTime
	}
	return !said.IsZero() && said.Before(arrival)
}

// isRepeat reports whether the message has come before.
func (c *connection) isRepeat(m ircmsg.Message) bool {
	// One message to several targets has one id.
	tagged, id := m.GetTag("msgid")
	return tagged && !c.seen.add(id+" "+m.Params[0])
}

// serverTime is zero for a line without a valid time tag.
func serverTime(m ircmsg.Message) time.Time {
	if tagged, value := m.GetTag("time"); tagged {
		if stamp, err := time.Parse(time.RFC3339, value); err == nil {
			return stamp
		}
	}
	return time.Time{}
}

const recentIDsKept = 1024

// recentIDs remembers at least the last recentIDsKept message ids.
type recentIDs struct {
	newer, older map[string]bool
}

// add reports whether id is new.
func (r *recentIDs) add(id string) bool {
	if r.newer[id] || r.older[id] {
		return false
	}
	if r.newer == nil || len(r.newer) == recentIDsKept {
		r.newer, r.older = make(map[string]bool, recentIDsKept), r.newer
	}
	r.newer[id] = true
	return true
}
