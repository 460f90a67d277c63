package command

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"duelbot/games"
)

// Table is the bot's commands and those of its games.
type Table struct {
	all []Command
	// byName lists the meanings of each word, the bot's own first.
	byName map[string][]Command
}

// NewTable builds the table for a set of games.
func NewTable(all []games.Game) *Table {
	t := &Table{all: slices.Concat(ownCommands(), rulings()), byName: map[string][]Command{}}
	for _, game := range all {
		t.all = append(t.all, gameCommands(game)...)
	}
	for _, c := range t.all {
		for _, name := range slices.Compact(c.Names()) {
			t.byName[name] = append(t.byName[name], c)
		}
	}
	return t
}

// All lists the commands, which the caller must not change.
func (t *Table) All() []Command { return t.all }

// Find looks a word up, in any letter case. A move of the game being played, if
// one is named, comes before the bot's own commands: CANCELA is a spell in a
// duel, and withdraws a challenge before it.
func (t *Table) Find(word, playing string) (Command, bool) {
	meanings := t.byName[games.Fold(word)]
	if i := slices.IndexFunc(meanings, func(c Command) bool { return c.Game != nil && c.Game.Name() == playing }); i >= 0 {
		return meanings[i], true
	}
	if len(meanings) == 0 {
		return Command{}, false
	}
	return meanings[0], true
}

// Suggest finds the move or duel command that a word is a slip of the fingers
// for. It is strict, because other bots' commands deserve silence.
func (t *Table) Suggest(word, playing string) (name string, found bool) {
	word = games.Fold(word)
	best := 3
	for _, c := range t.all {
		if isMove := c.ID == Move && c.Game.Name() == playing; !isMove && c.ID != Resign && c.ID != Undo {
			continue
		}
		if slices.Contains(c.Slips, word) {
			return c.Portuguese, true
		}
		for _, candidate := range c.Names() {
			if distance, near := nearness(word, candidate); near && distance < best {
				name, best = candidate, distance
			}
		}
	}
	return name, name != ""
}

// nearness allows one wrong letter or two swapped ones, and in a long word two wrong.
func nearness(typed, name string) (distance int, near bool) {
	length := utf8.RuneCountInString(name)
	if length < 4 || len(typed) > len(name)+2*utf8.UTFMax {
		return 0, false
	}
	distance = levenshtein.ComputeDistance(typed, name)
	sameLetters := slices.Equal(slices.Sorted(slices.Values([]rune(typed))), slices.Sorted(slices.Values([]rune(name))))
	return distance, distance == 1 || distance == 2 && (sameLetters || length >= 6 && typed[0] == name[0])
}

// CutPrefix removes a channel's command prefix, in any letter case or width.
func CutPrefix(text, prefix string) (rest string, found bool) {
	end := 0
	for range utf8.RuneCountInString(prefix) {
		_, size := utf8.DecodeRuneInString(text[end:])
		end += size
	}
	if games.Fold(text[:end]) != games.Fold(prefix) {
		return text, false
	}
	return text[end:], true
}

// Split separates a command word from its arguments. There is no word in
// "ping-pong" or "help_me", which belong to other bots.
func Split(text string) (word, args string) {
	word, args = games.CutWord(text)
	switch {
	case strings.Trim(args, ".!?") == "":
		return word, ""
	case strings.ContainsAny(args[:1], " [(,;+!:"):
		return word, strings.TrimLeft(args, " ,:")
	}
	return "", text
}

// IsFriendly reports whether a folded word of a challenge asks for an unranked duel.
func IsFriendly(word string) bool {
	return slices.Contains([]string{"amistoso", "amistosa", "friendly", "casual"}, word)
}

// IsTerm reports whether a folded word of a challenge is one of its terms, and so no nick.
func IsTerm(word string) bool { return IsFriendly(word) || word == "ranqueado" || word == "ranked" }
