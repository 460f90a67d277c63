package duelo

import (
	"slices"

	"duelbot/games"
)

// recollection is what the judge remembers beyond the board, to tell when a fault
// rests on one of our rulings and not on the author's text.
type recollection struct {
	mover games.Seat
	// spare marks the mages who left commands unused in their last turn.
	spare [maxMages]bool
	// shielded counts down the turns since each mage's shield was last up.
	shielded [maxMages]int
	// poisoned marks who has cast VENENO, and poisonCancelled that a CANCELA followed one.
	poisoned        [maxMages]bool
	poisonCancelled bool
	// copied says that the last turn had a COPIA.
	copied bool
	// latest is what the last turn ran.
	latest []spell
}

// ran lists the spells that a turn ran, copied ones too.
func (e turnPlayed) ran() []spell {
	var ran []spell
	for _, c := range e.Casts {
		ran = append(append(ran, c.Spell), c.Copied...)
	}
	return ran
}

func (p recollection) after(before board, turn turnPlayed) recollection {
	ran := turn.ran()
	cancelled := slices.Contains(ran, cancel)
	for seat, m := range turn.After.Mages {
		switch {
		case m.Shield > 0:
			// Long enough for a shield read as lasting two whole rounds.
			p.shielded[seat] = m.Shield + 2*len(before.Mages) - 2
		case cancelled:
			p.shielded[seat] = 0
		default:
			p.shielded[seat] = max(0, p.shielded[seat]-1)
		}
	}
	p.mover, p.copied, p.latest = turn.Seat, slices.Contains(ran, mimic), ran
	p.spare[turn.Seat] = len(turn.Casts)+len(turn.Skipped) < before.Mages[turn.Seat].granted()
	p.poisoned[turn.Seat] = p.poisoned[turn.Seat] || slices.Contains(ran, poison)
	p.poisonCancelled = p.poisonCancelled || cancelled && before.Poison > 0
	return p
}

// rulingOnResult names the ruling, if any, that a turn's life totals depend on.
func (r reading) rulingOnResult(a attempt, before board, turn turnPlayed) string {
	ran := turn.ran()
	damages := slices.ContainsFunc(ran, func(s spell) bool { return s == attack || s == fury || s == poison })
	for seat, m := range turn.After.Mages {
		disputed := len(a.claim) <= seat || a.claim[seat] != m.Life
		if damages && disputed && (r.past.shielded[seat] > 0 || slices.Contains(ran, defend)) {
			return "D13"
		}
	}
	others := r.past.poisoned
	others[a.Seat] = false
	caster := before.Mages[a.Seat]
	switch copies := slices.Contains(ran, mimic); {
	case slices.Contains(ran, poison) && (slices.Contains(others[:], true) || r.past.poisonCancelled):
		return "D12"
	case caster.Bomb > 0 && caster.Multi, copies && (caster.Bomb > 0 || caster.Multi):
		return "D19"
	case copies:
		r.count = before
		return r.rulingOnCopy(a)
	}
	return ""
}

// rulingOnCopy names D20 unless COPIA plainly follows two ordinary commands.
func (r reading) rulingOnCopy(a attempt) string {
	history := r.asPlayed().History
	if r.past.copied || a.commands[0].Spell != mimic || len(history) < 2 || slices.Contains(history, bomb) || slices.Contains(history, multi) {
		return "D20"
	}
	return ""
}

// rulingOnCount names the ruling, if any, by which a turn has too many commands.
func (j judge) rulingOnCount(r reading, a attempt, granted int) string {
	switch copyAt := slices.Index(spellsOf(a.commands), mimic); {
	case j.rules.copyEndsTurn && copyAt >= 0 && copyAt < granted:
		return "D23"
	case granted == maxCommands, r.past.spare[a.Seat]:
		return "D14"
	}
	return ""
}
