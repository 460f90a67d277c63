package session

import (
	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/lang"
	"duelbot/games"
)

// summary is who plays what, and the state line.
func (t *table) summary(m *match) games.Phrase {
	return phrase("summary_line", games.Args{"Players": m.versus(), "Kind": t.kindOf(m), "State": m.state.Status()})
}

func (r *request) status() error {
	if r.match != nil {
		var lead games.Value
		if r.direct && !r.network.Local {
			lead = r.channelLabel()
		}
		r.postStatus(chat.Answer, lead)
		return nil
	}
	last, found, err := r.store.LastDuel(r.Channel)
	if err != nil {
		return err
	}
	// The last result is here for whoever missed the verdict.
	m, parts := &match{Match: last}, []games.Value{phrase("status.none", nil)}
	if found {
		parts = append(parts, phrase("status.last", games.Args{"Duel": r.historyRow(m)}))
	}
	r.say(m, chat.Answer, games.Words(parts...))
	return nil
}

// postStatus shows the table's match, after a lead-in if there is one.
func (t *table) postStatus(kind chat.Kind, lead games.Value) {
	m := t.match
	var words []games.Value
	if lead != nil {
		words = append(words, lead)
	}
	if !m.started() {
		t.postChallenge(kind, games.Words(append(words, t.headline(m, ""))...))
		return
	}
	parts := []games.Value{games.Words(append(words, t.summary(m))...)}
	number := phrase("status.turn", games.Args{"ID": games.Number(m.ID), "Turn": m.turn()})
	if m.turn() == 0 {
		number.ID = "status.duel"
	}
	parts = append(parts, number)
	if m.Paused {
		parts = append(parts, phrase("status.paused", nil))
	}
	left, ticking := t.timeLeft()
	if stop := m.calledUntil.Sub(t.clock.Now()); stop > 0 {
		parts = append(parts, phrase("status.called", games.Args{"Time": lang.Duration(stop)}))
		left = lang.Duration(t.unspent())
	}
	if ticking {
		parts = append(parts, phrase("clock.left", games.Args{"Time": left}))
	}
	t.addBoard(m, t.say(m, kind, games.Parts(parts...)))
	if m.undo != nil {
		t.postRequest(kind)
	}
}
