package decklist

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duelbot/games/internal/cardname"
)

var format = Format[string]{
	Sections: map[string]string{"king": "K", "キング": "K", "support": "S"},
	Groups:   map[string]string{"units": "", "unit": "", "magic": ""},
	Known: func(name string) bool {
		return slices.Contains([]string{"imp", "imp 2", "7 seas", "x ray", "king 3", "salt pepper", "火の王"}, cardname.Key(name))
	},
}

func TestRead(t *testing.T) {
	for text, want := range map[string]string{
		"3 Imp\n3x Imp\r\n3 x Imp\rImp x3\nImp 3\nImp (3)\n3xImp\n- 3 Imp": strings.Repeat("3 Imp|", 8),
		"Imp 2\n2 Imp 2\nImp 2 x3\n7 Seas\n7 Seas 2\n2 X Ray\nKing 3":      "1 Imp 2|2 Imp 2|3 Imp 2|1 7 Seas|2 7 Seas|2 X Ray|1 King 3|",
		"-1 Imp\n+2 Imp\n-Imp\n0 Imp":                                      "-1 Imp|2 Imp|-1 Imp|",
		"\ufeff// mine\n# too\n\n-----\nKing:\nImp\n#support\n2\tImp":      "K1 Imp|S2 Imp|",
		"Support Deck (5 cards):\nImp\nKing: 1\nImp":                       "S1 Imp|K1 Imp|",
		"king: Imp; support 2 Imp, 3 Nobody, Jr.":                          "K1 Imp|S2 Imp|S3 Nobody, Jr.|",
		"2 Salt; Pepper": "2 Salt; Pepper|",
		"【キング】\n火の王×２\n３枚　火の王\n火の王３枚\n２火の王\n−１　火の王\nｷﾝｸﾞ：Ｉｍｐ": "K2 火の王|K3 火の王|K3 火の王|K2 火の王|K-1 火の王|K1 Imp|",
	} {
		entries, err := format.Read(text)
		got := ""
		for _, e := range entries {
			got += fmt.Sprintf("%s%d %s|", e.Section, e.Count, e.Name)
		}
		if got != want || err != nil {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
}

func TestLimits(t *testing.T) {
	for text, want := range map[string]string{
		"Imp\n501 Imp": "line 2: bad_count", strings.Repeat("Imp\n", MaxEntries+1): "line 1001: too_long",
		strings.Repeat("\n", MaxSize): "line 5001: too_long", "\n" + strings.Repeat("x", MaxSize): "line 2: too_long",
	} {
		if _, err := format.Read(text); err == nil || err.Error() != want {
			t.Errorf("%.20q: %v", text, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("king: Imp; support 2 Imp, -3x Nobody\n火の王×２\n# x")
	f.Fuzz(func(t *testing.T, text string) {
		entries, _ := format.Read(text)
		for _, e := range entries {
			if e.Line < 1 || e.Count == 0 || max(e.Count, -e.Count) > maxCount || e.Name == "" || e.Name != cardname.Clean(e.Name, MaxName) {
				t.Fatalf("%+v", e)
			}
		}
	})
}
