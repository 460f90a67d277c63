package monsters

import (
	"slices"
	"strings"

	"duelbot/games"
)

// This file asks first about a line that would cost its player a duel or a turn,
// and may not be meant that way.

const questionMarks = "?¿？❓❔⁉"

// graveVerbs are not played when they are put as a question.
var graveVerbs = []verb{verbEnd, verbDone, verbOK, verbYes, verbWin}

func startsWithConcede(text string) bool {
	word, _ := games.CutWord(text)
	spec := findVerb(games.Fold(word))
	return spec != nil && spec.verb == verbConcede
}

// checkConcede lets a line that starts with "concede" through only if that is all
// of it, and it was said to the bot.
func checkConcede(seat games.Seat, line games.Line) error {
	_, rest := games.CutWord(strings.TrimSpace(line.Text))
	switch {
	case seat == games.Spectator:
		return games.ErrTalk
	case !line.Marked && !line.Private, strings.Trim(rest, " .!。！") != "":
		return refuse("concede_alone", nil)
	}
	return nil
}

// checkMeant looks at one order of a line that does not start with "concede".
func checkMeant(o order, typed string) error {
	switch {
	case o.Verb == verbConcede:
		return refuse("concede_alone", nil)
	case slices.Contains(graveVerbs, o.Verb) && strings.ContainsAny(typed, questionMarks) && len(o.Cards)+len(o.On)+len(o.Using) == 0:
		return refuse("question", games.Args{"Example": games.Code("!" + string(o.Verb))})
	}
	return nil
}
