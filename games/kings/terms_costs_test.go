package kings

import "testing"

func TestK4_ElementsPayTheirOwnCostsAndNeutralOnes(t *testing.T) {
	for _, element := range []string{"火", "水", "風", "雷", "光", "闇"} {
		for _, die := range []string{"火", "水", "風", "雷", "光", "闇"} {
			d := lay(t, scene{
				cards: invented{unitCard("Sprite", element+"1", "sword 1/1")},
				ann:   half{hand: "Sprite, Pawn", energy: die + "2"},
			})
			if d.ann("play Pawn"); die == element {
				d.ann("play Sprite")
			} else {
				d.refuse(ann, "play Sprite", "energy")
			}
		}
	}
	d := lay(t, scene{ann: half{hand: "Imp, Nymph, Steam", energy: "A6 +wild3"}})
	d.ann("play Imp", "play Nymph")
	d.refuse(ann, "play Steam", "energy")
	d.want("energy: A6 +wild1")

	d = lay(t, scene{ann: half{hand: "Imp, Pawn", energy: "W1 +N5"}})
	d.refuse(ann, "play Imp", "energy")
	d.ann("play Pawn")
}

func TestK5_JustNeedsTheExactRoll(t *testing.T) {
	rolled := func(energy string) *table {
		return lay(t, scene{
			cards: invented{
				fieldCard("Forge", "N1", "火１：JUST　サイコロ追加"), fieldCard("Mill", "N1", "無１：JUST　サイコロ追加"),
				unitCard("Trio", "N3", "sword 1/1", "JUST"), magicCard("Flash", "F2 N1", "JUST", "draw 1"),
			},
			ann: half{king: "Duarch", hand: "Trio, Flash", magic: "Forge, Mill", energy: energy},
		})
	}
	d := rolled("F1")
	d.ann("activate Forge")
	d.want("dice: F W", "energy:")

	d = rolled("W1")
	d.refuse(ann, "activate Forge", "just")
	d.ann("activate Mill")
	d.want("dice: W F", "energy:")

	for _, energy := range []string{"F2", "F4"} {
		for _, line := range []string{"activate Forge", "activate Mill", "play Trio", "play Flash"} {
			rolled(energy).refuse(ann, line, "just")
		}
	}
	d = rolled("W3")
	d.refuse(ann, "play Flash", "just")
	d.ann("play Trio")
	rolled("F3").ann("play Flash")
}

func TestK6_TurnLimitsUsesUntilTheEndPhase(t *testing.T) {
	d := lay(t, scene{
		cards: invented{
			magicCard("Spark", "N0", "gain fire 1", "Turn 2"), magicCard("Splash", "N0", "gain water 1", "Turn 1"),
			unitCard("Sage", "N1", "sword 1/1", "N0: gain light 1 (Turn 1)", "N0: gain dark 1 (Turn 2)"),
		},
		ann: half{hand: "Spark, Spark, Spark, Splash", units: "Sage", magic: "魔力感知, 魔力感知"},
	})
	d.ann("play Spark", "play Spark", "play Splash")
	d.refuse(ann, "play Spark", "turn_limit")
	d.ann("activate 魔力感知", "activate 魔力感知")
	d.refuse(ann, "activate 魔力感知", "turn_limit")
	d.ann("activate Sage 1")
	d.refuse(ann, "activate Sage 1", "turn_limit")
	d.ann("activate Sage 2", "activate Sage 2")
	d.refuse(ann, "activate Sage 2", "turn_limit")
	d.want("energy: F6 +F2 +W1 +wild2 +L1 +D2")

	d.nextRound()
	d.ann("play Spark", "activate s1", "activate s2", "activate Sage 1", "activate Sage 2")
}

