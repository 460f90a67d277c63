package decklist

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"duelbot/games/internal/cardname"
)

var format = Format[string]{
	Sections:   map[string]string{"king": "K", "キング": "K", "support": "S", "main": ""},
	Groups:     map[string]string{"units": "", "unit": "", "magic": ""},
	Known:      func(name string) bool { return slices.Contains(keys, cardname.Key(name)) },
	StartsName: func(text string) bool { return cardname.AnyStartsWith(text, keys, cardname.Key) },
}

var keys = []string{"imp", "imp 2", "7 seas", "x ray", "king 3", "salt pepper", "火の王", "six imp", "ten imp march"}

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

func read(t *testing.T, text string) string {
	t.Helper()
	entries, err := format.Read(text)
	if err != nil {
		t.Errorf("%q: %v", text, err)
	}
	got := ""
	for _, e := range entries {
		if e.MayBeTitle {
			got += "title "
		}
		got += fmt.Sprintf("%s%d %s|", e.Section, e.Count, cardname.Key(e.Name))
	}
	return got
}

func TestEveryWayToWriteTwoCopies(t *testing.T) {
	for _, text := range []string{
		"Imp (x2)", "Imp [2x]", "Imp (2)", "Imp ×2", "Imp - 2", "Imp: 2", "Imp....2", "Imp (2 copies)", "Imp qty 2", "Impx2",
		"(2) Imp", "[x2] Imp", "2 - Imp", "2. Imp", "02 Imp", "2Imp", "2 copies of Imp", "2 cópias de Imp", "|2| Imp",
		"▪️ 2x Imp", "- [ ] Imp x2", "> **2x** *Imp*", "<li>2&times; Imp</li>", "[b]2 Imp[/b]", "2 [Imp](https://example.org/1)", "1. 2x Imp",
		"2 Imp (ABC-EN001) 1st Edition", "ABC-001 Imp x2", "2x Imp - ABC-001 - EX - 1,50 €", "2 Imp R$ 2,50", "2 Imp // good", "2 Imp (Unit)",
		"two Imp", "Duas cópias de Imp", "• dois Imp", "2 Imp (V.2 - Common) (Tin Age) 0,25 €", "Imp (V.1) (x2)", "2E+00\tImp", "Imp;2,00E+00",
		"2x 12345678 Imp", "[02/01 10:22] Ana: 2 Imp", "2\tImp\t$1.50", "Imp\t2", "Imp;2", `2,"Imp"`, "2\nImp", "Imp\nx2\n$1.50", "```text\n2 Imp\n```",
	} {
		if got := read(t, text); got != "2 imp|" {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestHeadingsAndTotals(t *testing.T) {
	for _, text := range []string{
		"2 Units\n2 Imp\n1 Support Deck\n1 X Ray", "2 Unit\n2 Imp\n1 Support\n1 X Ray", "**Units (2)**\n2 Imp\n## SUPPORT-DECK [1/3]\n1 X Ray",
		"2 Imp\nTotal: 2\nCartas do Support:\n1 X Ray\n3 cartas no total", "2 Imp\nSupport (optional)\nX Ray\nCard count = 3\nTotal: R$ 12,50",
		"King 1 / Support 1\n2 Imp\n1 X Ray (support)",
		"Units\n2 Imp\nSupport\nMagic\n1 X Ray", "Author: Ana\n2 Imp\nSupport (X Ray)\nhttps://example.org/1\nSent from my phone",
		"2x Imp Support Deck: 1x X Ray", "Total Support: 1\n2 Imp\nSupport - X Ray",
	} {
		if got := read(t, text); got != "2 imp|S1 x ray|" {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestTables(t *testing.T) {
	for _, text := range []string{
		"Name,Level,Quantity,Section\nImp,4,2,Units\n\"Salt, Pepper\",1,3,Support\n,,,\nTotal,,5,",
		"sep=;\nQtd;Carta;Preço\n2;Imp;R$ 5,00\nSupport;;\n3;Salt Pepper;R$ 1,00\n5;Total;R$ 13,00",
		"| # | Card | Copies |\n|---|---|---|\n| 1 | Imp | 2 |\nSupport\n| 2 | Salt Pepper | 3 |",
		"Units\t\tSupport\t\n2\tImp\t3\tSalt Pepper", "Name\tLevel\t#\nImp\t4\t2\nSupport\nSalt Pepper\t1\t3", "Units\tImp x2\nSupport\tSalt Pepper x3",
	} {
		if got := read(t, text); got != "2 imp|S3 salt pepper|" {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestPartsOfADeckInColumns(t *testing.T) {
	for _, text := range []string{
		"Card,Main,Support\nImp,2,1\nX Ray,,3\nKing 3,,\nTotal,2,4", "| Card | Main | Support |\n|---|---|---|\n| Imp | 2 | 1 |\n| X Ray | 0 | 3 |",
		"Main Qty\tSupport copies\tName\tLevel\n2\t1\tImp\t4\n-\t3\tX Ray\t1", "Name;Qty;Main;Support\nImp;3;2;1\nX Ray;3;;3",
		"Main Deck;;Support Deck;\n2;Imp;1;Imp\n;;3;X Ray", "Main (2),Support (4)\n2 Imp,1 Imp\n,3 X Ray", "Qty,Main,Qty,Support\n2,Imp,1,Imp\n,,3,X Ray",
		"Main,,Support,\nName,Qty,Name,Qty\nImp,2,Imp,1\n,,X Ray,3", "Card,Qty,Support Card,Support Qty\nImp,2,Imp,1\n,,X Ray,3",
		"Main,,King,\n2,Imp,Support,\n,,1,Imp\n,,3,X Ray", "Units,Magic\n2 Imp,\nSupport,\n1 Imp,3 X Ray",
		",Main,Support\nImp,2,1\nX Ray,,3", "Units,Magic\n2 Imp\nSupport:\n1 Imp, 3 X Ray",
		"Qty,Name,Section\n2E+00,Imp,Main\none,Imp,Support\n3 copies,X Ray,",
	} {
		if got := read(t, text); got != "2 imp|S1 imp|S3 x ray|" {
			t.Errorf("%q gives %q", text, got)
		}
	}
}

func TestCellsThatAreNotUnderstood(t *testing.T) {
	for text, want := range map[string]Error{
		"Qty,Name\nn/a,Imp": {2, UnreadableCount, "n/a", 0}, "Qty,Name\n#DIV/0!,Imp": {2, UnreadableCount, "#DIV/0!", 0},
		"Name;Qty\nImp;2,5": {2, UnreadableCount, "2,5", 0}, "Qty,Name\nabout 3,Im": {2, UnreadableCount, "about 3", 0},
		"Qty,Name\n###,Imp": {2, UnreadableCount, "###", 0}, "Name,Qty\nImp,?": {2, UnreadableCount, "?", 0},
		"#REF!,Imp": {1, UnreadableCount, "#REF!", 0}, "Imp\tNaN": {1, UnreadableCount, "NaN", 0},
		"2\tImp\nsome\tX Ray": {2, UnreadableCount, "some", 0}, "Main,,Support,\n2,Imp,#N/A,X Ray": {2, UnreadableCount, "#N/A", 0},
		"Card,Main,Support\nImp,2,yes": {2, UnreadableCount, "yes", 0}, "Qty,Name\n,Imp": {2, NoCount, "Imp", 0},
		"Card,Main,Bench\nImp,2,\nX Ray,1,2": {3, UnknownColumn, "2", 3}, "Qty,Card,Bench\n2,Imp,X Ray": {2, UnknownColumn, "X Ray", 3},
		"Card,Qty,Support\nImp,3,1": {2, UnknownColumn, "3", 2}, "Card,Qty,Bench Qty\nImp,3,1": {2, UnknownColumn, "1", 3},
		"Card,Anzahl\nImp,3": {2, UnknownColumn, "3", 2}, "Qty,Name,Section\n2,Imp,Bench": {2, UnknownSection, "Bench", 0},
	} {
		_, err := format.Read(text)
		if got, ok := errors.AsType[*Error](err); !ok || *got != want {
			t.Errorf("%q: %#v", text, err)
		}
	}
}

func TestWhatTheRestOfTheListSettles(t *testing.T) {
	for text, want := range map[string]string{
		"1. Imp\n2. Imp\n3. X Ray": "1 imp|1 imp|1 x ray|", "3. Imp\n2. X Ray": "3 imp|2 x ray|",
		"1 - Imp\n2 - Imp\n3 - Imp\n4 - Imp (3)": "1 imp|1 imp|1 imp|3 imp|", "1 - Imp\n2 - X Ray": "1 imp|2 x ray|",
		"1 Imp\n2 Imp\n3 Imp\n4 Imp\n5 Imp": "1 imp|2 imp|3 imp|4 imp|5 imp|",
		"2 magic\n3 Imp":                    "2 magic|3 imp|", "King: 1\nSupport: 3\nUnits\n2 Imp": "2 imp|",
		"My burn\n2 Imp\n3 X Ray": "title 1 my burn|2 imp|3 x ray|", "Ipm\nImp\nX Ray": "1 ipm|1 imp|1 x ray|",
		"3 Imp 2 7 Seas 1 X Ray": "3 imp|2 7 seas|1 x ray|", "Imp x3, Salt, Pepper x2, X Ray": "3 imp|2 salt pepper|1 x ray|",
		"Six Imp\nten imp\ntwo Six Imp": "1 six imp|1 ten imp|2 six imp|", "two Imp, three 7 Seas": "2 imp|3 7 seas|", "1 two Imp": "1 two imp|",
		"Main: 5, Support: 0\n3 Imp, 2 X Ray": "3 imp|2 x ray|",
		"Main;3 im;Support;2 ray":             "3 im|S2 ray|",
		"1001 1002":                           "1 1001|1 1002|", "2 ABC-001": "2 abc 001|",
	} {
		if got := read(t, text); got != want {
			t.Errorf("%q gives %q", text, got)
		}
	}
}
