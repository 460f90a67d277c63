package duelo

import (
	"errors"
	"slices"

	"duelbot/games"
)

func (a attempt) fault(kind, sentence string, args games.Args) games.Finding {
	if args == nil {
		args = games.Args{}
	}
	args["Mage"] = a.Seat
	return games.Finding{Line: a.Line, Seat: a.Seat, Kind: kind, Why: say("judge.fault."+sentence, args)}
}

// followTurnOrder checks that it was the mage's move.
func (j judge) followTurnOrder(r reading, a attempt) []reading {
	if a.Edited {
		r = r.withNote(a.Entry, "edited", games.Args{"Mage": a.Seat})
	}
	board := r.asPlayed()
	switch {
	case !j.Refereed && r.corrects(a):
		r.count = r.truth
		return []reading{r}
	case board.Finish != "":
		return []reading{r.afterEnd(a)}
	case board.Mover == a.Seat:
		return j.followCommands(r, a)
	case board.Mages[a.Seat].Life == 0:
		return []reading{r.withFault(dropped(a.fault("out_of_turn", "after_death", nil)))}
	}

	fault := a.fault("out_of_turn", "out_of_turn", games.Args{"Mover": board.Mover})
	if r.past.spare[a.Seat] && r.past.mover == a.Seat {
		fault.Ruling = "D5"
	}
	readings := []reading{r.withFault(dropped(fault)).doubted(slightDoubt)}
	if a.totals.isFull() && distance(a.totals.numbers, board) > 0 && distance(a.totals.numbers, j.force(board, a).After) > 0 {
		// Dropping the move leaves its totals unexplained.
		readings[0] = readings[0].doubted(strayTotals)
	}
	switch {
	case j.Refereed:
	case r.held != nil:
		// In a log, the next player's move plays what is held (D5).
		a.Edited = false
		for _, played := range j.playHeld(r) {
			readings = append(readings, j.followTurnOrder(played, a)...)
		}
	default:
		readings = append(readings, j.followOutOfTurn(r.withFault(followed(fault)), a)...)
	}
	return readings
}

// corrects reports whether a line types the last move again, now with the right totals.
func (r reading) corrects(a attempt) bool {
	if r.turns == nil || r.faults == nil || r.held != nil {
		return false
	}
	turn, fault := r.turns.last, r.faults.last
	return turn.Seat == a.Seat && fault.Line == turn.Line && fault.Kind == "wrong_totals" && a.totals.isFull() &&
		(slices.Equal(a.totals.numbers, turn.Life) || r.habits[a.Seat].order == otherOrder && len(a.totals.numbers) == len(turn.Life) &&
			slices.Equal(inOtherOrder(a.totals.numbers, a.Seat), turn.Life))
}

func (r reading) afterEnd(a attempt) reading {
	if r.ended {
		// It is reported once, but a reading must not gain by ending the duel early.
		return r.doubted(ignoredMention)
	}
	r.ended = true
	fault := a.fault("after_end", "after_end", nil)
	if r.truth.Finish == turnLimit {
		fault.Ruling = "D9"
	}
	return r.withFault(fault)
}

// followOutOfTurn plays a move that jumped the queue. At a larger table the turn
// may then have gone on from it, or back to the mage who was passed over.
func (j judge) followOutOfTurn(r reading, a attempt) []reading {
	passedOver := r.asPlayed().Mover
	a.jumped = true
	readings := j.followCommands(r.withMover(a.Seat), a)
	for _, played := range readings {
		if played.held == nil && played.asPlayed().Mover != passedOver {
			readings = append(readings, played.withMover(passedOver).doubted(slightDoubt))
		}
	}
	return readings
}

func (r reading) withMover(seat games.Seat) reading {
	for _, b := range []*board{&r.truth, &r.count} {
		if b.Finish == "" && b.Mages[seat].Life > 0 {
			b.Mover = seat
		}
	}
	return r
}

