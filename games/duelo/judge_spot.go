package duelo

import "duelbot/games"

// usualLosses is the least and the most that a spell takes from one mage, allowing for a
// shield and for a BOMBA or two. The spells that are not listed take nothing.
var usualLosses = map[spell][2]int{
	attack: {0, 3}, fury: {3, 5}, poison: {0, 8}, defend: {1, 1}, cancel: {1, 2}, mimic: {0, 8},
}

var _ games.Spotter = game{}

func (game) Spot(text string) games.Clue {
	ts, struck := withoutStruck(text, nil)
	a := readTokens(games.Entry{Text: text}, ts, nil)
	clue := games.Clue{Command: len(a.options) > 0, Doubtful: a.cue() != noCue, Other: a.totals != nil || a.resigning != notResigning || a.done || a.echo != noEcho || struck}
	if a.totals.isFull() {
		clue.Totals, clue.Doubtful = a.totals.numbers, clue.Doubtful && !a.narrates
		clue.Clear = a.totals.bracketed && a.totals.form == "/" || a.words == 0 && len(clue.Totals) > 2
	}
	clue.Clear = a.seemsMove() && (clue.Clear || a.formal && a.totals == nil)
	for _, c := range a.commands {
		clue.LeastLoss, clue.MostLoss = max(clue.LeastLoss, usualLosses[c.Spell][0]), clue.MostLoss+usualLosses[c.Spell][1]
	}
	return clue
}
