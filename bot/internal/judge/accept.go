package judge

import (
	"errors"
	"slices"

	"duelbot/games"
)

// This file decides whether a move, with no !ENTRAR before it, takes up a challenge.

const (
	// maxAnswers bounds the strangers whose lines are tried as the answer to a challenge.
	maxAnswers = 8
	// maxTrials bounds how often lines are tried for one challenge.
	maxTrials = 64
)

// accepts reports whether a line is, by itself, clearly enough a move to accept a challenge.
func (f *finder) accepts(s said, open *episode) bool {
	if !open.refereed && f.spotter != nil {
		if clue := f.clueOf(s.heard); clue.Clear || clue.Doubtful {
			return clue.Clear
		}
	}
	line := games.Line{Text: s.entry.Text, Marked: s.entry.Marked, Prefix: f.options.Prefix, Accepting: true}
	state, _, err := f.rules[0].Start(games.Setup{Seats: 2})
	if err != nil || s.command.Game == nil {
		return false
	}
	_, err = state.Parse(state.Prompt().Seats[0], line)
	// For the bot, life totals make it a move even beside names that we do not know yet.
	return !errors.Is(err, games.ErrTalk) || open.refereed && lifeBracket.MatchString(line.Text)
}

// mayBeAnswered reports whether a challenge is by hand, and recent enough for lines that may be talk to answer it.
func (f *finder) mayBeAnswered(e *episode) bool {
	return e.hasRoom() && len(e.seats) == 1 && !e.refereed && !e.foreign && e.trials < maxTrials && f.recent.reaches(e.opening.Line)
}

// tryAnswer judges a challenge as if a person had taken it up.
func (f *finder) tryAnswer(e *episode, p *person) (doubt int, isDuel bool) {
	e.trials++
	trial := f.trial(e.opening, append(slices.Clone(e.seats), seat{person: p, nick: p.nick}), f.recent.after(e.opening.Line))
	duel := f.caseOf(trial).judge()
	return duel.Doubt, duel.Evidence >= games.SomeEvidence && len(duel.Turns) > 0 && duel.Turns[0].Seat == 1
}

// answers reports whether a stranger's line takes up a challenge, alone or with the lines before it.
func (f *finder) answers(s said, open *episode, p *person) bool {
	if f.accepts(s, open) {
		return true
	}
	if clue := f.clueOf(s.heard); !f.mayBeAnswered(open) || !seemsMove(clue) && clue.Totals == nil {
		return false
	}
	_, isDuel := f.tryAnswer(open, p)
	return isDuel
}

// findAnswer seats the stranger whom the challenger has just replied to, unless it could as well be another.
func (f *finder) findAnswer(e *episode) {
	var (
		tried      []*person
		best       *person
		leastDoubt int
		tied       bool
	)
	for _, h := range f.recent.after(e.opening.Line) {
		if len(tried) == maxAnswers || !seemsMove(f.clueOf(h)) {
			continue
		}
		p := f.speakerOf(h.Line)
		if slices.Contains(tried, p) || f.vacancy(p, h.Handle) != e || !f.isFreeFor(p, e, h.Handle) {
			continue
		}
		tried = append(tried, p)
		switch doubt, isDuel := f.tryAnswer(e, p); {
		case !isDuel:
		case best == nil || doubt < leastDoubt:
			best, leastDoubt, tied = p, doubt, false
		case doubt == leastDoubt:
			tied = true
		}
	}
	if best != nil && !tied {
		f.seatAnswerer(best, e)
	}
}

// seatAnswerer seats the first to answer a challenge by hand, along with what the two have said since.
func (f *finder) seatAnswerer(p *person, e *episode) {
	if old := p.episode; old != nil && !old.closed {
		old.forget(p, max(e.opening.Line, old.endedAt))
	}
	f.sit(p, e)
	e.takeLines(f.trial(e.opening, e.seats, f.recent.after(e.opening.Line)))
}

// isFreeFor reports whether a person's move could be meant for a challenge, and not for a duel that they are in.
func (f *finder) isFreeFor(p *person, open *episode, handle string) bool {
	e := p.episode
	switch {
	case e == nil || e.closed, !e.accepted && open == f.latest():
		return true
	case open.opening.Line < e.opening.Line:
		return false
	case open.refereed || !e.isDuel() || e.endedAt > 0:
		return true
	case e.peeks >= maxPeeks:
		return false
	}
	// Being challenged by name does not end a duel in which it is their move.
	standing := f.peek(e)
	return standing.Outcome != nil || open.invites(p, handle) && standing.Awaited != e.seatOf(p)
}
