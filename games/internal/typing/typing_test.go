package typing

import (
	"slices"
	"testing"
)

func TestActions(t *testing.T) {
	isVerb := func(word string) bool { return word == "end" || word == "攻撃" }
	for line, want := range map[string][]string{
		"play  h1;end":         {"play h1", "end"},
		"play h1 !END":         {"play h1", "END"},
		"出す　h1　！攻撃　u1；end":     {"出す h1", "攻撃 u1", "end"},
		"play Stop !Thief ; ;": {"play Stop !Thief"},
	} {
		if got := Actions(line, "!", isVerb); !slices.Equal(got, want) {
			t.Errorf("%q is cut into %q, want %q", line, got, want)
		}
	}
}

func TestNameRun(t *testing.T) {
	names := []string{"call on the fallen", "dark one", "rook ash"}
	for action, want := range map[string]int{
		"Call on the Fallen on m1": 4, "call on m1": 2, "dark on m1": 1, "Rook - Ash, Dark": 3, `"Dark One"`: 0, "nothing": 0,
	} {
		if got := NameRun(Tokens(action), names, func(t Token) bool { return t.Word() == "on" }); got != want {
			t.Errorf("the name in %q has %d tokens, want %d", action, got, want)
		}
	}
}

func TestAQuotedNameIsOneToken(t *testing.T) {
	if got := Tokens(Quote(`The "Big", One`) + " 「水 竜」"); len(got) != 2 || !got[0].Quoted || got[1].Text != "水 竜" {
		t.Errorf("got %+v", got)
	}
}

func TestCutChatter(t *testing.T) {
	for text, want := range map[string]string{
		"kkk e fim": " e fim", "hahaha!": "!", "rsrs": "", "por favor, sim": ", sim", "🔥🔥x": "x", ":d": "", ":fire: a": " a", "<:pog:12>": "",
		"k": "k", "kraken": "kraken", "nowhere": "nowhere", "harpy": "harpy", "🤔": "🤔", "❌": "❌", ":dragon": ":dragon",
	} {
		if rest, found := CutChatter(text); rest != want || found != (text != want) {
			t.Errorf("%q leaves %q, want %q", text, rest, want)
		}
	}
}