func TestK7_CostOrLessComparesTheSum(t *testing.T) {
	d := lay(t, scene{
		cards: invented{
			unitCard("Seven", "F4 N3", "sword 1/1"), magicCard("Sweep", "N0", "destroy all enemy units of cost 3 or less"),
			magicCard("Purge", "N0", "destroy an enemy unit of cost 6 or less"), magicCard("Wipe", "N0", "destroy an enemy unit of cost 7 or less"),
			unitCard("Four", "F2 N2", "sword 1/1"),
		},
		ann: half{hand: "Sweep, Purge, Wipe"}, bob: half{units: "Seven, Knight, Four"},
	})
	d.ann("play Sweep")
	d.want("ou: Seven, Four")
	d.refuse(ann, "play Purge ou1", "bad_target")
	d.ann("play Wipe ou1")
	d.want("ou: Four")
}

func TestK8_ExtraCostIsDueOnPlayOnly(t *testing.T) {
	set := invented{unitCard("Ogre", "N2", "sword 5/5", "Extra cost: Take N1"), unitCard("Troll", "N2", "sword 5/5", "Extra cost: F3")}
	d := lay(t, scene{cards: set, ann: half{hand: "Ogre, Pawn, Troll"}})
	d.refuse(ann, "play Ogre", "cannot_pay")
	d.ann("play Pawn", "play Ogre")
	d.want("u: Ogre", "g: Pawn", "energy: F3")
	d.refuse(ann, "play Troll", "energy")

	d = lay(t, scene{cards: set, ann: half{hand: "Troll, Beckon, Ogre"}})
	d.ann("play Troll", "play Beckon Ogre")
	d.want("u: Troll, Ogre", "g: Beckon", "energy: F1")
}

func TestK9_OptionalCostBuysAnEffectOnPlayOnly(t *testing.T) {
	holding := func(energy string) *table {
		return lay(t, scene{
			cards: invented{
				unitCard("Archer", "N1", "sword 1/1", "Optional cost N2: pierce 2 to the enemy castle", "Revive N1"),
				magicCard("Volley", "N1", "pierce 1 to the enemy castle", "Optional cost Regain N1: draw 1"),
			},
			ann: half{hand: "Archer, Volley, Beckon, Pawn", discard: "Archer", energy: energy},
		})
	}
	d := holding("F3")
	d.ann("play Archer optional")
	d.want("u: Archer", "wall: 15/13", "energy:")

	d = holding("F2")
	d.refuse(ann, "play Archer optional", "energy")
	d.refuse(ann, "play Pawn optional", "no_optional")
	d.ann("play Archer")
	d.want("wall: 15/15", "energy: F1")
	d.ann("play Volley optional")
	d.want("wall: 15/14", "d: Archer", "castle: 19/20")

	d = holding("F6")
	d.ann("play Beckon Archer", "revive Archer optional")
	d.want("u: Archer, Archer", "wall: 15/15", "energy: F5")
}

func TestK10_AnyElementMakesACostNeutral(t *testing.T) {
	set := invented{
		unitCard("Lax", "F4 N3", "sword 1/1", "属性指定無視"), fieldCard("Prism", "N1", "your units have Any element"),
		fieldCard("Kiln", "N1", "F2 (Any element): draw 1", "F2: draw 2"), magicCard("Flare", "F1", "draw 1"),
		magicCard("Blaze", "F1", "Any element", "draw 1"),
	}
	lay(t, scene{cards: set, ann: half{hand: "Lax", energy: "W6"}}).refuse(ann, "play Lax", "energy")
	lay(t, scene{cards: set, ann: half{hand: "Lax", energy: "W6 A1"}}).ann("play Lax")

	d := lay(t, scene{cards: set, ann: half{hand: "Imp, Prism, Flare, Blaze", magic: "Kiln", energy: "W6"}})
	d.refuse(ann, "activate Kiln 2", "energy")
	d.refuse(ann, "play Imp", "energy")
	d.ann("activate Kiln 1", "play Prism", "play Imp", "play Blaze")
	d.refuse(ann, "play Flare", "energy")
	d.want("energy: W1")
}

func TestK11_ANegatedPlayGoesStraightToDiscard(t *testing.T) {
	for line, left := range map[string]string{"play Herald": "F5", "play Banner": "F5", "play Study": "F6", "set h4": "F4"} {
		d := lay(t, scene{ann: half{hand: "Herald, Banner, Study, Ambush"}, bob: half{magic: "Pitfall, Veto"}})
		d.ann(line)
		d.want("fired: Veto", "#g: 1", "#h: 3", "u:", "s:", "energy: "+left, "os: Pitfall:set", "og: Veto")
	}
	d := lay(t, scene{ann: half{hand: "Study", magic: "魔力感知"}, bob: half{magic: "Veto"}})
	d.ann("activate s1")
	d.want("fired:", "energy: F6 +wild1")
}

