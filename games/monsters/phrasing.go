package monsters

import (
	"slices"
	"strings"

	"duelbot/games/internal/cardname"
	"duelbot/games/internal/typing"
)

// This file reads the ways in which people put an order as a sentence.

// turnVerbs are those that people run on with a comma in place of a ";".
var turnVerbs = []verb{verbSummon, verbSet, verbAttack, verbActivate, verbEnd, verbDone}

// cutRunOn cuts "summon h1, set h2 and end" into its actions.
func cutRunOn(action string, names []string) []string {
	words := strings.Fields(action)
	var actions []string
	start := 0
	for i := 1; i < len(words); i++ {
		_, joined := keywords.Find(wordOf(words[i-1]), wordAnd)
		if !joined && !strings.HasSuffix(words[i-1], ",") || !startsAction(words[i:]) {
			continue
		}
		pair := " " + cardname.Key(words[i-1]+" "+words[i]) + " "
		inName := slices.ContainsFunc(names, func(name string) bool { return strings.Contains(" "+name+" ", pair) })
		end := i
		if joined {
			end--
		}
		if !inName && end > start {
			actions, start = append(actions, strings.TrimRight(strings.Join(words[start:end], " "), ",")), i
		}
	}
	return append(actions, strings.Join(words[start:], " "))
}

// startsAction takes an "attack" or "set" that names no card for a position.
func startsAction(words []string) bool {
	spec := findVerb(wordOf(words[0]))
	if spec == nil || !slices.Contains(turnVerbs, spec.verb) {
		return false
	}
	_, isPosition := keywords.Find(wordOf(words[0]), wordAttack, wordDown)
	return !isPosition || slices.ContainsFunc(words[1:], func(word string) bool { return !isFiller(typing.Token{Text: word}) })
}

func wordOf(text string) string { return typing.Token{Text: text}.Word() }

func isFiller(t typing.Token) bool {
	_, found := keywords.Find(t.Word(), wordThe, wordIn, wordMy)
	return found && !t.Quoted
}

// readKindOfSummon reads the second word of "special summon" and its like.
func (r *reader) readKindOfSummon(first string) {
	if len(r.words) < 2 || r.words[0].Word() != string(verbSummon) || r.nameRun() > 1 {
		return
	}
	if first == string(wordTribute) {
		r.spec = findVerb(string(verbSummon))
	}
	if slices.Contains([]verb{verbSummon, verbFlip, verbSpecial, verbSynchro, verbFusion, verbRitual}, r.spec.verb) {
		r.words = r.words[1:]
	}
}

// skipTo drops the next words up to one of some keywords, if only fillers come before it.
func (r *reader) skipTo(among ...keyword) (keyword, bool) {
	i := slices.IndexFunc(r.words, func(t typing.Token) bool { return !isFiller(t) })
	if i < 0 {
		return "", false
	}
	word, found := keywords.Find(r.words[i].Word(), among...)
	if found {
		r.words = r.words[i+1:]
	}
	return word, found
}
