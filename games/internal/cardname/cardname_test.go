package cardname

import (
	"slices"
	"testing"
)

var names = []string{"Paper Crane", "Paper Crane 2", "Crane Driver", "Scribe's Café", "Ink - Blot", "火の王"}

func TestBest(t *testing.T) {
	for typed, want := range map[string][]string{
		"paper crane": {"Paper Crane"}, "pap": {"Paper Crane", "Paper Crane 2"}, "crane": {"Crane Driver"}, "blot": {"Ink - Blot"},
		"SCRIBES cafe": {"Scribe's Café"}, "ｉｎｋ　ｂ": {"Ink - Blot"}, "火": {"火の王"}, "rane": nil, "--": nil,
	} {
		if got := Best(typed, names, Key); !slices.Equal(got, want) {
			t.Errorf("%q finds %q", typed, got)
		}
	}
}

func TestNearest(t *testing.T) {
	for typed, want := range map[string]string{"papre crane": "Paper Crane", "scirbes": "Scribe's Café", "stapler": "", "in": ""} {
		if got, found := Nearest(typed, names, Key); got != want || found != (want != "") {
			t.Errorf("%q is near %q", typed, got)
		}
	}
}

func TestClean(t *testing.T) {
	for text, want := range map[string]string{"a \x03\u202e\r\n\tb\n": "a b", "ก้าวเดิน": "ก้าว…", "ééééé": "ééééé", "\xff": "\ufffd"} {
		if got := Clean(text, 5); got != want {
			t.Errorf("%q becomes %q", text, got)
		}
	}
}
