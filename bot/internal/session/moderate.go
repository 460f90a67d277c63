package session

import (
	"cmp"
	"strings"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/names"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// ruling starts the record of what the sender decides.
func (r *request) ruling(kind store.RulingKind) store.Ruling {
	return store.Ruling{At: r.clock.Now(), Channel: r.Channel, Kind: kind, ByID: r.From.ID, ByName: names.Display(r.From.Name), Reason: r.reason()}
}

// announcement says who ruled what, and why, in the usual words for that kind of ruling.
func announcement(ruling store.Ruling, args games.Args) games.Value {
	return ruled(ruling, phrase("ruling."+string(ruling.Kind), args))
}

func ruled(ruling store.Ruling, what games.Value) games.Value {
	return withReason(ruling.Reason, phrase("ruling.by", games.Args{"By": games.Text(ruling.ByName), "What": what}))
}

// withReason ends some sentences with the reason that was given, if any.
func withReason(reason string, words ...games.Value) games.Value {
	if reason != "" {
		words = append(words, phrase("ruling.reason", games.Args{"Reason": games.Text(reason)}))
	}
	return games.Words(words...)
}

// impartial refuses a moderator who plays in the match.
func (r *request) impartial(m store.Match) error {
	if m.Includes(r.From) {
		return refuse("own_duel", nil)
	}
	return nil
}

// duelToRule returns a clone of the running duel, if the sender may rule on it.
func (r *request) duelToRule() (*match, error) {
	if r.match == nil || !r.match.started() {
		return nil, refuse("no_duel", nil)
	}
	return r.match.clone(), r.impartial(r.match.Match)
}

func (r *request) pause() error  { return r.setPaused(store.PauseRuling) }
func (r *request) resume() error { return r.setPaused(store.ResumeRuling) }

func (r *request) setPaused(kind store.RulingKind) error {
	m, err := r.duelToRule()
	if err != nil {
		return err
	}
	pausing := kind == store.PauseRuling
	switch {
	case pausing && m.Paused:
		return refuse("paused", nil)
	case !pausing && !m.Paused && !m.called():
		return refuse("not_paused", nil)
	}
	ruling := r.ruling(kind)
	m.Paused, m.calledUntil, m.undo, m.spent = pausing, time.Time{}, nil, nil
	if err := r.save(m, ruling); err != nil {
		return err
	}
	r.restartClock()
	r.say(m, chat.Play, announcement(ruling, nil))
	if !pausing {
		r.postStatus(chat.Play, nil)
	}
	return nil
}

func (r *request) remove() error {
	m, err := r.duelToRule()
	if err != nil {
		return err
	}
	seat, err := r.takeSeat(m)
	if err != nil {
		return err
	}
	if !m.state.Playing(seat) {
		return refuse("already_out", games.Args{"Who": seat})
	}
	if err := cmp.Or(r.checkOneSeat(m), r.checkReason()); err != nil {
		return err
	}
	state, events, err := m.state.Remove(seat)
	if err != nil {
		return r.fromGame(err)
	}
	return r.ruleOnSeat(m, seat, r.ruling(store.RemoveRuling), step{state: state, events: events})
}

// checkOneSeat refuses a ruling on one player that goes straight on to name another, as in "Ana e Bia".
// "Ana, Bia left" has a reason.
func (r *request) checkOneSeat(m *match) error {
	joint, rest := cutJoint(r.args)
	next, err := r.matchName(rest, recordsOf(m.game))
	if err == nil && those(next.fits, person.seated) != nil && (joint == andJoint || strings.Trim(next.rest, " .!") == "") {
		return refuse("one_player", games.Args{"Help": r.explanation()})
	}
	return err
}

// ruleOnSeat stores and announces a ruling that changed the game.
func (r *request) ruleOnSeat(m *match, seat games.Seat, ruling store.Ruling, change step) error {
	ruling.Subject = m.Seats[seat].Short
	change.Input = store.Input{Kind: store.Ruled, Actor: r.From.ID, Seat: seat}
	change.notices = []games.Value{announcement(ruling, games.Args{"Who": games.FullName(seat)})}
	return r.advance(m, []step{change}, ruling)
}

func (r *request) award() error {
	m, err := r.duelToRule()
	if err != nil {
		return err
	}
	if m.Winner, err = r.takeSeat(m); err != nil {
		return err
	}
	if !m.state.Playing(m.Winner) {
		return refuse("already_out", games.Args{"Who": m.Winner})
	}
	if words := r.bareReason(); aboutTheNamed.MatchString(words) && !winningWords.MatchString(words) {
		return refuse("award_winner", games.Args{"Who": m.Winner})
	}
	if err := cmp.Or(r.checkOneSeat(m), r.checkReason()); err != nil {
		return err
	}
	ruling := r.ruling(store.AwardRuling)
	m.Ending, ruling.Subject = games.Won, m.Seats[m.Winner].Short
	return r.endByRuling(m, ruling)
}

// abort also clears away a challenge.
func (r *request) abort() error {
	if r.match == nil {
		return refuse("no_duel", nil)
	}
	if err := r.impartial(r.match.Match); err != nil {
		return err
	}
	// This is the one ruling that needs no argument, so talk to the bot can pass for it.
	if r.chatty && r.bareReason() != "" {
		return refuse("doubtful", games.Args{"Help": r.explanation()})
	}
	args := r.args
	r.skipToDuelNumber()
	if id, rest, numbered := cutNumber(r.args); !numbered || r.bareReason() == "" {
		r.args = args
	} else if r.args = rest; int64(id) != r.match.ID {
		return refuse("abort_other", games.Args{"ID": games.Number(r.match.ID), "Other": games.Number(id)})
	}
	if err := r.checkReason(otherThing); err != nil {
		return err
	}
	m := r.match.clone()
	m.Ending = games.CalledOff
	return r.endByRuling(m, r.ruling(store.AbortRuling))
}

func (r *request) endByRuling(m *match, ruling store.Ruling) error {
	paid, err := r.end(m, nil, ruling)
	if err != nil {
		return err
	}
	r.say(m, chat.Play, announcement(ruling, games.Args{"Who": games.FullName(m.Winner)}))
	r.announceResult(m, phrase("why.ruling", nil), paid)
	return nil
}
