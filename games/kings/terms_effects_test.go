package kings

import (
	"testing"

	"duelbot/games"
)

func TestK27_BounceReturnsACardToItsOwnersHand(t *testing.T) {
	d := lay(t, scene{
		cards: invented{magicCard("Gale", "N0", "bounce an enemy magic")},
		ann:   half{hand: "Gust, Gust, Charm, Gale", units: "Herald"}, bob: half{units: "Knight:2", magic: "Ambush", hand: "Pawn"},
	})
	d.ann("play Gust u1")
	d.want("fired:", "u:", "h: Gust, Charm, Gale, Herald")
	d.ann("play Charm", "play Gust", "play Gale")
	wantTold(t, d.heard(ann), "Ambush", false)
	d.want("h: Herald", "oh: Pawn, Knight, Ambush", "os:", "og:")
	d.nextTurn(3)
	d.bob("play Knight")
	d.want("ou1: 3/4")
}

func TestK28_RaidDiscardsFromTheOpponentsHand(t *testing.T) {
	d := lay(t, scene{
		cards: invented{magicCard("Loot", "N0", "ハンデス２")},
		ann:   half{hand: "Loot, Loot, Pawn"}, bob: half{hand: copiesOf(3, "Herald")},
	})
	d.ann("play Loot")
	d.want("oh: Herald", "og: Herald, Herald", "h: Loot, Pawn", "wait: open ann", "fired:")
	d.ann("play Loot")
	d.want("oh:", "#og: 3", "h: Pawn")
}

func TestK29_OpenRaidShowsTheHandAndLetsTheRaiderPick(t *testing.T) {
	d := lay(t, scene{
		cards: invented{magicCard("Spy", "N0", "オープンハンデス１")},
		ann:   half{hand: "Spy"}, bob: half{hand: "Pawn, Knight, Giant"},
	})
	d.ann("play Spy")
	for _, name := range []string{"Pawn", "Knight", "Giant"} {
		wantTold(t, d.heard(ann), name, true)
		wantTold(t, d.heard(games.Spectator), name, false)
	}
	d.refuse(bob, "pick Pawn", "not_you")
	d.refuse(ann, "pick Mage", "no_such_card")
	d.ann("pick Giant")
	d.want("oh: Pawn, Knight", "og: Giant", "wait: open ann")
}

func TestAnOpenRaidShowsEveryCard(t *testing.T) {
	seen := func(line, hand string) string {
		d := lay(t, scene{cards: invented{magicCard("Spy", "N0", "Open raid 1")}, ann: half{hand: "Spy"}, bob: half{hand: hand}})
		d.ann(line)
		return d.heard(ann)
	}
	if seen("play Spy", "Pawn, Giant, Pawn") == seen("play Spy", "Pawn, Giant, Giant") {
		t.Error("the raider cannot tell which card is held twice")
	}
	wantTold(t, seen("play Spy oh1", "Pawn, Giant"), "Giant", true)
}

func TestK30_InFiresOnEveryEntry(t *testing.T) {
	d := lay(t, scene{
		cards: invented{fieldCard("Well", "N0", "IN: gain water 1"), magicCard("Raise", "N0", "put a unit from your discard pile")},
		ann:   half{hand: "Herald, Beckon, Herald, Raise, Well", discard: "Herald"}, bob: half{units: "Herald"},
	})
	for _, line := range []string{"play Herald", "play Beckon Herald", "play Raise"} {
		d.ann(line)
		d.want("fired: in Herald")
	}
	d.ann("play Well")
	d.want("fired: in Well", "energy: F5 +L3 +W1")
	d.nextRound(2)
	d.want("fired:", "energy: F2")
}

func TestK31_OutFiresOnlyFromFieldToDiscard(t *testing.T) {
	for line, fired := range map[string]string{
		"play Doom u1": "out Herald", "attack u1 ou1": "out Herald", "activate Altar": "out Herald", "play Shatter s1": "out Altar",
		"play Gust u1": "", "play Toss Herald": "",
	} {
		d := lay(t, scene{
			cards: invented{fieldCard("Altar", "N1", "Take N1: draw 1", "OUT: draw 1"), magicCard("Toss", "N0", "discard 1")},
			ann:   half{hand: "Doom, Shatter, Gust, Toss, Herald", units: "Herald", magic: "Altar"}, bob: half{units: "Knight"},
		})
		d.ann(line)
		d.want("fired: "+fired, "wait: open ann")
	}
}

