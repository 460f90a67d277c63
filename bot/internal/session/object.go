package session

import (
	"errors"
	"slices"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/lang"
	"duelbot/bot/internal/names"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

const (
	// leastObjectionWait is the time to answer an objection where calls stop no clock.
	leastObjectionWait = time.Minute
	// maxFailedObjections is how many of a player's objections in one match may be refused, ignored
	// or withdrawn. Each stops the clock for minutes, whatever the others say.
	maxFailedObjections = 3
)

// objection is the open one, as it will be recorded if it comes to a moderator, or nil.
func (m *match) objection() *store.Ruling {
	if m.undo == nil {
		return nil
	}
	return m.undo.objection
}

// object asks to take back someone else's last action, and holds the duel until that is answered.
func (r *request) object() error {
	seat, err := r.player()
	if err != nil {
		return err
	}
	switch m := r.match; {
	case m.Paused:
		return refuse("paused", nil)
	case m.objection() != nil:
		return refuse("undo_waiting", games.Args{"Who": listOf[games.Seat](m.undo.waiting)})
	case slices.Contains(m.objected, seat):
		// Each objection stops the clock, so repeating one would stall the duel.
		return refuse("objected_already", nil)
	}
	m := r.match.clone()
	aboutToLose := m.state.Prompt().Decisive && m.awaits(r.From)
	wish, err := r.wishUndo(seat, true)
	if refusal, _ := errors.AsType[games.Refusal](err); refusal.ID == "refused.nothing_to_undo" && aboutToLose {
		// The duel is about to end, and only a moderator can go further back.
		return r.call()
	} else if err != nil {
		return err
	}
	if len(wish.waiting) == 0 {
		return r.grant(wish)
	}
	// A cheat could use up the other's objections first, so one to the end of the duel is always heard.
	if count(m.failedObjections, seat) >= maxFailedObjections && !aboutToLose {
		return refuse("too_many_objections", games.Args{"Max": games.Number(maxFailedObjections)})
	}
	wish.objection, wish.left = r.objectionBy(seat, r.clock.Now(), r.reason()), r.unspent()
	m.undo, m.objected, m.failedObjections = wish, append(slices.Clip(m.objected), seat), append(slices.Clip(m.failedObjections), seat)
	if err := r.save(m); err != nil {
		return err
	}
	r.restartClock()
	r.postRequest(chat.Play)
	return nil
}

func count(seats []games.Seat, seat games.Seat) (n int) {
	for _, s := range seats {
		if s == seat {
			n++
		}
	}
	return n
}

// noteContest tells a moderator who comes later that a duel ran out while its loser's objection stood unanswered.
func (t *table) noteContest(before, ended *match, by store.InputKind) {
	if by != store.Timeout || !ended.Counts() || !before.state.Prompt().Decisive {
		return
	}
	if loser := before.state.Prompt().Seats[0]; slices.Contains(before.objected, loser) {
		t.say(ended, chat.Play, phrase("verdict.contested", games.Args{"Who": loser, "ID": games.Number(ended.ID)}))
	}
}

// objectionBy is the record of an objection in the table's duel.
func (t *table) objectionBy(seat games.Seat, at time.Time, reason string) *store.Ruling {
	s := t.match.Seats[seat]
	return &store.Ruling{
		At: at, Channel: t.channel, Kind: store.ObjectRuling, ByID: s.User.ID, ByName: names.Display(s.User.Name), Subject: s.Short, Reason: reason,
	}
}

// escalate hands an objection that was declined or ignored to the moderators.
func (t *table) escalate() error {
	m, objection := t.match.clone(), *t.match.objection()
	by, left, stop := m.undo.by, m.undo.left, t.inForce.Clock.Call
	if m.undo = nil; stop > 0 {
		m.calledUntil = t.clock.Now().Add(stop)
	}
	if err := t.save(m, objection); err != nil {
		return err
	}
	t.resumeClock(left)
	words := []games.Value{phrase("object.called", games.Args{"Who": games.FullName(by), "Moderators": t.moderators()})}
	if _, ticking := t.timeLeft(); ticking && stop > 0 {
		words = append(words, phrase("call.clock", games.Args{"Time": lang.Duration(stop)}))
	}
	t.say(m, chat.Play, withReason(objection.Reason, words...))
	return nil
}
