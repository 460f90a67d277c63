package session

import (
	"fmt"
	"slices"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// step is an input and what came of it.
type step struct {
	store.Input
	state  games.State
	events []games.Event
	// notices announce what is not the game's to narrate.
	notices []games.Value
}

// advance stores steps of m, a clone of the table's match, and only then
// announces them.
func (t *table) advance(m *match, steps []step, rulings ...store.Ruling) error {
	before := t.match
	inputs, err := t.record(m, steps)
	if err != nil {
		return err
	}
	// What the channel does not hear of must change nothing that it can see.
	if m.hidden() && !slices.ContainsFunc(inputs, func(in store.Input) bool { return !in.Silent() }) {
		m.silent += len(inputs)
	} else {
		m.silent, m.undo = 0, nil
		// There is a new action to object to, except for whoever took it.
		m.objected = slices.DeleteFunc(slices.Clone(m.objected), func(seat games.Seat) bool { return seat != steps[0].Seat })
	}

	newWait := !before.started() || before.state.Prompt().Number != m.state.Prompt().Number || steps[0].Kind == store.Undo
	if newWait || len(m.objected) == 0 {
		m.objected = nil
	}

	outcome, over := m.outcome()
	var paid payment
	switch {
	case over:
		m.Ending, m.Winner = outcome.Ending, outcome.Winner
		paid, err = t.end(m, inputs, rulings...)
	case before.started() && rulings == nil && m.requests().Equal(before.Requests):
		err = t.store.AddInputs(m.ID, inputs)
	default:
		m.ID, err = t.store.Save(t.change(m, inputs, rulings))
	}
	if err != nil {
		return err
	}

	if !over {
		t.playOn(m, newWait, rulings != nil)
	}
	t.announce(m, steps)
	if over {
		t.announceResult(m, outcome.Why, paid)
		t.noteContest(before, m, steps[0].Kind)
	}
	return nil
}

// playOn gives the table a match that has been stored, and sets the clock for it.
func (t *table) playOn(m *match, newWait, ruled bool) {
	before := t.match
	if ruled {
		m.spent = nil
	} else if newWait && before.started() {
		m.charge(before.state.Prompt(), before.allowance()-t.unspent())
	}
	t.match = m
	if newWait {
		t.restartClock()
	} else if before.objection() != nil && m.objection() == nil {
		t.resumeClock(before.undo.left)
	}
}

// change is m with its new inputs, and the rulings that came before them.
func (t *table) change(m *match, inputs []store.Input, rulings []store.Ruling) store.Change {
	for i := range rulings {
		rulings[i].Inputs = m.inputs - len(inputs)
	}
	m.Requests = m.requests()
	return store.Change{Match: m.Match, Inputs: inputs, Rulings: rulings}
}

// save stores a change that gave the game no input, and gives m to the table.
func (t *table) save(m *match, rulings ...store.Ruling) (err error) {
	if m.ID, err = t.store.Save(t.change(m, nil, rulings)); err == nil {
		t.match = m
	}
	return err
}

// record moves m through steps, and returns them as the store keeps them.
func (t *table) record(m *match, steps []step) ([]store.Input, error) {
	inputs := make([]store.Input, len(steps))
	for i, s := range steps {
		var err error
		if s.Events, err = store.EncodeEvents(s.events); err != nil {
			return nil, fmt.Errorf("encode events: %w", err)
		}
		if s.Snapshot, err = s.state.Snapshot(); err != nil {
			return nil, fmt.Errorf("encode a snapshot: %w", err)
		}
		prompt := s.state.Prompt()
		s.Seq, s.At = m.inputs, t.clock.Now()
		s.Prompt, s.Turn, s.Brief, s.Interim = prompt.Number, prompt.Turn, prompt.Brief, prompt.Interim
		inputs[i] = s.Input
		m.inputs++
		m.state = s.state
	}
	return inputs, nil
}

// announce is the one exit for a game's events, where secrets part from the rest.
func (t *table) announce(m *match, steps []step) {
	var events []games.Event
	said := len(t.replies)
	for _, s := range steps {
		for _, notice := range s.notices {
			t.say(m, chat.Play, notice)
		}
		events = append(events, s.events...)
	}
	public, secrets := games.Separate(events, len(m.Seats))
	for _, line := range m.rules.Narrate(public) {
		t.say(m, chat.Play, line)
	}
	if len(t.replies) > said {
		t.addBoard(m, &t.replies[len(t.replies)-1])
	}
	for seat, own := range secrets {
		if m.Seats[seat].Computer() {
			continue
		}
		for i, line := range m.rules.Narrate(own) {
			// Secrets come unasked, perhaps days after the player last looked.
			if i == 0 && !t.network.Local {
				t.tell(m, m.Seats[seat].User, chat.Play, games.Words(t.channelLabel(), line))
			} else {
				t.tell(m, m.Seats[seat].User, chat.Play, line)
			}
		}
	}
}
