package kings

import "testing"

func TestScenario1_ASumIsNoJust(t *testing.T) {
	d := lay(t, scene{
		cards: invented{unitCard("Trio", "N3", "sword 1/1", "JUST"), unitCard("Ace", "F1", "sword 1/1", "JUST")},
		ann:   half{hand: "Trio, Ace", energy: "F1 F2"},
	})
	d.refuse(ann, "play Trio", "just")
	d.ann("play Ace")
	d.want("u: Ace", "energy: F2")
}

func TestScenario2_ATouchedDieIsNoJust(t *testing.T) {
	d := lay(t, scene{
		cards: invented{unitCard("Trio", "N3", "sword 1/1", "JUST"), unitCard("Quad", "N4", "sword 1/1", "JUST")},
		ann:   half{hand: "Pawn, Trio, Quad", energy: "F4"},
	})
	d.ann("play Pawn")
	d.refuse(ann, "play Trio", "just")
	d.refuse(ann, "play Quad", "just")
	d.want("u: Pawn", "energy: F3")
}

func TestScenario3_AnyElementPaysFireWithWater(t *testing.T) {
	d := lay(t, scene{
		cards: invented{unitCard("Strict", "F4 N3", "sword 1/1"), unitCard("Lax", "F4 N3", "sword 1/1", "Any element")},
		ann:   half{king: "Consul", hand: "Strict, Lax", energy: "W6 +wild1"},
	})
	d.refuse(ann, "play Strict", "energy")
	d.ann("play Lax")
	d.want("u: Lax", "energy:")
}

func TestScenario4_TurnCountsAbilitiesByCopyAndMagicByName(t *testing.T) {
	d := lay(t, scene{
		cards: invented{magicCard("Glance", "N0", "draw 1", "Turn 1")},
		ann:   half{hand: "Glance, Glance", magic: "魔力感知, 魔力感知"},
	})
	d.ann("activate s1", "activate s2")
	d.refuse(ann, "activate s1", "turn_limit")
	d.want("energy: F6 +wild2")
	d.ann("play h1")
	d.refuse(ann, "play h2", "turn_limit")
	d.want("h: Glance, Filler")
}

func TestScenario5_AFallenWallStaysDown(t *testing.T) {
	d := lay(t, scene{
		cards: invented{magicCard("Repair", "N0", "heal 4")},
		ann:   half{units: "Giant"}, bob: half{hand: "Repair", wall: 2}, settings: "turn_draw=0",
	})
	d.ann("attack u1 castle")
	d.want("wall: 15/0", "castle: 20/17", "#od: 3")
	d.nextTurn()
	d.bob("play Repair")
	d.want("wall: 15/0", "castle: 20/20", "#od: 0")
}

func TestScenario6_RegainMakesTheCastleHealable(t *testing.T) {
	sc := scene{
		cards: invented{fieldCard("Shrine", "N1", "Regain N1: heal 3")},
		ann:   half{magic: "Shrine", discard: "Knight", wall: 13},
	}
	d := lay(t, sc)
	d.ann("activate Shrine")
	d.want("wait: choice ann")
	d.ann("pick wall")
	d.want("wall: 15/15", "castle: 20/20", "d: Knight")

	d = lay(t, sc)
	d.ann("activate Shrine", "pick castle")
	d.want("wall: 13/15", "castle: 21/20", "top: Knight", "d:")

	d = lay(t, sc)
	d.ann("activate Shrine castle")
	d.want("wall: 13/15", "castle: 21/20", "top: Knight", "d:")
}

func TestScenario7_BonusThenDodgeThenArmor(t *testing.T) {
	strike := func(kind string, roll int) (d *table, rolled bool) {
		d = lay(t, scene{
			cards: invented{
				unitCard("Striker", "N1", kind+" 4/9"), unitCard("Turtle", "N1", "sword 0/6", "Armor 2", "Dodge 2"),
				fieldCard("Drum", "N1", "all damage your units deal +1"),
			},
			ann: half{units: "Striker", magic: "Drum"}, bob: half{units: "Turtle"},
		})
		d.nextRolls(roll)
		before := d.Chance.Uses
		d.ann("attack u1 ou1")
		return d, d.Chance.Uses > before
	}
	d, _ := strike("sword", 2)
	d.want("ou1: 0/6")
	d, _ = strike("sword", 3)
	d.want("ou1: 0/3")
	d, rolled := strike("pierce", 2)
	if d.want("ou1: 0/1"); rolled {
		t.Error("a die was rolled against pierce")
	}
}

func TestScenario8_EachAttackIsStruckBack(t *testing.T) {
	twice := func(text ...string) *table {
		d := lay(t, scene{
			cards: invented{unitCard("Fencer", "N1", "sword 3/4", text...), unitCard("Guard", "N1", "sword 2/5")},
			ann:   half{units: "Fencer"}, bob: half{units: "Guard"},
		})
		d.ann("attack u1 ou1", "attack u1 ou1")
		return d
	}
	twice("Attacks 2").want("g: Fencer", "og: Guard")
	twice("Attacks 2", "No retaliation").want("u1: 3/4", "og: Guard")
}

