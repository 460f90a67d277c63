package games_test

import (
	"testing"

	"duelbot/games"
)

func TestFold(t *testing.T) {
	for typed, want := range map[string]string{
		"ATAQUE":      "ataque",
		"FÚRIA":       "furia",
		"co\u0301pia": "copia",
		"COMEÇAR":     "comecar",
		"！ＡＴＡＱＵＥ１":    "!ataque1",
		"ダメージ":        "ダメージ",
		"ไม้":         "ไม้",
		"[-1 BoS] +1": "[-1 bos] +1",
	} {
		if got := games.Fold(typed); got != want {
			t.Errorf("Fold(%q) = %q, want %q", typed, got, want)
		}
	}
}
