package session

import (
	"time"

	"duelbot/bot/internal/chat"
)

// timer is a table's one alarm.
type timer struct {
	// since is when the present wait began, and deadline is zero if it has no end.
	since, deadline time.Time
	// ring is what the alarm does when it is due.
	due  time.Time
	ring func() error
	stop func() bool
	// justSet says that the running job has set the alarm.
	justSet bool
	// delivery, if set, has yet to be added to deadline and due.
	delivery *delivery
	// generation tells an alarm that rang just as it was replaced from the current one.
	generation int
}

func (t *table) stopClock() {
	if t.timer.stop != nil {
		t.timer.stop()
	}
	t.timer = timer{generation: t.timer.generation + 1}
}

// deadline is when the present wait ends, as far as is known now.
func (t *table) deadline() time.Time { return t.timer.deadline.Add(t.timer.delivery.delay()) }

// alarm runs ring as a job of the table, d after the running job's announcements have arrived.
// If that fails, the wait starts over.
func (t *table) alarm(d time.Duration, ring func() error) {
	t.timer.due, t.timer.ring, t.timer.justSet = t.clock.Now().Add(d), ring, true
	t.timer.stop = t.clock.AfterFunc(d, t.whileCurrent((*table).ringIfDue))
}

// whileCurrent returns a function for another goroutine to call, which runs a job unless the clock has been set anew by then.
func (t *table) whileCurrent(run func(*table)) func() {
	generation := t.timer.generation
	return func() {
		t.later(func(t *table) {
			if generation == t.timer.generation {
				run(t)
			}
		})
	}
}

// ringIfDue first gives back the time that the announcements took.
func (t *table) ringIfDue() {
	if t.timer.delivery.await(t.whileCurrent((*table).ringIfDue)) {
		return
	}
	if delay := t.timer.delivery.delay(); delay > 0 {
		t.timer.deadline, t.timer.due = t.timer.deadline.Add(delay), t.timer.due.Add(delay)
		if t.match.called() {
			t.match.calledUntil = t.match.calledUntil.Add(delay)
		}
	}
	t.timer.delivery = nil
	if early := t.timer.due.Sub(t.clock.Now()); early > 0 {
		t.timer.stop = t.clock.AfterFunc(early, t.whileCurrent((*table).ringIfDue))
		return
	}
	t.runAlarm(t.timer.ring)
}

func (t *table) runAlarm(ring func() error) {
	if err := ring(); err != nil {
		t.logFailure(err)
		t.restartClock()
	}
}

// onceConfirmed puts off the end of a wait until the link is known to have been alive since its
// deadline. A move that was made in time, and held up on its way, then comes first.
func (t *table) onceConfirmed(end func() error) func() error {
	confirmer, stalls := t.network.Adapter.(chat.Confirmer)
	if !stalls {
		return end
	}
	return func() error {
		confirmer.Confirm(t.channel, t.whileCurrent(func(t *table) { t.runAlarm(end) }))
		return nil
	}
}
