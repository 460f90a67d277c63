package cards

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"duelbot/games"
	"duelbot/games/internal/playtest"
)

var casual = DeckRules{Casual: true}

func readDeck(t *testing.T, l *Library, text string) games.Deck {
	t.Helper()
	d, err := l.ReadDeck(text, DefaultRules())
	if err != nil {
		t.Fatalf("%q: %#v", text, err)
	}
	if again, err := l.ReadDeck(d.List, DefaultRules()); err != nil || again.List != d.List || len(again.Problems) != len(d.Problems) {
		t.Fatalf("%q reads back as %q: %v", d.List, again.List, err)
	}
	return d
}

func TestEveryFormGivesTheSameDeck(t *testing.T) {
	const want = "King:\n1 Ignis\nSupport:\n1 Almanac\nMain:\n3 Cinder Imp\n2 Scorch\n"
	for _, text := range []string{
		"king: Ignis; 3 cinder; 2 scorch; support 1 almanac",
		"\ufeffKing\r\nIgnis\r\n\r\nMain Deck (5)\r\nScorch x2\r\n3x Cinder Imp\r\nSupport Deck\r\nAlmanac",
		"Rei: Nerea\nPrincipal\n3 imp\n2 scorch\nDeck de suporte:\n1 almanac\nignis",
		"キング：イグニス\n【メイン】\n火の粉の小鬼×３\n焦熱２枚\nサポート\n暦の書",
		"2 ignis; 4 imp; 2 scorch; サポート 2 暦の書; support -1 almanac; main -1 imp",
		"Fire rush\n1 King\nIgnis\n3 Units\n• CinderImp (x3)\n2 Magic\n• Scorch [2]\n1 Support\nAlmanac\nTotal: 7 cards",
		"カード名,枚数,区分\nイグニス,1,キング\n火の粉の小鬼,3,メイン\n焦熱,2,メイン\n暦の書,1,サポート\n合計,7,",
		"■キング\nイグニス\n■メインデッキ（５枚）\n・火の粉の小鬼（３）\n・焦熱 ×2\n■サポート 1枚\n・暦の書\n合計７枚",
		"king: Nobody; 3 imp; 2 scorch; suporte 1 almanac; king: ignis",
	} {
		if got := readDeck(t, BuiltIn(), text); got.List != want || got.Main != 5 || got.Extra != 1 {
			t.Errorf("%q gives %q", text, got.List)
		}
	}
}

func TestB1B11K42K43K44K46ProblemsAreNamedByCard(t *testing.T) {
	const core = "ignis; 3 imp; 3 salamander; 3 wyrmling; 3 pyre; 3 brazen; 3 magma; 3 scorch; 3 hired; 3 sapper; support 1 almanac; 1 warrant; 1 captain\n"
	for lines, want := range map[string]string{
		"3 militia": "", "2 militia": "main_size", "3 militia; -1 ignis": "no_king", "3 militia; -1 almanac": "support_size",
		"3 militia; support -1 warrant; 1 almanac": "support_copies Almanac", "3 almanac": "copies Almanac", "3 bugle": "deck_limit Bugle",
		"3 kraken": "king_lock Kraken", "3 eruption": "", "3 eruption; fumara": "king_lock Eruption",
		"3 boiler": "element_lock Boiler Titan", "3 boiler; fumara": "", "2 militia; 1 warrant": "support_only Royal Warrant",
		"3 Krakn": "unknown_name Krakn", "3 co": "ambiguous_name co", "3 militia; -1 ignis; king: Ignus": "no_king, unknown_name Ignus",
	} {
		d := readDeck(t, BuiltIn(), readDeck(t, BuiltIn(), core).List+lines)
		var found []string
		for _, p := range d.Problems {
			found = append(found, strings.TrimSpace(p.Kind+" "+p.Card))
			render(t, "ja", games.Words(append(d.Contents, p.Why, DeckHelp())...))
			if !strings.Contains(manual(t), "| `"+p.Kind+"` |") {
				t.Errorf("the manual lacks %s", p.Kind)
			}
		}
		if got := strings.Join(found, ", "); got != want {
			t.Errorf("%q: %s", lines, got)
		}
		if _, err := BuiltIn().Pack(d.List, DefaultRules()); playtest.Refusal(err).Secret != (want != "") {
			t.Errorf("%q packs with %v", lines, err)
		}
		if _, err := BuiltIn().Pack(d.List, casual); playtest.Refusal(err).Secret != (strings.Contains(want, "_name") || want == "no_king") {
			t.Errorf("%q packs for casual play with %v", lines, err)
		}
	}
	if _, err := BuiltIn().Pack("ignis; 6 imp", DeckRules{Size: 6, MaxCopies: 6}); err != nil {
		t.Errorf("other rules: %v", err)
	}
}

func TestWhatIsNoDeckIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		" \n": "no deck", "\nhello there": "line 2 names no card", "1 imp\n9999 imp": "line 2 asks", "300 imp\n300 imp": "by line 2",
		"1 imp\n-2 imp": "line 2 takes out", strings.Repeat("x", 1<<20): "by line 1", "5 imp": "has no king",
		"ignis; 4 imp": "even a casual deck", "ignis; 200 imp; support 1 imp": "even a casual deck",
	} {
		_, err := BuiltIn().Pack(text, casual)
		if r := playtest.Refusal(err); !r.Secret || !strings.Contains(render(t, "en", r.Phrase), want) {
			t.Errorf("%.40q: %#v", text, err)
		}
	}
}

func TestAPackedDeckIsInTheOrderOfItsNames(t *testing.T) {
	a, _ := BuiltIn().Pack("ignis; 2 scorch; 3 cinder; support 1 scorch; 1 almanac", casual)
	b, _ := BuiltIn().Pack("support 1 almanac; 1 scorch; main 1 cinder; 2 scorch; 2 cinder; ignis", casual)
	packed, err := Unpack(a)
	if err != nil || !bytes.Equal(a, b) || packed.King != 2 || !slices.Equal(slices.Concat(packed.Main, packed.Support), []int{1, 1, 1, 3, 3, 0, 3}) {
		t.Errorf("%+v, %v", packed, err)
	}
	for _, bad := range []string{
		``, `null`, `{"version":2}`, `{"version":1}`, `{"version":1,"cards":[{}]}`,
		`{"version":1,"cards":[{"kind":"king"}],"main":[0]}`, `{"version":1,"cards":[{"kind":"king"}],"support":[-1]}`,
	} {
		if _, err := Unpack([]byte(bad)); err == nil {
			t.Errorf("%s was unpacked", bad)
		}
	}
}