func TestK12_NegateAbilityCancelsCostAndTimingAbilities(t *testing.T) {
	d := lay(t, scene{
		cards: invented{fieldCard("Desk", "N1", "N2: draw 1")},
		ann:   half{hand: "Study, Herald", magic: "Desk"}, bob: half{magic: "Hush, Hush"},
	})
	d.ann("play Study")
	d.want("fired:", "h: Herald, Filler")
	d.ann("activate Desk")
	d.want("fired: Hush", "h: Herald, Filler", "s: Desk", "energy: F4")
	d.ann("play Herald")
	d.want("fired: in Herald, Hush", "u: Herald", "energy: F3")
	d.ann("activate Desk")
	d.want("#h: 2")
}

func TestK13_TakeDiscardsUnitsOfAnElement(t *testing.T) {
	d := lay(t, scene{
		cards: invented{fieldCard("Pyre", "N1", "Take F2: draw 1"), fieldCard("Altar", "N1", "Take N1: draw 1")},
		ann:   half{units: "Imp, Nymph, Imp", magic: "Pyre, Altar", hand: "Imp"},
	})
	d.refuse(ann, "activate Altar", "choose_cost")
	d.refuse(ann, "activate Pyre using u1 u2", "choose_cost")
	d.ann("activate Pyre")
	d.want("u: Nymph", "g: Imp, Imp", "h: Imp, Filler")
	d.refuse(ann, "activate Pyre", "cannot_pay")
	d.ann("activate Altar")
	d.want("u:", "g: Imp, Imp, Nymph", "s: Pyre, Altar")
	d.refuse(ann, "activate Altar", "cannot_pay")
}

func TestK14_RegainMovesDiscardedUnitsToTheDamagePile(t *testing.T) {
	const pile = "Pawn, Squire, Knight, Mage, Giant"
	d := lay(t, scene{
		cards: invented{fieldCard("Pyre", "N1", "Regain F2: gain wild 1"), fieldCard("Altar", "N1", "Regain N1: gain wild 1")},
		ann:   half{units: "Imp", magic: "Pyre, Altar", discard: "Imp, Nymph, Study, Imp", damage: pile},
	})
	d.refuse(ann, "activate Altar", "choose_cost")
	d.ann("activate Pyre")
	d.want("g: Nymph, Study", "d: Imp, Imp, "+pile)
	d.refuse(ann, "activate Pyre", "cannot_pay")
	d.ann("activate Altar")
	d.want("g: Study", "d: Nymph, Imp, Imp, "+pile, "energy: F6 +wild2")
	d.refuse(ann, "activate Altar", "cannot_pay")
}

func TestK15_TakeMagicMayTakeItsOwnCard(t *testing.T) {
	d := lay(t, scene{
		cards: invented{
			fieldCard("Scroll", "N1", "テイク無１（マジック）：ドロー１"), fieldCard("Torch", "F1"),
			unitCard("Eater", "N1", "sword 1/1", "Take F1 (magic): draw 1"),
		},
		ann: half{units: "Eater, Imp", magic: "Scroll, Torch, Veto"},
	})
	d.ann("activate Eater")
	d.want("g: Torch")
	d.refuse(ann, "activate Eater", "cannot_pay")
	d.refuse(ann, "activate Scroll using u2", "choose_cost")
	d.ann("activate Scroll using s3", "activate Scroll")
	d.want("s:", "u: Eater, Imp", "g: Torch, Veto, Scroll", "#h: 3")
}