func TestK38_ControlMovesAnEnemyCardToYourField(t *testing.T) {
	set := invented{
		magicCard("Usurp", "N0", "支配する（マジック）"), fieldCard("Monument", "N9", "your units have power +2"),
		fieldCard("Heirloom", "N1", "King lock: Consul"),
	}
	d := lay(t, scene{
		cards: set,
		ann:   half{hand: "Charm, Usurp, Usurp, Shatter, Doom", units: "Pawn"},
		bob:   half{king: "Consul", units: "Giant, Knight", magic: "Monument, Heirloom"},
	})
	d.refuse(ann, "play Charm ou1", "bad_target")
	d.refuse(ann, "play Charm os1", "bad_target")
	d.refuse(ann, "play Usurp ou2", "bad_target")
	d.ann("play Charm ou2", "play Usurp os1", "play Usurp os2")
	d.want("u: Pawn, Knight", "s: Monument", "os: Heirloom", "u2: 5/4", "ou1: 5/9")
	d.ann("play Shatter s1", "play Doom u2")
	d.want("og: Monument, Knight", "g: Charm, Usurp, Usurp, Shatter, Doom")

	d = lay(t, scene{cards: set, ann: half{hand: "Usurp", magic: copiesOf(3, "Statue")}, bob: half{magic: "Monument"}})
	d.ann("play Usurp")
	d.want("os: Monument", "#s: 3")

	d = lay(t, scene{cards: set, ann: half{hand: "Usurp"}, bob: half{units: "Squire", magic: "Ambush"}})
	d.ann("play Usurp")
	d.want("s: Ambush:set")
	d.nextTurn()
	d.bob("attack u1")
	d.want("fired: Ambush", "og: Ambush, Squire", "g: Usurp")
}

func TestK39_NameMatchesAPartInTheSameScript(t *testing.T) {
	for part, left := range map[string]string{
		"水": "ミズノバケモノ, みずのドラゴン", "ミズ": "水竜, みずのドラゴン", "みず": "水竜, ミズノバケモノ", "ドラゴン": "ミズノバケモノ",
	} {
		d := lay(t, scene{
			cards: invented{
				unitCard("水竜", "水1", "剣 1/1", "名称：ドラゴンを持つ"), unitCard("ミズノバケモノ", "水1", "剣 1/1"), unitCard("みずのドラゴン", "水1", "剣 1/1"),
				magicCard("Hunt", "N0", "相手の名称：「"+part+"」のユニット全てを破壊する"),
			},
			ann: half{hand: "Hunt"}, bob: half{units: "水竜, ミズノバケモノ, みずのドラゴン"},
		})
		d.ann("play Hunt")
		d.want("ou: " + left)
	}
}

// wantCounters plays a unit with IN and some text against each counter by itself.
func wantCounters(t *testing.T, fires map[string]bool, text ...string) {
	t.Helper()
	for counter, want := range fires {
		d := lay(t, scene{
			cards: invented{unitCard("Envoy", "N1", "sword 1/1", append(text, "IN: draw 1")...)},
			ann:   half{hand: "Envoy"}, bob: half{magic: counter},
		})
		if d.ann("play Envoy"); (d.fact("og") == counter) != want {
			t.Errorf("%s fires on %q: %t, want %t", counter, text, !want, want)
		}
	}
}

func TestK40_SurePlayGuardsOnlyThePlay(t *testing.T) {
	wantCounters(t, map[string]bool{"Veto": true, "Pitfall": true, "Hush": true})
	wantCounters(t, map[string]bool{"Veto": false, "Pitfall": true, "Hush": true}, "反無効（プレイ）")

	d := lay(t, scene{
		cards: invented{magicCard("Edict", "N0", "Sure play", "draw 1"), counterCard("Oath", "F1", "Sure play", "negate the play")},
		ann:   half{hand: "Edict, Oath"}, bob: half{magic: "Veto"},
	})
	d.ann("set h2", "play Edict")
	d.want("h: Filler", "s: Oath:set", "os: Veto:set")
}

func TestK41_SureInGuardsTheEntryAndIn(t *testing.T) {
	wantCounters(t, map[string]bool{"Veto": true, "Pitfall": false, "Hush": false}, "反無効（IN）")
	wantCounters(t, map[string]bool{"Veto": false, "Pitfall": false, "Hush": false}, "反無効（IN）", "反無効（プレイ）")

	d := lay(t, scene{
		cards: invented{unitCard("Envoy", "N1", "sword 1/1", "Sure IN", "N0: draw 1", "OUT: draw 1")},
		ann:   half{hand: "Beckon, Envoy, Doom"}, bob: half{magic: "Pitfall, Hush, Hush"},
	})
	d.ann("play Beckon Envoy", "activate Envoy", "play Doom")
	d.want("os: Pitfall:set", "h:")
}

func TestK47_DrawTakesFromTheTopOfTheCastle(t *testing.T) {
	d := lay(t, scene{
		cards: invented{magicCard("Cram", "N0", "ドロー２")},
		ann:   half{hand: "Cram", castle: "Pawn, Squire, Knight", damage: "Giant"},
	})
	d.ann("play Cram")
	d.want("h: Pawn, Squire", "top: Knight", "castle: 18/20", "d: Giant", "oh:")
	wantTold(t, d.heard(ann), "Squire", true)
	wantTold(t, d.heard(bob), "Squire", false)
}

