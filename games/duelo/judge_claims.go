package duelo

import (
	"slices"

	"duelbot/games"
)

// play runs a turn on both boards, and checks what its player wrote about it.
func (j judge) play(r reading, a attempt) []reading {
	r = r.checkpoint()
	r.held = nil
	r.unannounced++
	r.typed = r.typed.with(givenTurn{seat: a.Seat, firstSent: a.firstSent, commands: a.commands})
	if r.count.Finish != "" {
		r.count = r.truth // they went on, so they did not mean it
	}
	before := r.count
	counted := j.force(before, a)
	r.count = counted.After

	switch {
	case r.truth.Finish == "" && r.truth.Mages[a.Seat].Life > 0:
		played := counted
		if !r.truth.same(before) {
			played = j.force(r.truth, a)
		}
		turn := games.JudgedTurn{Line: a.Line, Seat: a.Seat, Action: played.action(), Life: played.After.score()}
		if !a.jumped {
			turn.Before, turn.After = state{rules: j.rules, board: r.truth}, state{rules: j.rules, board: played.After}
		}
		r.truth, r.turns = played.After, r.turns.with(turn)
	case r.truth.Finish != "" && !r.ended:
		r.ended = true
		r = r.withNote(a.Entry, "played_on", nil)
	}
	if len(counted.Skipped) > 0 {
		r = r.withNote(a.Entry, "skipped", games.Args{"Note": counted.skippedNote()})
	}

	var readings []reading
	for _, way := range r.interpret(a, counted) {
		a.claim = way.life
		agrees := a.claim != nil && way.agrees(a.claim)
		way.evidence = way.evidence.after(a, counted, agrees, !j.Unopened)
		if agrees && a.totals.isFull() {
			way.forms |= a.totals.formBit()
		}
		way.unconfirmed = way.unconfirmed && (!agrees || a.Line <= way.guessedAt)
		readings = append(readings, way.checkClaims(a, before, counted)...)
	}
	return readings
}

// checkClaims compares the totals and the damage that a player wrote with what the turn did.
func (r reading) checkClaims(a attempt, before board, counted turnPlayed) []reading {
	ruling := r.rulingOnResult(a, before, counted)
	r.past = r.past.after(before, counted)
	if a.claim != nil && !r.agrees(a.claim) {
		return r.checkTotals(a, ruling)
	}
	readings := r.checkDamage(a, before, counted, ruling)
	if a.claim != nil {
		// The totals are right, so wrong damage was not carried into them.
		return readings[0].checkTotals(a, ruling)
	}
	return readings
}

// force plays a turn whoever's it is, leaving out any command that cannot run.
func (j judge) force(on board, a attempt) turnPlayed {
	on.Mover = a.Seat
	played, err := j.rules.play(on, a.commands)
	if err == nil {
		return played
	}
	played, _ = j.rules.play(on, nil)
	var runnable []command
	for _, c := range a.commands {
		unaimed := c
		unaimed.Target = nil
		for _, way := range []command{c, unaimed} {
			if longer, err := j.rules.play(on, append(slices.Clone(runnable), way)); err == nil {
				runnable, played = append(runnable, way), longer
				break
			}
		}
	}
	return played
}

// agrees reports whether claimed totals follow from the players' count, or put it right.
func (r reading) agrees(claim []int) bool {
	return slices.Equal(claim, r.count.score()) || slices.Equal(claim, r.truth.score())
}

// checkTotals compares claimed life totals with the count. Wrong ones may be
// carried on or be a slip of the pen, which only later lines can show.
func (r reading) checkTotals(a attempt, ruling string) []reading {
	expected, truth := r.count.score(), r.truth.score()
	switch {
	case slices.Equal(a.claim, expected):
		return []reading{r}
	case slices.Equal(a.claim, truth):
		r.count = r.truth
		return []reading{r}
	}

	sentence, args := "wrong_totals", games.Args{"Claimed": totals(a.claim[:min(len(a.claim), maxMages+1)]), "Expected": totals(expected)}
	if !slices.Equal(expected, truth) {
		sentence, args["True"] = "wrong_totals_again", totals(truth)
	}
	fault := a.fault("wrong_totals", sentence, args)
	fault.Ruling = ruling
	r = r.withFault(fault)
	if len(a.claim) != len(expected) {
		return []reading{r}
	}
	return []reading{r.recounted(a.Seat, a.claim), r.doubted(slightDoubt)}
}

