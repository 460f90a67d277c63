package duelo

import (
	"slices"

	"duelbot/games"
	"duelbot/games/internal/typing"
)

// This file reads moves that name no command: "de novo", "tb", or any words with totals that show the move.

// echo is the earlier turn that a line asks for.
type echo uint8

const (
	noEcho echo = iota
	// echoOwn is "again", and echoLast is "me too".
	echoOwn
	echoLast
)

var (
	echoes = map[string]echo{
		"novo": echoOwn, "denovo": echoOwn, "dnv": echoOwn, "novamente": echoOwn, "outra": echoOwn, "outro": echoOwn, "mais": echoOwn,
		"repito": echoOwn, "bis": echoOwn, "again": echoOwn, "another": echoOwn, "more": echoOwn,
		"tb": echoLast, "tbm": echoLast, "tmb": echoLast, "tambem": echoLast, "idem": echoLast, "igual": echoLast, "mesmo": echoLast,
		"mesma": echoLast, "same": echoLast, "too": echoLast, "ditto": echoLast, "likewise": echoLast,
	}
	echoFillers = typing.NewWords("eu vou de o a um uma vez coisa toma aqui me the one once here")
)

// echo reads a line that says nothing but "again" or "me too".
func (ts tokens) echo() (found echo) {
	for i := range ts {
		switch t := &ts[i]; {
		case t.asks(), t.isSpell():
			return noEcho
		case t.kind == wordToken && echoes[t.text] != noEcho:
			found = echoes[t.text]
		case t.isTalk() && !t.in(echoFillers):
			return noEcho
		}
	}
	return found
}

// givenTurn is a turn as its player gave it.
type givenTurn struct {
	seat      games.Seat
	firstSent int
	commands  []command
}

// latestTurnOf returns a player's turn in the last round, or else one with no commands.
func (r reading) latestTurnOf(seat games.Seat) givenTurn {
	for c, n := r.typed, 0; c != nil && n < maxMages; c, n = c.earlier, n+1 {
		if c.last.seat == seat {
			return c.last
		}
	}
	return givenTurn{}
}

// followWithoutCommand follows a line that may end a held turn, or be a move in words that name no command.
func (j judge) followWithoutCommand(r reading, a attempt) []reading {
	onTurn := r.isTurnOf(a.Seat)
	switch {
	case a.amended && r.truth.Finish == "" && a.totals == nil:
		return []reading{r.passOver(a)}
	case onTurn && r.held != nil && a.endsTurn() && a.words == 0:
		return j.followTurnOrder(r.dependingOn(a), a)
	case r.asPlayed().Finish != "", r.held != nil && a.echo == noEcho:
		return []reading{r}
	}

	talk, showsMove := r, r.showsMove(a)
	switch {
	case showsMove:
		talk = r.passOver(a).doubted(ignoredMention)
	case onTurn && a.echo != noEcho:
		talk = r.passOver(a)
	case onTurn && a.totals.isFull() && a.words > 0:
		talk = r.doubted(2 * slightDoubt)
	}
	readings := []reading{talk}
	if onTurn && a.echo != noEcho {
		readings = append(readings, j.followEcho(r, a)...)
	}
	if onTurn && r.held == nil && a.totals.isFull() {
		readings = append(readings, j.followTotals(r, a, showsMove)...)
	}
	return readings
}

// showsMove reports whether a line has totals that are new, and that the duel could have come to.
func (r reading) showsMove(a attempt) bool {
	if !a.totals.isFull() || !a.totals.certain || r.isOtherNotation(a) || distance(a.totals.numbers, r.truth) == 0 {
		return false
	}
	away := distance(a.totals.numbers, r.asPlayed())
	return away > 0 && (away <= nearLife || slices.Max(a.totals.numbers) < slices.Max(r.asPlayed().score()) && r.forms != 0)
}

// followEcho plays the player's own last turn again, and the last turn of all. The line's words say which is likelier.
func (j judge) followEcho(r reading, a attempt) (readings []reading) {
	meanings := [][]command{r.latestTurnOf(a.Seat).commands, nil}
	if r.typed != nil {
		meanings[1] = r.typed.last.commands
	}
	if a.echo == echoLast {
		slices.Reverse(meanings)
	}
	if r.held != nil {
		meanings = [][]command{r.held.commands[len(r.held.commands)-1:]}
	}
	for i, commands := range meanings {
		a.commands = nil
		for _, c := range commands {
			again := command{Spell: c.Spell}
			if c.Target != nil && *c.Target != a.Seat {
				again.Target = c.Target
			}
			a.commands = append(a.commands, again)
		}
		if len(commands) == 0 || !j.isLegal(r, a) {
			continue
		}
		doubt := unnamedMove
		if j.fit(r, a) >= unchangedTotals {
			doubt = shownMove
		}
		readings = append(readings, j.followTurnOrder(r.doubted(doubt+i*perWord).guessed(a), a)...)
	}
	return readings
}

// followTotals plays each turn that gives a line's totals. If only one does, that was the move.
// Otherwise the line is a fault, since nobody could tell what was played.
func (j judge) followTotals(r reading, a attempt, showsMove bool) (readings []reading) {
	fault := followed(a.fault("unreadable", "no_command", nil))
	fault.Ruling = "D23"
	turns := j.turnsBehind(r.asPlayed(), a, showsMove)
	// A COPIA of the one command that fits is no second explanation.
	isOnly := len(turns) == 1 || len(turns) == 2 && slices.Equal(spellsOf(turns[1]), []spell{mimic})
	for i, commands := range turns {
		a.commands = commands
		if isOnly && showsMove && !a.supposes {
			readings = append(readings, j.play(r.doubted(shownMove+(i+2)*perWord).guessed(a), a)...)
		} else {
			readings = append(readings, j.play(r.withFault(fault).dependingOn(a), a)...)
		}
	}
	return readings
}

// turnsBehind lists the commands that give a line's totals or, if none does and the mage has two to play, the pairs.
func (j judge) turnsBehind(on board, a attempt, tryPairs bool) (turns [][]command) {
	try := func(commands ...command) {
		a.commands = commands
		if *j.work += len(commands); distance(a.totals.numbers, j.force(on, a).After) == 0 {
			turns = append(turns, commands)
		}
	}
	if distance(a.totals.numbers, on) <= nearLife {
		for _, s := range spells {
			try(command{Spell: s})
		}
	}
	if len(turns) == 0 && tryPairs && on.Mages[a.Seat].granted() > 1 && *j.work <= maxWork {
		for i, first := range spells {
			for _, second := range spells[i:] {
				try(command{Spell: first}, command{Spell: second})
			}
		}
	}
	return turns
}

// guessed notes the commands that a line was taken to mean.
func (r reading) guessed(a attempt) reading {
	return r.guessing(a, option{commands: a.commands, doubt: slightDoubt}).dependingOn(a)
}