// followCommands checks the commands of the mage on turn through the rules of live play.
func (j judge) followCommands(r reading, a attempt) []reading {
	line := a
	if r.held != nil {
		a.commands = slices.Concat(r.held.commands, a.commands)
	}
	live := state{rules: j.rules, board: r.asPlayed()}
	_, err := live.try(a.commands)
	refusal, refused := errors.AsType[games.Refusal](err)
	if !refused && !a.unreadable {
		return j.holdOrPlay(r, a)
	}

	fault := j.illegal(r, a, refusal)
	readings := []reading{r.withFault(dropped(fault)).doubted(slightDoubt)}
	if j.Refereed || len(line.commands) == 0 {
		return readings
	}
	r = r.withFault(followed(fault))
	for i, commands := range asPlayed(a.commands, live.board) {
		a.commands = commands
		if refused {
			a.done = true
		}
		readings = append(readings, j.holdOrPlay(r.doubted(i*slightDoubt), a)...)
	}
	return readings
}

func (j judge) holdOrPlay(r reading, a attempt) []reading {
	live := state{rules: j.rules, board: r.asPlayed()}
	if live.commandsLeft(a.commands) > 0 && !a.endsTurn() {
		r.held = &a
		return []reading{r}
	}
	return j.play(r, a)
}

func (j judge) playHeld(r reading) []reading { return j.play(r, *r.held) }

// playWinningHeld ends a log whose last line wins with commands to spare. By hand, nobody adds FIM to that.
func (j judge) playWinningHeld(r reading) reading {
	if r.held == nil || r.held.Marked || j.Refereed {
		return r
	}
	played := j.playHeld(r)[0]
	if outcome, over := played.truth.outcome(); over && outcome.Ending == games.Won && outcome.Winner == r.held.Seat {
		return played
	}
	return r
}

// illegal is the fault in a turn that live play refuses.
func (j judge) illegal(r reading, a attempt, refusal games.Refusal) (fault games.Finding) {
	board := r.asPlayed()
	switch refusal.ID {
	case refusalID("too_many"):
		granted := board.Mages[a.Seat].granted()
		fault = a.fault("too_many_commands", "too_many_commands", games.Args{"Given": games.Number(len(a.commands)), "Granted": games.Number(granted)})
		fault.Ruling = j.rulingOnCount(r, a, granted)
	case refusalID("wrong_copy"):
		named := a.commands[slices.IndexFunc(a.commands, func(c command) bool { return c.Copies != nil })].Copies
		fault = a.fault("wrong_copy", "wrong_copy", games.Args{"Named": games.List(spellNames(named)), "History": refusal.Args["Spells"]})
		fault.Ruling = r.rulingOnCopy(a)
	case refusalID("nothing_to_copy"):
		fault = a.fault("wrong_copy", "nothing_to_copy", nil)
		fault.Ruling = "D20"
	case refusalID("target_needed"), refusalID("bad_target"):
		fault = a.fault("bad_target", "bad_target", nil)
		fault.Ruling = "D10"
	default:
		fault = a.fault("unreadable", "unreadable", nil)
		fault.Ruling = "D23"
	}
	return fault
}

// asPlayed lists what the players may have made of an illegal turn, the likeliest first.
func asPlayed(commands []command, on board) [][]command {
	var asNamed, asDue []command
	for _, c := range commands {
		named := c
		named.forced, c.Copies = true, nil
		asNamed, asDue = append(asNamed, named), append(asDue, c)
	}
	ways := [][]command{asNamed, asDue}
	if granted := on.Mages[on.Mover].granted(); len(commands) > granted {
		ways = append(ways, asDue[:granted])
	}
	// An attack without a target hit someone, and the totals show whom.
	for _, target := range on.opponents() {
		aimed := slices.Clone(asDue)
		for i, c := range aimed {
			if c.Spell.aimed() && c.Target == nil {
				aimed[i].Target = &target
			}
		}
		ways = append(ways, aimed)
	}
	return ways
}

func dropped(fault games.Finding) games.Finding {
	fault.Why = say("judge.dropped", games.Args{"Fault": fault.Why})
	return fault
}

func followed(fault games.Finding) games.Finding {
	fault.Why = say("judge.followed", games.Args{"Fault": fault.Why})
	return fault
}
