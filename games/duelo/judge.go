package duelo

import (
	"cmp"
	"math"
	"regexp"
	"slices"

	"duelbot/games"
)

// A log played by hand can be read in several ways: a line may be a move or talk, totals may be
// in either order, an illegal move may have been played or taken back, and a wrong total carried
// on or corrected. The judge follows the plausible readings side by side, and keeps the one with
// the least doubt. That is also what keeps one slip from turning into a fault on every later line.
const (
	maxReadings = 16
	// A reading this far behind the best is given up.
	maxLag = 3 * faultDoubt
	// A trial follows fewer readings.
	trialReadings, trialLag = 4, faultDoubt
	// maxWork is about how many commands are played for one duel, in all of its readings.
	// Past it, only the likeliest reading is followed.
	maxWork = 100_000
)

var _ games.Arbiter = game{}

var lifeBracket = regexp.MustCompile(`\[( *\d+(?: */ *\d+)+ *)\]`)

func (game) Presets() []games.Setting {
	settings := make([]games.Setting, len(presets))
	for i, p := range presets {
		settings[i] = games.Setting{Key: presetKey, Value: p.name}
	}
	return settings
}

// judge holds what is the same in every reading of a transcript.
type judge struct {
	rules  *rules
	roster roster
	games.Transcript
	// work counts towards maxWork.
	work *int
}

func (game) Judge(with games.Rules, transcript games.Transcript) games.Verdict {
	j := judge{rules: with.(*rules), roster: rosterOf(transcript.Players), Transcript: transcript, work: new(int)}
	all := j.attempts()
	life, stated := j.statedStart()
	best := j.search(start{life: life}, all, math.MaxInt)
	if !stated && !j.Refereed && best.doubt > otherStart {
		for _, from := range j.inferredStarts(all) {
			if *j.work > maxWork {
				break
			}
			if r := j.search(from, all, best.doubt); r.doubt < best.doubt && r.evidence.agreed > 0 {
				best, life = r, from.life
			}
		}
	}
	verdict := best.verdict()
	if j.Refereed {
		verdict.Doubt += max(best.unannounced, -best.unannounced) * botDoubt
	} else {
		noteUnreadLines(&verdict, all)
	}
	verdict.Preset, verdict.Start = j.rules.name, life
	verdict.AnyPreset = !j.Refereed && !slices.ContainsFunc(all, dependsOnPreset)
	verdict.Evidence = best.evidence.grade(len(verdict.Faults), !j.Unopened)
	return verdict
}

// dependsOnPreset reports whether a line may hold one of the two commands that the presets disagree on.
func dependsOnPreset(a attempt) bool {
	return len(a.options) == 0 && a.totals != nil || slices.ContainsFunc(a.options, func(o option) bool {
		return slices.ContainsFunc(o.commands, func(c command) bool { return c.Spell == cancel || c.Spell == mimic })
	})
}

// search finds the likeliest reading of the whole duel from one start. It stops
// early, with an unfinished reading, once that has more doubt than toBeat.
func (j judge) search(from start, all []attempt, toBeat int) reading {
	readings := j.open(from)
	for _, a := range all {
		if *j.work > maxWork {
			readings, a.options = readings[:1], a.options[:min(len(a.options), 1)]
		}
		next := j.follow(readings[0], a)
		for _, r := range readings[1:] {
			next = append(next, j.follow(r, a)...)
		}
		*j.work += len(next) * len(a.commands) * max(1, len(a.commands)/2)
		if readings = j.likeliest(next); readings[0].doubt > toBeat {
			break
		}
	}
	for i, r := range readings {
		// In a trial of several turns, the lines that would bear a guess out are yet to come.
		if r = j.playWinningHeld(r); !j.Trial || !j.Unopened {
			r = r.doubted(unconfirmed * r.unconfirmedGuesses())
		}
		readings[i] = r
	}
	return j.likeliest(readings)[0]
}

// likeliest keeps the best reading of each position, the least doubtful first.
func (j judge) likeliest(readings []reading) []reading {
	if len(readings) == 1 {
		return readings
	}
	// Readings are large, so their places are sorted instead.
	order := make([]int, len(readings))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(readings[a].doubt, readings[b].doubt) })
	width, lag := maxReadings, maxLag
	if j.Trial {
		width, lag = trialReadings, trialLag
	}
	chosen := order[:1]
	for _, i := range order[1:] {
		if len(chosen) == width || readings[i].doubt > readings[order[0]].doubt+lag {
			break
		}
		if !slices.ContainsFunc(chosen, func(other int) bool { return readings[i].samePosition(&readings[other]) }) {
			chosen = append(chosen, i)
		}
	}
	kept := make([]reading, len(chosen))
	for i, place := range chosen {
		kept[i] = readings[place]
	}
	return kept
}

// follow returns the ways in which a reading can go on after an entry.
func (j judge) follow(r reading, said attempt) []reading {
	switch entry := said.Entry; entry.Kind {
	case games.Said:
		return j.followSaid(r, said)
	case games.Announced:
		return j.followBot(r, entry)
	case games.TimedOut:
		return j.timeout(r)
	case games.Resigned, games.Removed:
		if r.truth.Mages[entry.Seat].Life > 0 {
			if entry.Kind == games.Resigned && r.truth.Finish == "" {
				r = r.withNote(entry, "resigned", games.Args{"Mage": entry.Seat})
			}
			r = j.interrupt(r, func(b *board) { b.remove(entry.Seat) })
		}
	case games.Corrected:
		r = j.interrupt(r, func(b *board) {
			life := entry.Life
			if entry.Relative {
				life += b.Mages[entry.Seat].Life
			}
			b.setLife(entry.Seat, max(0, life))
		})
	case games.Undone:
		r = r.undone(entry)
	}
	return []reading{r}
}

func (j judge) timeout(r reading) []reading {
	if r.held != nil {
		return j.playHeld(r)
	}
	return []reading{j.interrupt(r, func(b *board) { b.remove(b.Mover) })}
}

// interrupt changes both boards outside a turn.
func (j judge) interrupt(r reading, change func(*board)) reading {
	r = r.checkpoint()
	mover := r.asPlayed().Mover
	for _, b := range []*board{&r.truth, &r.count} {
		if b.Finish == "" {
			*b = b.clone()
			change(b)
		}
	}
	if r.held != nil {
		if _, err := j.rules.play(r.asPlayed(), r.held.commands); r.asPlayed().Mover != mover || err != nil {
			r.held = nil
		}
	}
	return r
}