func TestK16_RegainMagicTakesNoUnits(t *testing.T) {
	d := lay(t, scene{
		cards: invented{
			fieldCard("Archive", "N1", "Regain N1 (magic): gain wild 1"), fieldCard("Ashes", "N1", "Regain F1 (magic): gain wild 1"), fieldCard("Torch", "F1"),
		},
		ann: half{magic: "Archive, Ashes", discard: "Imp, Study, Torch, Veto"},
	})
	d.ann("activate Ashes")
	d.refuse(ann, "activate Ashes", "cannot_pay")
	d.ann("activate Archive using Veto", "activate Archive")
	d.want("d: Study, Veto, Torch", "g: Imp")
	d.refuse(ann, "activate Archive", "cannot_pay")
}

func TestK17_SelfTakeCostsTheCardAndItsEnergy(t *testing.T) {
	d := lay(t, scene{
		cards: invented{unitCard("Martyr", "N1", "sword 1/1", "自テイク火２：ドロー１"), fieldCard("Flask", "N1", "Self-take: gain fire 1")},
		ann:   half{units: "Pawn, Martyr", magic: "Flask", energy: "F1"},
	})
	d.refuse(ann, "activate Martyr", "energy")
	d.ann("activate Flask", "activate Martyr")
	d.want("u: Pawn", "s:", "g: Flask, Martyr", "energy:", "#h: 1")
	d.refuse(ann, "activate Flask", "no_ability")
}

func TestK36_ReviveWorksFromDiscardOnceATurn(t *testing.T) {
	set := invented{unitCard("Ghoul", "N5", "sword 1/1", "Revive N1"), unitCard("Wight", "N5", "sword 1/1", "復活：闇１")}
	d := lay(t, scene{cards: set, ann: half{hand: "Doom", discard: "Ghoul, Ghoul, Wight, Pawn"}})
	d.refuse(ann, "revive Pawn", "no_such_card")
	d.refuse(ann, "revive Wight", "energy")
	d.ann("revive Ghoul")
	d.want("u: Ghoul", "energy: F5")
	d.refuse(ann, "activate u1", "no_ability")
	d.refuse(ann, "revive Ghoul", "revived")
	d.ann("play Doom")
	d.refuse(ann, "activate Ghoul", "revived")
	d.nextRound()
	d.ann("activate Ghoul")
	d.want("u: Ghoul")

	lay(t, scene{cards: set, ann: half{hand: "Ghoul"}}).refuse(ann, "revive", "none_to_revive")
}

func TestK37_GainedEnergyPaysLikeADie(t *testing.T) {
	d := lay(t, scene{
		cards: invented{magicCard("Spring", "N0", "水２を得る")},
		ann:   half{hand: "Spring, Nymph, Imp, Pawn", energy: "A1"},
	})
	d.refuse(ann, "play Nymph", "energy")
	d.ann("play Spring")
	d.want("energy: A1 +W2")
	d.refuse(ann, "play Imp", "energy")
	d.ann("play Nymph", "play Pawn")
	d.want("energy: A1")
}

func TestK45_GameLimitsUsesForTheWholeDuel(t *testing.T) {
	d := lay(t, scene{
		cards: invented{magicCard("Wish", "N0", "gain wild 1", "制限：ゲーム２"), fieldCard("Lamp", "N1", "N0: gain wild 1 (Game 1)")},
		ann:   half{hand: "Wish, Wish, Wish", magic: "Lamp"},
	})
	d.ann("play Wish", "activate Lamp")
	d.nextRound()
	d.ann("play Wish")
	d.refuse(ann, "play Wish", "game_limit")
	d.nextRound()
	d.refuse(ann, "play Wish", "game_limit")
	d.refuse(ann, "activate Lamp", "game_limit")
}

func TestK49_EnergyIsLostInTheEndPhase(t *testing.T) {
	d := lay(t, scene{ann: half{hand: "Squire, Knight", magic: "魔力感知"}})
	d.ann("activate s1", "play Squire")
	d.want("energy: F4 +wild1")
	d.nextTurn(5)
	if d.want("energy: F5"); d.Sides[ann].Energy.total() != 0 {
		t.Errorf("Ann has %v in Bob's turn", d.Sides[ann].Energy)
	}
	d.nextTurn(2)
	d.want("energy: F2")
	d.refuse(ann, "play Knight", "energy")
}
