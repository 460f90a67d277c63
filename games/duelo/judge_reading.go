package duelo

import (
	"cmp"
	"slices"

	"duelbot/games"
)

// reading is one account of a transcript so far. It is a value: going on from it
// in one way leaves it free to go on in another.
type reading struct {
	// truth is the duel with the arithmetic right, and count the duel as the
	// players reckoned it. Only their life totals, and what follows from them, differ.
	truth, count board
	// held is a turn that is not complete yet.
	held *attempt
	past recollection
	// ended says that playing on after the end has been reported, which is done once.
	ended bool
	// contradicted says the same of the bot showing other totals.
	contradicted bool
	// unannounced is how many more turns were played than the bot announced.
	unannounced int
	// strict says that totals have to be in seat order, as the bot wants them.
	strict bool
	// unseated says that no challenge gave the seats an order, so the first totals cannot be in the wrong one.
	unseated bool
	habits   [maxMages]habit
	// forms is the set of forms in which right totals have been written.
	forms uint32
	// unconfirmed says that the start was guessed at the line guessedAt, and no later totals have borne it out.
	unconfirmed bool
	guessedAt   int
	// gaveUp marks the mages who resigned in words.
	gaveUp       [maxMages]bool
	evidence     evidence
	firstGarbled int

	turns         *chain[games.JudgedTurn]
	typed         *chain[givenTurn]
	faults, notes *chain[games.Finding]
	doubt         int
	// before is the reading that an undo goes back to.
	before *reading
}

// chain is a list that readings share the beginning of.
type chain[T any] struct {
	last    T
	earlier *chain[T]
}

func (c *chain[T]) with(item T) *chain[T] { return &chain[T]{last: item, earlier: c} }

func (c *chain[T]) items() []T {
	var items []T
	for ; c != nil; c = c.earlier {
		items = append(items, c.last)
	}
	slices.Reverse(items)
	return items
}

// asPlayed is the board that the players are moving on.
func (r reading) asPlayed() board {
	if r.count.Finish == "" {
		return r.count
	}
	return r.truth
}

func (r reading) isTurnOf(seat games.Seat) bool {
	return r.asPlayed().Finish == "" && r.asPlayed().Mover == seat
}

// lastTurnLine is the line of the latest move, or the opening if there is none.
func (r reading) lastTurnLine(opening int) int {
	switch {
	case r.held != nil:
		return r.held.Line
	case r.turns != nil:
		return r.turns.last.Line
	}
	return opening
}

// unconfirmedGuesses counts the habits, and the start, that rest on one line only.
func (r reading) unconfirmedGuesses() (count int) {
	if r.unconfirmed {
		count++
	}
	for _, h := range r.habits {
		if h.unconfirmed {
			count++
		}
	}
	return count
}

func (r *reading) samePosition(other *reading) bool {
	return r.held == other.held && r.habits == other.habits && r.unconfirmed == other.unconfirmed &&
		r.truth.same(other.truth) && r.count.same(other.count)
}

func (b board) same(other board) bool {
	return b.Mover == other.Mover && b.Turns == other.Turns && b.Poison == other.Poison && b.Finish == other.Finish &&
		slices.Equal(b.Mages, other.Mages) && slices.Equal(b.History, other.History)
}

func (r reading) doubted(doubt int) reading {
	r.doubt += doubt
	return r
}

func (r reading) withFault(fault games.Finding) reading {
	r.faults = r.faults.with(fault)
	return r.doubted(faultDoubt)
}

func (r reading) withNote(at games.Entry, kind string, args games.Args) reading {
	r.notes = r.notes.with(games.Finding{Line: at.Line, Seat: at.Seat, Kind: kind, Why: say("judge.note."+kind, args)})
	return r
}

// checkpoint makes this the point that the next undo returns to.
func (r reading) checkpoint() reading {
	before := r
	before.held = nil
	r.before = &before
	return r
}

// undone takes back held commands or else the last turn, but none of the findings.
func (r reading) undone(at games.Entry) reading {
	switch {
	case r.held != nil:
		r.held = nil
	case r.before != nil && r.asPlayed().Finish == "":
		back := *r.before
		back.faults, back.notes, back.doubt = r.faults, r.notes, r.doubt
		back.contradicted, back.unannounced = r.contradicted, r.unannounced
		back.habits, back.evidence, back.firstGarbled = r.habits, r.evidence, r.firstGarbled
		r = back
	default:
		return r
	}
	return r.withNote(at, "undone", nil)
}

func (r reading) verdict() games.Verdict {
	if r.held != nil && r.truth.Finish == "" {
		r = r.withNote(r.held.Entry, "held", games.Args{"Mage": r.held.Seat, "Held": games.Words(spellNames(spellsOf(r.held.commands))...)})
	}
	v := games.Verdict{Turns: r.turns.items(), Faults: r.faults.items(), Notes: r.notes.items(), Awaited: r.truth.Mover, Doubt: r.doubt}
	v.FirstGarbled = r.firstGarbled
	if v.Undoers = len(r.asPlayed().living()); r.held == nil && r.before != nil {
		v.Undoers = len(r.before.asPlayed().living())
	}
	// A held turn is checked after the lines that followed it.
	for _, findings := range [][]games.Finding{v.Faults, v.Notes} {
		slices.SortStableFunc(findings, func(a, b games.Finding) int { return cmp.Compare(a.Line, b.Line) })
	}
	truth, over := r.truth.outcome()
	if over {
		v.Outcome = &truth
	}
	if claimed, ok := r.count.outcome(); ok && (claimed.Ending != truth.Ending || claimed.Winner != truth.Winner) {
		v.Claimed = &claimed
	}
	return v
}
