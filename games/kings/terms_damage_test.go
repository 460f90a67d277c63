package kings

import (
	"fmt"
	"testing"
)

// wantLife has a 0/9 unit with some text take 3 damage, once from a unit and once
// from a magic. A roll, if it makes one, shows a face.
func wantLife(t *testing.T, text, kind string, roll, life int) {
	t.Helper()
	for _, line := range []string{"attack u1 ou1", "play h1 ou1"} {
		d := lay(t, scene{
			cards: invented{
				unitCard("Striker", "N1", kind+" 3/1"), magicCard("Strike", "N0", kind+" 3 to an enemy unit"), unitCard("Target", "N1", "sword 0/9", text),
			},
			ann: half{units: "Striker", hand: "Strike"}, bob: half{units: "Target"},
		})
		d.nextRolls(roll)
		d.ann(line)
		if got, want := d.fact("ou1"), fmt.Sprint("0/", life); got != want {
			t.Errorf("%s 3 by %q on %q, rolling %d, leaves %s, want %s", kind, line, text, roll, got, want)
		}
	}
}

// duelWith has Ann's unit attack one that strikes back with 3, and expects what hers is left as.
func duelWith(t *testing.T, text, defender, want string) {
	t.Helper()
	d := lay(t, scene{
		cards: invented{unitCard("Striker", "N1", "sword 1/9", text)},
		ann:   half{units: "Striker"}, bob: half{units: defender},
	})
	d.ann("attack u1 ou1")
	d.want("u1: " + want)
}

func TestK1_ASwordUnitDealsPhysicalDamage(t *testing.T) {
	wantLife(t, "Armor 1", "剣", anyFace, 7)
	wantLife(t, "Resist 1", "剣", anyFace, 6)
	duelWith(t, "Armor 1", "Knight", "1/7")
	duelWith(t, "Resist 1", "Knight", "1/6")
}

func TestK2_AStarUnitDealsMagicDamage(t *testing.T) {
	wantLife(t, "Resist 1", "☆", anyFace, 7)
	wantLife(t, "Armor 1", "☆", anyFace, 6)
	duelWith(t, "Resist 1", "Mage", "1/7")
	duelWith(t, "Armor 1", "Mage", "1/6")
}

func TestK3_AUnitWithNoLifeIsDestroyed(t *testing.T) {
	d := lay(t, scene{ann: half{hand: copiesOf(3, "Slash")}, bob: half{units: "Knight, Knight:1, Pawn"}})
	d.ann("play Slash ou1", "play Slash ou2", "play Slash ou3")
	d.want("ou: Knight", "ou1: 3/1", "og: Knight, Pawn")
}

func TestK18_HealNeverPassesTheMaximum(t *testing.T) {
	d := lay(t, scene{
		cards: invented{magicCard("Salve", "N0", "heal 2 to one of your units")},
		ann:   half{hand: "Salve, Salve", units: "Knight:3"},
	})
	d.ann("play Salve u1")
	d.want("u1: 3/3")
	d.ann("play Salve u1")
	d.want("u1: 3/4")

	mend := func(h half, line string) *table {
		h.hand = "Mend"
		d := lay(t, scene{ann: h})
		d.ann(line)
		return d
	}
	mend(half{wall: 10}, "play Mend").want("wall: 13/15")
	mend(half{wall: 14}, "play Mend").want("wall: 15/15", "castle: 20/20")
	mend(half{wall: fallen}, "play Mend").want("wall: 0/15", "castle: 20/20", "wait: open ann")
	mend(half{damage: "Pawn, Squire, Knight, Mage", size: 2}, "play Mend").want("c: Knight, Squire, Pawn, Filler, Filler", "d: Mage")

	both := half{wall: 10, damage: "Pawn"}
	mend(both, "play Mend").want("wait: choice ann", "wall: 10/15", "d: Pawn")
	mend(both, "play Mend wall").want("wall: 13/15", "d: Pawn")
	mend(both, "play Mend castle").want("wall: 10/15", "castle: 21/20")
	lay(t, scene{ann: half{hand: "Mend", wall: fallen, damage: "Pawn"}}).refuse(ann, "play Mend wall", "bad_target")
}

func TestK19_PhysicalDamageMeetsArmorAndDodge(t *testing.T) {
	wantLife(t, "Armor 2", "physical", anyFace, 8)
	wantLife(t, "Dodge 6", "physical", anyFace, 9)
	wantLife(t, "Resist 2, Ward 6", "physical", anyFace, 6)
}

func TestK20_MagicDamageMeetsResistAndWard(t *testing.T) {
	wantLife(t, "Resist 2", "魔法", anyFace, 8)
	wantLife(t, "Ward 6", "魔法", anyFace, 9)
	wantLife(t, "Armor 2, Dodge 6", "魔法", anyFace, 6)
}

func TestK21_PierceIsNeitherReducedNorEvaded(t *testing.T) {
	const proof = "Armor 9, Resist 9, Dodge 6, Ward 6"
	wantLife(t, proof, "pierce", 1, 6)
	d := lay(t, scene{
		cards: invented{fieldCard("Dome", "N1", "your castle has "+proof)},
		ann:   half{hand: "Slash, Bolt, Needle"}, bob: half{magic: "Dome"},
	})
	d.ann("play Slash", "play Bolt")
	d.want("wall: 15/15")
	d.ann("play Needle")
	d.want("wall: 15/12")
}

