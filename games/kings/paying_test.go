package kings

import "testing"

var justCards = invented{
	unitCard("Pair", "N2", "sword 1/1", "JUST"), unitCard("Flame", "F2", "sword 1/1", "JUST"), unitCard("Quint", "N5", "sword 1/1", "JUST"),
	fieldCard("Dial", "N1", "N2 JUST: draw 1 (Turn 1)"), unitCard("Seer", "N1", "sword 1/1", "N2 JUST: draw 1"),
	kingCard("Gambler", "fire water", "N2 JUST: draw 1"), unitCard("Ghoul", "N9", "sword 1/1", "Revive N2 JUST"),
	unitCard("Martyr", "N1", "sword 1/1", "Self-take N1: draw 1"), unitCard("Brute", "N4", "sword 1/1"),
}

func TestPayingSparesAJust(t *testing.T) {
	for line, h := range map[string]half{
		"play Pair":     {hand: "Pawn, Pair"},
		"play x1":       {hand: "Pawn", support: "Pair"},
		"activate Dial": {hand: "Pawn", magic: "Dial"},
		"activate Seer": {hand: "Pawn", units: "Seer"},
		"activate king": {hand: "Pawn", king: "Gambler"},
		"revive":        {hand: "Pawn", discard: "Ghoul"},
	} {
		t.Run(line, func(t *testing.T) {
			h.energy = "F2 W5"
			d := lay(t, scene{turn: 7, cards: justCards, ann: h})
			d.ann("play Pawn", line)
			d.want("energy: W4")
		})
	}
}

func TestPayingSparesTheRollThatBuysADie(t *testing.T) {
	d := lay(t, scene{ann: half{hand: "Pawn", energy: "F1 +wild1"}})
	d.ann("play Pawn", "die")
	d.want("dice: F F")
}

func TestPayingKeepsTheUsualOrderIfNoJustIsAtStake(t *testing.T) {
	for name, h := range map[string]half{
		"support is not open yet": {hand: "Pawn", support: "Pair", energy: "F2 W5"},
		"another element":         {hand: "Pawn, Flame", energy: "W2 F5"},
		"all dice are there":      {hand: "Pawn", energy: "F1 W5"},
	} {
		t.Run(name, func(t *testing.T) {
			d := lay(t, scene{cards: justCards, ann: h})
			if d.ann("play Pawn"); !d.Sides[ann].Energy[1].untouched() {
				t.Errorf("the higher die paid: %s", d.fact("energy"))
			}
		})
	}
}

func TestPayingSpoilsNoMoreJustsThanItMust(t *testing.T) {
	for _, c := range []struct{ hand, energy, left string }{
		{"Pair, Flame", "F2 W2", "F2"},
		{"Brute, Quint", "F2 W5", "W3"},
		{"Brute, Pair", "F2 W3", "W1"},
		{"Brute, Pair", "F2 W3 +wild1", "F2"},
		{"Imp, Pair", "F2 W5", "F1 W5"},
		{"Pawn, Pair, Quint", "F2 W5 +wild1", "F2 W5"},
	} {
		d := lay(t, scene{cards: justCards, ann: half{hand: c.hand, energy: c.energy}})
		d.ann("play h1")
		d.want("energy: " + c.left)
	}
}

func TestPayingSparesAJustThatTheActionOpensUp(t *testing.T) {
	for line, h := range map[string]half{
		"play Seer; activate Seer":   {hand: "Seer"},
		"activate Martyr; play Pair": {hand: "Pair", units: "Martyr, Pawn, Pawn"},
	} {
		t.Run(line, func(t *testing.T) {
			h.energy = "F2 W5"
			lay(t, scene{cards: justCards, ann: h}).ann(line)
		})
	}
}

func TestWhatCanBePaidIsPaid(t *testing.T) {
	for energy, card := range map[string]string{
		"F2 W2":        unitCard("Ogre", "N2", "sword 1/1", "JUST", "Extra cost: F2"),
		"W1 F3":        unitCard("Ogre", "FW1", "sword 1/1", "Extra cost: WA1"),
		"F1 W3":        unitCard("Ogre", "FW3", "sword 1/1", "Extra cost: F1"),
		"F1 W3 +L1":    unitCard("Ogre", "N4", "sword 1/1", "Extra cost: F1"),
		"A1 +wild2":    unitCard("Ogre", "F1 N1", "sword 1/1", "Extra cost: W1"),
		"F3 W2 +F1":    unitCard("Ogre", "N3", "sword 1/1", "JUST", "Extra cost: F1 N2"),
		"W2 A1 +N1":    unitCard("Ogre", "F2", "sword 1/1", "JUST", "Any element", "Extra cost: F2"),
		"W1 F1 +wild1": unitCard("Ogre", "FW2", "sword 1/1", "Extra cost: D1"),
	} {
		t.Run(energy, func(t *testing.T) {
			lay(t, scene{cards: invented{card}, ann: half{hand: "Ogre", energy: energy}}).ann("play Ogre")
		})
	}
}

func TestAPlayerMayNameTheDice(t *testing.T) {
	rolled := func() *table {
		return lay(t, scene{cards: justCards, ann: half{hand: "Pawn, Knight, Imp, Pair", energy: "F2 W5 +wild1 +L1"}})
	}
	for line, left := range map[string]string{
		"play Pawn":                 "F2 W5 +wild1",
		"play Pawn with d1":         "F1 W5 +wild1 +L1",
		"play Pawn with water":      "F2 W4 +wild1 +L1",
		"play Imp with wild":        "F2 W5 +L1",
		"play Knight with d1":       "W5 +wild1",
		"play Knight with wild d2":  "F2 W3 +L1",
		"play Knight with d1 and 水": "W4 +wild1 +L1",
		"play Pair with d1":         "W5 +wild1 +L1",
	} {
		d := rolled()
		d.ann(line)
		d.want("energy: " + left)
	}
	for line, code := range map[string]string{
		"play Pawn with d3": "no_source", "play Pawn with dark": "no_source", "play Imp with d2": "die_unused", "play Pair with d2": "die_unused",
	} {
		rolled().refuse(ann, line, code)
	}
}

func TestATakeMayFreeTheSlotThatItPaysFor(t *testing.T) {
	d := lay(t, scene{
		cards: invented{
			unitCard("Ogre", "N1", "sword 1/1", "Extra cost: Take N1"), unitCard("Eater", "N1", "sword 1/1", "Extra cost: Take N1 (magic)"),
			unitCard("Ghoul", "N1", "sword 1/1", "Revive Take N1"),
		},
		ann: half{hand: "Ogre, Eater", units: "Pawn, Squire, Knight", magic: "Statue", discard: "Ghoul"},
	})
	d.refuse(ann, "play Eater", "no_slot_units")
	d.ann("play Ogre using u2", "revive Ghoul using u1")
	d.want("u: Ghoul, Ogre, Knight", "g: Squire, Pawn")
}

func TestAUnitCannotRegainItselfToRevive(t *testing.T) {
	d := lay(t, scene{
		cards: invented{unitCard("Ghoul", "N1", "sword 1/1", "Revive Regain N1")},
		ann:   half{hand: "Doom", units: "Pawn", discard: "Ghoul"},
	})
	d.refuse(ann, "revive", "cannot_pay")
	d.ann("play Doom", "revive")
	d.want("u: Ghoul", "d: Pawn")
}
