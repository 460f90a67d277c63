package cards

import (
	"slices"
	"testing"
)

func TestTheLikeliestCardIsOfferedFirst(t *testing.T) {
	l := with(t, cdb(t, []row{
		{id: 100, ot: 0x4, traits: Spell, name: "Wax Eye"},
		{id: 200, traits: Spell, name: "Wax Ancient Seal", text: `Discard "Wax Ancient Seal"; draw "Wax Winged Serpent".`},
		{id: 300, traits: Spell, name: "Wax Bell", text: `Draw "Wax Winged Serpent".`},
		{id: 400, traits: vanilla, name: "Wax Painted Owl"},
		{id: 401, alias: 400, traits: vanilla, name: "Wax Painted Owl"},
		{id: 500, traits: vanilla, name: "Wax Winged Serpent"},
	}))
	var got []string
	for _, e := range l.search("wax") {
		got = append(got, e.name)
	}
	if want := []string{"Wax Painted Owl", "Wax Winged Serpent", "Wax Bell", "Wax Ancient Seal", "Wax Eye"}; !slices.Equal(got, want) {
		t.Errorf("the order is %q", got)
	}
}
