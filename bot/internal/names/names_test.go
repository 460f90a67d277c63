package names_test

import (
	"testing"

	"duelbot/bot/internal/names"
	"duelbot/games"
)

func TestAbbreviationsFromNicks(t *testing.T) {
	for nick, want := range map[string]string{
		"BoS": "BoS", "Inês": "Inês", "Rodrigo": "Rod", "player1": "pla1", "ana19842001": "ana01", "_Dark_Elf": "Dark",
		"42": "P", "🔥": "P", "taken": "taken2",
	} {
		if got := names.Complete(games.Character{}, nick, func(short string) bool { return short == "taken" }); got.Short != want {
			t.Errorf("%s is abbreviated %s, want %s", nick, got.Short, want)
		}
	}
}