// ordered is long enough that a shuffle all but surely changes it.
const ordered = "Pawn, Squire, Knight, Mage, Giant, Dummy, Imp, Nymph, Steam, Herald"

func TestK48_APileIsShuffledAtTheStartAndAfterALook(t *testing.T) {
	list := half{castle: ordered, size: 10}.list()
	dealt := func(seed byte) string {
		return startMatch(t, testRules(t, "casual=true opening_hand=0"), seed, list, list).fact("c")
	}
	if first := dealt(1); first == dealt(2) || first != dealt(1) {
		t.Error("the seed does not decide the castle's order")
	}

	for text, shuffled := range map[string]string{"Search (castle) magic": "c", "Search (damage pile) magic": "d", "gain fire 1": ""} {
		d := lay(t, scene{cards: invented{magicCard("Look", "N0", text)}, ann: half{hand: "Look", castle: ordered, size: 10, damage: ordered}})
		d.ann("play Look")
		for _, key := range []string{"c", "d"} {
			if (d.fact(key) != ordered) != (key == shuffled) {
				t.Errorf("after %q, %s is %s", text, key, d.fact(key))
			}
		}
	}
}

func TestK50_SearchShowsTheCardUnlessAnyWouldDo(t *testing.T) {
	search := func(text string) *table {
		d := lay(t, scene{
			cards: invented{magicCard("Seek", "N0", text)},
			ann:   half{hand: "Seek", castle: ordered + ", Bolt, Doom", size: 12, damage: "Pawn, Mend, Veto, Banner"},
		})
		d.ann("play Seek")
		return d
	}
	d := search("（サーチ城）ユニット")
	d.refuse(ann, "pick Bolt", "no_such_card")
	d.ann("pick Herald")
	d.want("h: Herald", "castle: 11/20", "wait: open ann")
	wantTold(t, d.heard(bob), "Herald", true)
	if d.fact("c") == "Pawn, Squire, Knight, Mage, Giant, Dummy, Imp, Nymph, Steam, Bolt, Doom" {
		t.Error("the castle was not shuffled")
	}

	d = search("（サーチダメージ札）マジック２枚")
	d.refuse(ann, "pick Pawn", "no_such_card")
	d.refuse(ann, "pick Bolt", "no_such_card")
	d.ann("pick Veto Banner")
	d.want("h: Veto, Banner", "#d: 2", "castle: 12/20")
	wantTold(t, d.heard(bob), "Veto", true)

	d = search("Search (castle) any card")
	d.ann("pick Doom")
	d.want("h: Doom")
	wantTold(t, d.heard(bob), "Doom", false)
}

func TestK51_ACounterIsAMagic(t *testing.T) {
	d := lay(t, scene{
		cards: invented{
			cardYAML("Short", "type: カウンター, cost: N1", []string{"negate the play"}),
			cardYAML("Long", "type: マジック（カウンター）, cost: N1", []string{"negate the play"}),
		},
		ann: half{hand: "Short, Long, Shatter, Doom, Study"},
	})
	d.refuse(ann, "set h5", "not_counter")
	d.ann("set h1", "set h2")
	d.want("s: Short:set, Long:set")
	d.refuse(ann, "play Doom s1", "bad_target")
	d.ann("play Shatter s1")
	d.want("s: Long:set")
}

func TestK52_DestroySendsAFieldCardToDiscard(t *testing.T) {
	d := lay(t, scene{
		ann: half{hand: "Doom, Slash, Shatter, Shatter"},
		bob: half{units: "Giant, Pawn", magic: "Banner, Ambush", hand: "Knight"},
	})
	d.refuse(ann, "play Doom oh1", "bad_target")
	d.refuse(ann, "play Shatter ou1", "bad_target")
	d.ann("play Doom ou1", "play Slash ou2", "play Shatter os1", "play Shatter os2")
	wantTold(t, d.heard(games.Spectator), "Ambush", true)
	d.want("og: Giant, Pawn, Banner, Ambush", "ou:", "os:", "fired:")
	wantTold(t, d.ask(games.Spectator, "grave"), "Ambush", true)
}

func TestK53_DiscardMovesCardsFromTheHand(t *testing.T) {
	d := lay(t, scene{
		cards: invented{magicCard("Toss", "N0", "手札を２枚捨てる")},
		ann:   half{hand: "Toss, Herald, Pawn, Knight", units: "Giant"}, bob: half{hand: "Mage"},
	})
	d.ann("play Toss")
	d.refuse(ann, "pick Giant", "no_such_card")
	d.refuse(ann, "end", "not_now")
	d.ann("pick h2 h4")
	d.want("h: Pawn", "g: Toss, Herald, Knight", "oh: Mage", "fired:")
}
