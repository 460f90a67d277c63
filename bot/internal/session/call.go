package session

import (
	"slices"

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

	stopped := max(0, m.calledUntil.Sub(call.At))
	m.calledUntil = call.At.Add(r.inForce.Clock.Call)
	if err := r.save(m, call); err != nil {
		return err
	}
	words := []games.Value{phrase("call.made", games.Args{"Who": games.FullName(seat), "Moderators": r.moderators()})}
	if _, ticking := r.timeLeft(); ticking && r.inForce.Clock.Call > 0 && m.objection() == nil {
		r.runTurnClock(r.timer.deadline.Add(r.inForce.Clock.Call - stopped))
		words = append(words, phrase("call.clock", games.Args{"Time": lang.Duration(r.inForce.Clock.Call)}))
	}
	r.say(m, chat.Play, withReason(call.Reason, words...))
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