func TestK22_AllDamageIsTheThreeKinds(t *testing.T) {
	for text, walls := range map[string][3]int{"自分のユニットが与える全ダメージ＋１": {11, 7, 3}, "star damage your units deal +1": {12, 8, 5}} {
		d := lay(t, scene{
			cards: invented{fieldCard("Drum", "N1", text), unitCard("Lancer", "N1", "pierce 3/1")},
			ann:   half{hand: "Bolt", units: "Knight, Mage, Lancer", magic: "Drum"}, bob: half{hand: "Knight", wall: 18}, settings: "wall=18",
		})
		d.ann("play Bolt")
		d.want("wall: 18/15")
		for i, wall := range walls {
			d.ann(fmt.Sprint("attack u", i+1))
			d.want(fmt.Sprint("wall: 18/", wall))
		}
		d.nextTurn(3)
		d.bob("play Knight", "attack u1 ou1")
		d.want("u1: 3/1")
	}
}

func TestK23_ArmorReducesPhysicalDamage(t *testing.T) {
	wantLife(t, "物理軽減１", "sword", anyFace, 7)
	wantLife(t, "物理軽減５", "sword", anyFace, 9)
	wantLife(t, "物理軽減５", "star", anyFace, 6)
}

func TestK24_ResistReducesMagicDamage(t *testing.T) {
	wantLife(t, "魔法軽減１", "star", anyFace, 7)
	wantLife(t, "魔法軽減５", "star", anyFace, 9)
	wantLife(t, "魔法軽減５", "sword", anyFace, 6)
}

func TestK25_DodgeCancelsPhysicalDamageOnALowRoll(t *testing.T) {
	for i, life := range []int{9, 9, 6, 6, 6, 6} {
		wantLife(t, "物理回避２", "sword", i+1, life)
	}
	wantLife(t, "物理回避２", "star", 1, 6)
	duelWith(t, "Dodge 6", "Knight", "1/9")
}

func TestK26_WardCancelsMagicDamageOnALowRoll(t *testing.T) {
	for i, life := range []int{9, 9, 9, 6, 6, 6} {
		wantLife(t, "魔法回避３", "star", i+1, life)
	}
	wantLife(t, "魔法回避３", "sword", 1, 6)
	duelWith(t, "Ward 6", "Mage", "1/9")
}

func TestK32_NoRetaliationSparesOnlyTheAttacker(t *testing.T) {
	d := lay(t, scene{
		cards: invented{unitCard("Sniper", "N1", "sword 1/5", "反撃無効")},
		ann:   half{units: "Sniper, Knight"}, bob: half{units: "Sniper"},
	})
	d.ann("attack u1 ou1")
	d.want("u1: 1/5", "ou1: 1/4")
	d.ann("attack u2 ou1")
	d.want("u2: 3/3", "ou1: 1/1")
}

func TestK33_AttacksAllowsSeveralABattlePhase(t *testing.T) {
	d := lay(t, scene{
		cards: invented{unitCard("Hydra", "N1", "sword 1/5", "３回攻撃")},
		ann:   half{units: "Hydra, Dummy"}, bob: half{units: "Pawn"},
	})
	d.ann("attack u1 ou1", "attack u1 castle", "attack u1 castle")
	d.refuse(ann, "attack u1 castle", "has_attacked")
	d.want("og: Pawn", "wall: 15/13")
	d.nextRound()
	d.ann("attack all")
	d.want("wall: 15/10")
}

func TestK34_IgnorePassesCheapUnits(t *testing.T) {
	facing := func(units string) *table {
		return lay(t, scene{
			cards: invented{unitCard("Rogue", "N1", "sword 2/5", "無視２"), unitCard("Wisp", "N0", "sword 0/1")},
			ann:   half{units: "Rogue, Knight"}, bob: half{units: units},
		})
	}
	d := facing("Pawn, Squire")
	d.refuse(ann, "attack u2 castle", "guarded")
	d.ann("attack u1 castle")
	d.want("wall: 15/13", "u1: 2/5")

	d = facing("Squire")
	d.ann("attack u1 ou1")
	d.want("og: Squire")
	facing("Pawn, Knight").refuse(ann, "attack u1 castle", "guarded")
	facing("Wisp").refuse(ann, "attack u2 castle", "guarded")
}

func TestK35_TauntDrawsEveryAttack(t *testing.T) {
	d := lay(t, scene{
		cards: invented{unitCard("Jeer", "N1", "sword 0/1", "扇動")},
		ann:   half{units: copiesOf(3, "Knight"), hand: "Slash"}, bob: half{units: "Dummy, Jeer, Jeer"},
	})
	d.ann("play Slash ou1")
	d.refuse(ann, "attack u1 ou1", "taunt")
	d.refuse(ann, "attack u1 castle", "taunt")
	d.refuse(ann, "attack all", "taunt")
	d.refuse(ann, "attack u1", "which_target")
	d.ann("attack u1 ou3")
	d.refuse(ann, "attack u2 ou1", "taunt")
	d.ann("attack u2 ou2", "attack u3 ou1")
	d.want("ou: Dummy", "ou1: 0/3")
}