func TestScenario9_IgnoreNeedsEveryUnitCheapAndNoTaunt(t *testing.T) {
	facing := func(units string) *table {
		return lay(t, scene{
			cards: invented{
				unitCard("Rogue", "N1", "sword 2/2", "Ignore 3"), unitCard("Jeer", "N3", "sword 1/1", "Taunt"), unitCard("Costly", "F2 N2", "sword 1/1"),
			},
			ann: half{units: "Rogue"}, bob: half{units: units},
		})
	}
	d := facing("Squire, Knight")
	d.ann("attack u1 castle")
	d.want("wall: 15/13")
	facing("Squire, Jeer").refuse(ann, "attack u1 castle", "taunt")
	facing("Squire, Costly").refuse(ann, "attack u1 castle", "guarded")
}

func TestScenario10_ANegatedPlayFiresNothing(t *testing.T) {
	d := lay(t, scene{
		cards: invented{unitCard("Envoy", "F3", "sword 1/1", "IN: draw 1", "OUT: draw 1")},
		ann:   half{hand: "Envoy", energy: "F5"}, bob: half{magic: "Veto"},
	})
	d.ann("play Envoy")
	d.want("fired: Veto", "g: Envoy", "u:", "h:", "energy: F2")
}

func TestScenario11_SurePlayAndSureInSlipPastCounters(t *testing.T) {
	playing := func(text ...string) *table {
		d := lay(t, scene{
			cards: invented{unitCard("Envoy", "N1", "sword 1/1", append(text, "IN: gain light 1", "OUT: gain dark 1")...)},
			ann:   half{hand: "Envoy"}, bob: half{magic: "Veto, Pitfall"},
		})
		d.ann("play Envoy")
		return d
	}
	playing("Sure play").want("fired: Pitfall, in Envoy, out Envoy", "os: Veto:set", "g: Envoy", "energy: F5 +L1 +D1")
	playing("Sure play", "Sure IN").want("fired: in Envoy", "os: Veto:set, Pitfall:set", "u: Envoy")
}

func TestScenario12_OneReviveATurnWithoutExtraCost(t *testing.T) {
	text := []string{"Revive N2", "Extra cost: N3", "IN: draw 1"}
	d := lay(t, scene{
		cards: invented{unitCard("Ghoul", "N4", "sword 1/1", text...), unitCard("Wight", "N4", "sword 1/1", text...)},
		ann:   half{discard: "Ghoul, Wight"},
	})
	d.refuse(ann, "revive Ghoul; revive Wight", "revived")
	d.want("u: Ghoul", "g: Wight", "fired: in Ghoul", "#h: 1", "energy: F4")
}

func TestScenario13_ControlNeedsRoomAndTheRightKing(t *testing.T) {
	charm := func(mine, theirs half) *table {
		mine.hand, mine.magic = "Charm", "Altar"
		d := lay(t, scene{
			cards: invented{
				unitCard("Mercenary", "F2 N2", "sword 1/1"), unitCard("Loyalist", "F2 N2", "sword 1/1", "King lock: Prince"),
				fieldCard("Altar", "N1", "Take N1: draw 1"),
			},
			ann: mine, bob: theirs,
		})
		d.ann("play Charm ou1")
		return d
	}
	d := charm(half{}, half{units: "Mercenary"})
	d.want("u: Mercenary", "ou:")
	d.ann("activate Altar using u1")
	d.want("u:", "g: Charm", "og: Mercenary")

	charm(half{units: copiesOf(3, "Pawn")}, half{units: "Mercenary"}).want("ou: Mercenary", "g: Charm")
	loyal := half{king: "Prince", units: "Loyalist"}
	charm(half{}, loyal).want("ou: Loyalist", "u:")
	charm(half{king: "Prince", evolved: true, wall: fallen}, loyal).want("k: Emperor", "u: Loyalist", "ou:")
}

func TestScenario14_ANegatedSelfTakeStillFiresOut(t *testing.T) {
	d := lay(t, scene{
		cards: invented{unitCard("Martyr", "N1", "sword 1/1", "Self-take N2: draw 1", "OUT: pierce 1 to the enemy castle")},
		ann:   half{units: "Martyr", energy: "F3"}, bob: half{magic: "Hush"},
	})
	d.ann("activate u1")
	d.want("g: Martyr", "energy: F1", "h:", "fired: Hush, out Martyr", "wall: 15/14")
}

func TestScenario15_TheLastDrawLosesBeforeTheRoll(t *testing.T) {
	d := lay(t, scene{bob: half{size: 1, damage: copiesOf(9, "Filler")}})
	d.nextTurn()
	d.want("result: ann castle", "castle: 20/0", "#od: 9", "energy:")
	wantTold(t, d.heard(bob), "does.roll", false)
}
