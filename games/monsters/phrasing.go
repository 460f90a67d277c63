package monsters

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"duelbot/games/internal/cardname"
	"duelbot/games/internal/lazy"
	"duelbot/games/internal/typing"
)

// This file reads the ways in which people put an order as a sentence.

// turnVerbs are those that people most often run on with a comma in place of a ";".
var turnVerbs = []verb{verbSummon, verbSet, verbAttack, verbActivate, verbEnd, verbDone}

// courtesies are the words that can end an action and mean nothing to it.
var courtesies = lazy.Regexp(`(?i)(?:[\s,]+(?:please|pls|plz|thanks|thx|lol|xd|:[dp]|por favor|pfv?r?|valeu|k{3,}|(?:ha){2,}|(?:rs)+|ครับ|ค่ะ|คะ|นะ))+$`)

// trimFlourish drops the punctuation, emoji and polite words that end an action.
func trimFlourish(action string, names []string) string {
	action = trimSymbols(action)
	flourish := courtesies().FindString(action)
	if key := cardname.Key(flourish); len(key) > 1 && startsWordOfName(key, names) {
		return action
	}
	return trimSymbols(strings.TrimSuffix(action, flourish))
}

// trimSymbols keeps what ends in a letter, a digit or a closing quote, and an
// action that has none of them.
func trimSymbols(action string) string {
	return cmp.Or(strings.TrimRightFunc(action, func(r rune) bool {
		isMark := unicode.IsMark(r) && !unicode.Is(unicode.Variation_Selector, r)
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !isMark && !strings.ContainsRune(`"”」`, r)
	}), action)
}

// startsWordOfName reports whether a key could be meant as part of a card's name.
func startsWordOfName(key string, names []string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return strings.Contains(" "+name, " "+key) })
}

// cutRunOn cuts "summon h1, set h2 and end" into its actions.
func cutRunOn(action string, names []string) []string {
	words := strings.Fields(action)
	var actions []string
	start := 0
	for i := 1; i < len(words); i++ {
		_, joined := keywords.Find(wordOf(words[i-1]), wordAnd)
		if !joined && strings.TrimRight(words[i-1], ",.") == words[i-1] || !startsAction(words[i:], names) {
			continue
		}
		pair := " " + cardname.Key(words[i-1]+" "+words[i]) + " "
		inName := slices.ContainsFunc(names, func(name string) bool { return strings.Contains(" "+name+" ", pair) })
		end := i
		if joined {
			end--
		}
		if !inName && end > start {
			actions, start = append(actions, strings.TrimRight(strings.Join(words[start:end], " "), ",.")), i
		}
	}
	return append(actions, strings.Join(words[start:], " "))
}

// startsAction takes an "attack" or "set" that names no card for a position. A less
// common verb starts an action only if it cannot be a cost, a place or a card's name.
func startsAction(words, names []string) bool {
	word := wordOf(trimSymbols(words[0]))
	spec := findVerb(word)
	if spec == nil {
		return false
	}
	if !slices.Contains(turnVerbs, spec.verb) {
		_, isKeyword := keywords.Find(word, slices.Concat(slices.Collect(maps.Keys(payments)), placeWords, []keyword{wordBy, wordIn, wordThe, wordUp, wordAttack})...)
		return !isKeyword && !startsWordOfName(word, names)
	}
	_, isPosition := keywords.Find(word, wordAttack, wordDown)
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