// recounted makes life totals the players' count after a turn of mover's.
func (r reading) recounted(mover games.Seat, life []int) reading {
	count := r.count.clone()
	for seat := range count.Mages {
		count.Mages[seat].Life = life[seat]
	}
	if count.Finish != turnLimit {
		count.Finish = ""
	}
	count.Mover = mover
	if count.settle(); count.Finish == "" {
		count.passTurn()
	}
	r.count = count
	return r
}

// checkDamage compares the damage and bonus written after each command with what
// it did. The first reading leaves the count alone.
func (r reading) checkDamage(a attempt, before board, counted turnPlayed, ruling string) []reading {
	// Casts pair with commands unless some could not run, which is a fault already.
	if len(counted.Casts)+len(counted.Skipped) != len(a.commands) {
		return []reading{r}
	}
	for i, c := range counted.Casts {
		if fault, life, wrong := wrongDamage(a, a.commands[i], c, before, counted); wrong {
			fault.Ruling = ruling
			r = r.withFault(fault)
			return []reading{r, r.recounted(a.Seat, life).doubted(slightDoubt)}
		}
	}
	return []reading{r}
}

// wrongDamage finds a wrong claim about one command, and the life totals that believing it gives.
func wrongDamage(a attempt, typed command, c cast, before board, turn turnPlayed) (fault games.Finding, life []int, wrong bool) {
	life = turn.After.score()
	believe := func(seat games.Seat, amount int) {
		life[seat] = max(0, before.Mages[seat].Life-turn.losses(seat)+c.Losses[seat]-amount)
	}
	for _, claim := range typed.damage {
		if slices.ContainsFunc(claim.candidates(before), func(seat games.Seat) bool { return claim.fits(seat, c, before, turn) }) {
			continue
		}
		wrong = true
		fault = a.fault("wrong_damage", "wrong_damage", games.Args{
			"Claimed": games.Number(claim.amount), "Spell": games.Text(c.Spell), "Action": games.Words(c.words()...),
		})
		for _, seat := range claim.candidates(before) {
			if claim.seat == seat || c.Losses[seat] > 0 {
				believe(seat, claim.amount)
			}
		}
	}
	deals := c.Spell == attack || c.Spell == fury || c.Spell == poison
	if wrong || !deals || typed.bonus == nil || *typed.bonus == c.Bonus {
		return fault, life, wrong
	}
	for seat, amount := range c.Losses {
		if amount > 0 {
			believe(games.Seat(seat), amount-c.Bonus+*typed.bonus)
		}
	}
	return a.fault("wrong_damage", "wrong_bonus", games.Args{
		"Claimed": games.Number(*typed.bonus), "Spell": games.Text(c.Spell), "Bonus": games.Number(c.Bonus),
	}), life, true
}

// candidates are the mages that a claim may be about.
func (d damageClaim) candidates(before board) []games.Seat {
	if d.seat == nobody {
		return before.living()
	}
	return []games.Seat{d.seat}
}

// fits accepts the command's damage, the whole turn's, or the life that was left to lose.
func (d damageClaim) fits(seat games.Seat, c cast, before board, turn turnPlayed) bool {
	lost := before.Mages[seat].Life - turn.After.Mages[seat].Life
	return d.amount == c.Losses[seat] || d.amount == turn.losses(seat) || d.amount == lost
}

func (e turnPlayed) losses(seat games.Seat) (total int) {
	for _, c := range e.Casts {
		total += c.Losses[seat]
	}
	return total
}
