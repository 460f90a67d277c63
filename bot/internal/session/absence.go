package session

import (
	"slices"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/store"
)

// dropAbsent lets a challenge lapse if its author has left the channel, and frees the seats of
// others who have. A running duel is not touched: its player may be back before the clock runs out.
func (t *table) dropAbsent() {
	presence, ok := t.network.Adapter.(chat.Presence)
	if !ok || t.match == nil || t.match.started() {
		return
	}
	// From the last seat, since those behind one that is freed move up.
	for _, seat := range slices.Backward(t.match.taken()) {
		m := t.match
		if m == nil || m.Seats[seat].Computer() || !presence.Gone(t.channel, m.Seats[seat].User) {
			continue
		}
		var err error
		if seat == m.Opener || len(m.invited()) > 0 {
			err = t.dismiss(store.Lapsed, seat)
		} else {
			err = t.leaveTable(seat)
		}
		if err != nil {
			t.logFailure(err)
		}
	}
}
