package duelo

import (
	"cmp"
	"regexp"
	"slices"

	"duelbot/games"
)

// A log played by hand can be read in several ways: an illegal move may have been
// played or taken back, and a wrong total carried on or corrected. The judge
// follows every plausible reading, and keeps the one that needs the fewest faults.
// That is what keeps one slip from turning into a fault on every later line.
const (
	faultDoubt = 100
	// botDoubt is for contradicting totals that the bot showed.
	botDoubt = 1000 * faultDoubt
	// guessDoubt is for taking talk as a move, and slightDoubt breaks ties.
	guessDoubt  = 40
	slightDoubt = 1

	maxReadings = 12
	// A reading this far behind the best is given up.
	maxLag = 3 * faultDoubt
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
}

func (game) Judge(with games.Rules, transcript games.Transcript) games.Verdict {
	j := judge{rules: with.(*rules), roster: rosterOf(transcript.Players), Transcript: transcript}
	start := j.startingLife()
	readings := j.open(start)
	for _, a := range j.attempts() {
		next := j.follow(readings[0], a)
		for _, r := range readings[1:] {
			next = append(next, j.follow(r, a)...)
		}
		readings = likeliest(next)
	}
	verdict := readings[0].verdict()
	if j.Refereed {
		verdict.Doubt += max(readings[0].unannounced, -readings[0].unannounced) * botDoubt
	}
	verdict.Preset, verdict.Start = j.rules.name, start
	return verdict
}

func likeliest(readings []reading) []reading {
	slices.SortStableFunc(readings, func(a, b reading) int { return cmp.Compare(a.doubt, b.doubt) })
	kept := readings[:1]
	for _, r := range readings[1:] {
		if len(kept) < maxReadings && r.doubt <= kept[0].doubt+maxLag && !slices.ContainsFunc(kept, r.samePosition) {
			kept = append(kept, r)
		}
	}
	return kept
}

// bracketIn finds life totals for this table in a line.
func (j judge) bracketIn(text string) []int {
	if found := lifeBracket.FindStringSubmatch(text); found != nil {
		if life := lifeTotals(found[1]); len(life) == len(j.Players) {
			return life
		}
	}
	return nil
}

// startingLife comes from the introductions, else from what the bot showed, else
// from the challenge's bracket.
func (j judge) startingLife() games.Score {
	start := j.rules.startingLife(games.Setup{Seats: len(j.Players)})
	for _, source := range [][]int{j.bracketIn(j.Opening.Text), j.announcedStart()} {
		if source != nil && !slices.Contains(source, 0) {
			start = source
		}
	}
	for seat, life := range j.Life {
		start[seat] = life
	}
	return start
}

// open starts the duel, and checks the challenge's bracket against the introductions.
func (j judge) open(start games.Score) []reading {
	opening := j.rules.opening(games.Setup{Seats: len(start)}).board
	for seat, life := range start {
		opening.Mages[seat].Life = life
	}
	r := reading{truth: opening, count: opening}
	claim := j.bracketIn(j.Opening.Text)
	if claim == nil || j.Refereed {
		return []reading{r}
	}
	for seat := 1; seat < len(claim); seat++ {
		if claim[seat] == j.rules.life {
			claim[seat] = start[seat] // an empty seat shows life (D6)
		}
	}
	return r.checkTotals(attempt{Entry: j.Opening, move: move{claim: claim}}, "")
}

// follow returns the ways in which a reading can go on after an entry.
func (j judge) follow(r reading, said attempt) []reading {
	switch entry := said.Entry; entry.Kind {
	case games.Said:
		return j.followMove(r, said)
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
