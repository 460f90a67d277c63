package duelo

import (
	"regexp"
	"strings"

	"duelbot/games"
)

// attempt is a line of a log, read as a move as far as it can be.
type attempt struct {
	games.Entry
	move
	// garbled says that the line has more than commands and notation.
	garbled bool
	// meant says that it has a prefix or notation, and so is hardly talk.
	meant bool
	// jumped says that it was played out of turn.
	jumped bool
}

// maxRead bounds the work on one line. It leaves enough commands to be too many.
const maxRead = maxCommands + 2

// looseTotals are life totals in parentheses or in no brackets at all.
var looseTotals = regexp.MustCompile(`\(?(\d+(?: ?/ ?\d+)+)\)?`)

func (j judge) read(entry games.Entry) attempt {
	text := games.Fold(entry.Text)
	if !j.Refereed && strings.Contains(text, "/") && !lifeBracket.MatchString(text) {
		text = looseTotals.ReplaceAllString(text, "[$1]")
	}
	a := j.readText(entry, text)
	// With life totals at its end, a line may have talk before its move: "Bia: FURIA [7/9]".
	for rest := text; a.claim != nil && a.garbled && len(a.commands) == 0 && rest != ""; rest = skipWord(rest) {
		word, _ := games.CutWord(rest)
		if _, isSpell := spellNamed(word); isSpell {
			a = j.readText(entry, rest)
			a.garbled = true
		}
	}
	a.commands = a.commands[:min(len(a.commands), maxRead)]
	return a
}

func (j judge) readText(entry games.Entry, text string) attempt {
	p := parser{rest: text, prefix: games.Fold(j.Prefix), marked: entry.Marked, seat: entry.Seat, roster: j.roster}
	garbled := p.parseLoosely() != nil
	return attempt{Entry: entry, move: p.move, garbled: garbled, meant: entry.Marked || p.sawNotation}
}

// attempts reads every entry. By hand, totals on a line of their own belong to the move before them.
func (j judge) attempts() []attempt {
	var all []attempt
	for _, entry := range j.Entries {
		a := attempt{Entry: entry}
		if entry.Kind == games.Said {
			a = j.read(entry)
		}
		if last := len(all) - 1; !j.Refereed && a.claim != nil && len(a.commands) == 0 && !a.garbled &&
			last >= 0 && all[last].Seat == a.Seat && all[last].claim == nil && len(all[last].commands) > 0 {
			all[last].claim, all[last].meant = a.claim, true
			continue
		}
		all = append(all, a)
	}
	return all
}
