package cardname

import (
	"slices"
	"strings"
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

var longNames = []string{"Tin B. Drake", "Tin Black Drake Sword", "Tin Grey Wolf", "Imp of the Ink Pot", "Model A", "Pot Lid"}

func TestIdentify(t *testing.T) {
	for typed, want := range map[string][]string{
		"Tin Black Drake": {"Tin B. Drake"}, "tin g. wolf": {"Tin Grey Wolf"}, "tin black": {"Tin Black Drake Sword"}, "Model Ace": nil, "pot imp": nil,
	} {
		if got := Identify(typed, longNames, Key, strings.Compare); !slices.Equal(got, want) {
			t.Errorf("%q is taken for %q", typed, got)
		}
	}
}

func TestInitialsAndAPartAreBothOffered(t *testing.T) {
	names := []string{"Lid Rotator", "Rider of the Ash", "Zinc Rotary"}
	for typed, want := range map[string][]string{"rota": names, "rotat": {"Lid Rotator"}, "lr": nil} {
		if got := Identify(typed, names, Key, strings.Compare); !slices.Equal(got, want) {
			t.Errorf("%q is taken for %q", typed, got)
		}
	}
}

func TestSuggest(t *testing.T) {
	for typed, want := range map[string][]string{
		"pot imp": {"Imp of the Ink Pot"}, "drake and tin": {"Tin B. Drake", "Tin Black Drake Sword"}, "tgw": {"Tin Grey Wolf"},
		"iotip": {"Imp of the Ink Pot"}, "iip": {"Imp of the Ink Pot"}, "tingrey": {"Tin Grey Wolf"}, "wolff gray": {"Tin Grey Wolf"},
		"Pot Lid, my best card": {"Pot Lid"}, "stapler": nil, "": nil,
	} {
		if got := Suggest(typed, longNames, Key, strings.Compare); !slices.Equal(got, want) {
			t.Errorf("%q is offered %q", typed, got)
		}
	}
}
