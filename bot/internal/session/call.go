package session

import (
	"slices"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/lang"
	"duelbot/bot/internal/names"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// maxCalled is how many moderators one call names.
const maxCalled = 5

// call asks for a moderator and stops the clock for a while. Each player has one call in a duel.
func (r *request) call() error {
	seat, err := r.player()
	if err != nil {
		return err
	}
	m := r.match.clone()
	call := r.ruling(store.CallRuling)
	call.Subject = m.Seats[seat].Short
	switch calls, err := r.rulingsLike(call); {
	case err != nil:
		return err
	case calls > 0:
		return refuse("called_already", nil)
	}

	left, stop := r.unspent(), r.inForce.Clock.Call
	if stop > 0 {
		m.calledUntil = call.At.Add(stop)
	}
	if err := r.save(m, call); err != nil {
		return err
	}
	words := []games.Value{phrase("call.made", games.Args{"Who": games.FullName(seat), "Moderators": r.moderators()})}
	if _, ticking := r.timeLeft(); ticking && stop > 0 && m.objection() == nil {
		r.runTurnClock(left)
		words = append(words, phrase("call.clock", games.Args{"Time": lang.Duration(stop)}))
	}
	r.say(m, chat.Play, withReason(call.Reason, words...))
	return nil
}

// endCall lets the clock run again when no moderator has come. Whoever is to move may have looked
// away meanwhile, so they are told, and get at least the time that follows a warning.
func (t *table) endCall() error {
	m := t.match.clone()
	least := m.TurnClock / warningShare
	if m.state.Prompt().Brief {
		least = m.ResponseClock
	}
	left := max(t.unspent(), least)
	m.calledUntil = time.Time{}
	if err := t.save(m); err != nil {
		return err
	}
	if left > least {
		t.runTurnClock(left)
	} else {
		// This message is the warning.
		t.timer.deadline = t.clock.Now().Add(left)
		t.alarm(left, t.onceConfirmed(t.timeout))
	}
	t.say(m, chat.Play, phrase("call.over", games.Args{"Who": listOf[games.Call](m.state.Prompt().Seats), "Time": lang.Duration(left)}))
	return nil
}

// rulingsLike counts the match's rulings of the same kind and subject as one.
func (t *table) rulingsLike(like store.Ruling) (int, error) {
	rulings, err := t.store.Rulings(t.match.ID)
	return len(slices.DeleteFunc(rulings, func(old store.Ruling) bool { return old.Kind != like.Kind || old.Subject != like.Subject })), err
}

// moderators calls on the moderator role, or else on a few moderators who are not playing.
func (t *table) moderators() games.Value {
	if role := t.inForce.ModeratorRole; role != "" {
		return lang.Span{Text: games.Text(role), Style: chat.RoleCall}
	}
	var called games.List
	if roster, ok := t.network.Adapter.(chat.Roster); ok {
		for _, user := range roster.Moderators(t.channel) {
			if _, seated := t.match.seatOf(user); !seated && len(called) < maxCalled {
				called = append(called, lang.Span{Text: games.Text(names.Display(user.Name)), Style: chat.Call, User: &user})
			}
		}
	}
	if called == nil {
		return phrase("call.nobody", nil)
	}
	return called
}
