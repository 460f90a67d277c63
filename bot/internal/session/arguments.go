package session

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"duelbot/bot/internal/command"
	"duelbot/games"
)

// explanation says what the request's command does.
func (r *request) explanation() games.Phrase {
	if game := r.command.Game; game != nil {
		return r.rulesOf(game).Explain(r.command.Verb)
	}
	return phrase("explain."+r.command.English, nil)
}

func (r *request) usage() error { return refuse("usage", games.Args{"Help": r.explanation()}) }

// takeWord removes the first argument if it is one of some folded words.
func (r *request) takeWord(words ...string) bool {
	word, rest := games.CutWord(strings.TrimSpace(r.args))
	found := slices.Contains(words, games.Fold(word))
	if found {
		r.args = rest
	}
	return found
}

// skipWords removes the arguments for as long as they are among some folded words.
func (r *request) skipWords(words ...string) {
	for more := true; more; {
		more = r.takeWord(words...)
	}
}

// skipToDuelNumber removes the words before a duel's number, as in "o duelo 7" or "duels 3 4".
func (r *request) skipToDuelNumber() {
	duel, _ := r.commands.Find(string(command.Duel), "")
	r.skipWords("o", "os", "do", "de", "the", "of", duel.Portuguese, duel.Portuguese+"s", duel.English, duel.English+"s")
}

// leadingNumber is a number such as 7, #7 or 8.000 that is a whole word.
var leadingNumber = regexp.MustCompile(`^[ #]*(\d{1,3}(?:\.\d{3})+|\d{1,9})[.!]*($|[ ,;:-])`)

// cutNumber removes the number that a text starts with.
func cutNumber(text string) (n int, rest string, found bool) {
	at := leadingNumber.FindStringSubmatchIndex(text)
	if at == nil {
		return 0, text, false
	}
	n, err := strconv.Atoi(strings.ReplaceAll(text[at[2]:at[3]], ".", ""))
	return n, text[at[4]:], err == nil
}

// takeNumber removes the first argument, which has to be a number.
func (r *request) takeNumber() (int, error) {
	n, rest, found := cutNumber(r.args)
	if !found {
		return 0, r.usage()
	}
	r.args = rest
	return n, nil
}

// joint is what stands between two items of a list.
type joint int

const (
	noJoint joint = iota
	commaJoint
	andJoint
)

var andWord = regexp.MustCompile(`^(?i)(e|and|&) `)

// cutJoint removes the spaces, comma or "and" that a text starts with.
func cutJoint(text string) (joint, string) {
	rest := strings.TrimLeft(text, " ,;")
	switch and := andWord.FindString(rest); {
	case and != "":
		return andJoint, rest[len(and):]
	case rest != strings.TrimLeft(text, " "):
		return commaJoint, rest
	}
	return noJoint, rest
}

// hasReason reports whether words are left that are not set off by a colon, and are no length of time.
func (r *request) hasReason() bool {
	_, rest, _ := cutDuration(r.args)
	rest = strings.Trim(rest, " ,;.!")
	return rest != "" && rest[0] != ':'
}
