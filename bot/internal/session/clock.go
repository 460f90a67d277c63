package session

import (
	"cmp"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/lang"
	"duelbot/bot/internal/settings"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

const (
	// warningShare is the part of a turn that is left at its warning: a third.
	warningShare = 3
	// leastResumed lets a player see that a stopped clock runs again.
	leastResumed = 10 * time.Second
	// pausedIdle is the least that a paused duel stands before a challenge may replace it.
	pausedIdle = 24 * time.Hour
	// strandedAfter frees the players of a match whose channel the running bot
	// cannot reach any more.
	strandedAfter = 72 * time.Hour
)

// Clock is the hub's source of time.
type Clock interface {
	Now() time.Time
	// AfterFunc calls f after d, unless stop is called first.
	AfterFunc(d time.Duration, f func()) (stop func() bool)
}

// SystemClock is real time.
type SystemClock struct{}

// Now implements [Clock].
func (SystemClock) Now() time.Time { return time.Now() }

// AfterFunc implements [Clock].
func (SystemClock) AfterFunc(d time.Duration, f func()) func() bool { return time.AfterFunc(d, f).Stop }

// restartClock gives the present wait its whole time. That is also what happens
// after an outage, whose true length the bot cannot know.
func (t *table) restartClock() {
	t.stopClock()
	if t.match == nil {
		return
	}
	t.timer.since = t.clock.Now()
	switch limits := t.inForce.Clock; {
	case t.cutOff:
		t.alarm(strandedAfter, func() error { return t.callOff(phrase("why.stranded", nil)) })
	case t.match.Paused:
	case t.match.objection() != nil:
		wait := max(limits.Call, t.match.ResponseClock, leastObjectionWait)
		t.timer.deadline = t.timer.since.Add(wait)
		t.alarm(wait, t.onceConfirmed(t.escalate))
	case t.match.started() && t.match.TurnClock > 0:
		t.runTurnClock(t.match.allowance())
	case !t.match.started() && limits.Challenge > 0:
		t.timer.deadline = t.timer.since.Add(limits.Challenge)
		t.alarm(limits.Challenge, t.onceConfirmed(t.expire))
	}
}

// unspent is what the present wait has left, apart from any stop for a call or an objection.
func (t *table) unspent() time.Duration {
	switch m := t.match; {
	case m.objection() != nil:
		return m.undo.left
	case t.timer.deadline.IsZero():
		return m.allowance()
	case m.called():
		return min(t.timer.deadline.Sub(m.calledUntil), t.deadline().Sub(t.clock.Now()))
	}
	return t.deadline().Sub(t.clock.Now())
}

// resumeClock goes on with the time that a wait had left, so that stopping it wins none.
func (t *table) resumeClock(left time.Duration) {
	t.restartClock()
	if !t.timer.deadline.IsZero() && t.match.objection() == nil {
		t.runTurnClock(min(max(left, leastResumed), t.match.allowance()))
	}
}

// clockUnder is the channel's time limits, with the turn of rules that have their own.
func (t *table) clockUnder(rules games.Rules) settings.Clock {
	clock := t.inForce.Clock
	if paced, ok := rules.(games.Paced); ok {
		clock.Turn = cmp.Or(paced.TurnClock(), clock.Turn)
	}
	return clock
}

// runTurnClock gives the present wait some time, which begins once any stop for a call has ended.
func (t *table) runTurnClock(left time.Duration) {
	m, since, now := t.match, t.timer.since, t.clock.Now()
	stop := max(0, m.calledUntil.Sub(now))
	t.stopClock()
	t.timer.since, t.timer.deadline = since, now.Add(stop+left)
	switch {
	case m.called():
		t.alarm(stop, t.endCall)
	case m.state.Prompt().Brief, left == 0:
		t.alarm(left, t.onceConfirmed(t.timeout))
	default:
		t.alarm(max(0, left-m.TurnClock/warningShare), t.warn)
	}
}

func (t *table) timeLeft() (left games.Value, ticking bool) {
	return lang.Duration(t.deadline().Sub(t.clock.Now())), !t.timer.deadline.IsZero()
}

// spared starts the wait over if its time is not a person's to lose: the computer is
// only waiting for a worker, or the player is kept from moving.
func (t *table) spared() bool {
	if _, awaited := t.match.awaitedComputer(); !awaited && !t.onHold() {
		return false
	}
	t.match.spent = nil
	t.restartClock()
	return true
}

func (t *table) warn() error {
	if t.spared() {
		return nil
	}
	left, _ := t.timeLeft()
	t.say(t.match, chat.Play, phrase("clock.warning", games.Args{"Who": listOf[games.Call](t.match.state.Prompt().Seats), "Time": left}))
	t.alarm(t.deadline().Sub(t.clock.Now()), t.onceConfirmed(t.timeout))
	return nil
}

func (t *table) timeout() error {
	if t.spared() {
		return nil
	}
	// Nobody can type anything else in place of a timeout, so a game that fails at one is stuck.
	var lapse step
	if crashed := contain(func() { lapse = timedOut(t.match.state) }); crashed != nil {
		t.logCrash(crashed)
		return t.setAside(t.match.ID)
	}
	return t.advance(t.match.clone(), []step{lapse})
}

func timedOut(state games.State) step {
	next, events := state.Timeout()
	return step{Input: store.Input{Kind: store.Timeout, Seat: store.NoSeat}, state: next, events: events}
}

func (t *table) expire() error {
	m := t.match
	if err := t.dismiss(store.Expired, m.Opener); err != nil {
		return err
	}
	now := t.clock.Now()
	t.cooldowns.put(playerKey{scope: m.Channel.Society, id: m.Seats[m.Opener].User.ID}, struct{}{}, now, t.inForce.Clock.Cooldown)
	return nil
}
