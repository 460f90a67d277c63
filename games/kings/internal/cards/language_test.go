package cards

import (
	"fmt"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

// written reads a line on a bare card of a kind.
func written(kind Kind, line string) (*Card, error) {
	set, err := parseSet(file(fmt.Sprintf("text: %q", line)))
	if err != nil {
		return nil, err
	}
	c := &Card{Name: Name{Text: "Sample"}, Kind: kind, Cost: Cost{Neutral: 1}}
	switch kind {
	case King:
		c.Elements, c.Cost = Fire, Cost{}
	case Unit:
		c.Damage, c.Power, c.Life = Physical, 1, 1
	default:
	}
	r := &setReader{lib: BuiltIn()}
	r.text(set.Get("text"), c)
	for _, lock := range r.locks {
		r.settle(lock)
	}
	return c, set.Err()
}

func complete(c *Card) bool {
	return len(c.Do) > 0 && (c.Kind == Normal || c.Answers != nil) || c.Kind != Normal && c.Kind != Counter
}

func manual(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("../../../../docs/kings-cards.md")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// manualRow is a line in both languages, and the kinds of card that may have it.
type manualRow struct{ english, japanese, kinds string }

func manualRows(t testing.TB) []manualRow {
	frames := map[string][2]string{
		"Costs": {"%s: draw 1", "%s：ドロー"}, "Lines": {"%s", "%s"}, "Effects": {"IN: %s", "IN：%s"},
		"Targets": {"IN: star 1 to %s", "IN：%sに☆1"}, "Traits": {"your units have %s", "自分のユニットは%sを持つ"},
	}
	row := regexp.MustCompile("(?m)^\\| `([^`]+)` \\| `([^`]+)` \\|(.*)\\|$")
	var rows []manualRow
	for _, section := range strings.Split(manual(t), "\n### ")[1:] {
		title, _, _ := strings.Cut(section, "\n")
		for _, cells := range row.FindAllStringSubmatch(section, -1) {
			if title != "Lines" {
				cells[3] = ""
			}
			rows = append(rows, manualRow{fmt.Sprintf(frames[title][0], cells[1]), fmt.Sprintf(frames[title][1], cells[2]), cells[3]})
		}
	}
	return rows
}

func TestTheManualsTablesMeanTheSameInBothLanguages(t *testing.T) {
	rows := manualRows(t)
	if len(rows) < 80 {
		t.Fatalf("the manual has %d rows", len(rows))
	}
	for _, row := range rows {
		for _, word := range []string{"king", "unit", "magic", "field", "counter"} {
			if row.kinds == "" && word != "unit" {
				continue
			}
			english, err := written(kindWords[word], row.english)
			japanese, japaneseErr := written(kindWords[word], row.japanese)
			switch allowed := row.kinds == "" || strings.Contains(row.kinds, word); {
			case !allowed:
				if err == nil && complete(english) || japaneseErr == nil && complete(japanese) {
					t.Errorf("a %s may have %q", word, row.english)
				}
			case err != nil || japaneseErr != nil || !reflect.DeepEqual(english, japanese):
				t.Errorf("%v on a %s: %v, %v\n%s\n%s", row, word, err, japaneseErr, asJSON(english), asJSON(japanese))
			case complete(english):
				readsBack(t, BuiltIn(), english)
			}
		}
	}
}

func TestWhatLinesMean(t *testing.T) {
	draw := []Effect{{Verb: Draw, Amount: 1}}
	enemyUnit := Target{Scope: One, Side: Enemy, Filter: Filter{Units: true}}
	paid := func(cost Cost, do ...Effect) Card {
		return Card{Abilities: []Ability{{When: Paid, Cost: cost, Do: do}}}
	}
	in := func(do ...Effect) Card { return Card{Abilities: []Ability{{When: In, Do: do}}} }
	for lines, want := range map[string]Card{
		"火１：JUST　サイコロ追加|F1 JUST: add a die|fire 1: JUST add a die.": paid(Cost{Elements: Fire, Colored: 1, Just: true}, Effect{Verb: AddDie}),
		"無１：JUST　サイコロ追加|N1 JUST: add a die":                         paid(Cost{Neutral: 1, Just: true}, Effect{Verb: AddDie}),
		"火４無３：ドロー|F4 N3: draw 1|n3, f4: Draw a card":                paid(Cost{Elements: Fire, Colored: 4, Neutral: 3}, draw...),
		"自テイク：ドロー|Self-take: draw 1":                                paid(Cost{SelfTake: true}, draw...),
		"自テイク無２：１枚ドロー|Self-take N2: draw 1":                         paid(Cost{SelfTake: true, Neutral: 2}, draw...),
		"テイク無１（マジック）：ドロー|ﾃｲｸ無1(ﾏｼﾞｯｸ):ﾄﾞﾛｰ|Take N1 (magic): draw 1": paid(Cost{Take: &Offering{Count: 1, Magic: true}}, draw...),
		"リゲイン火水２：手札を捨てる|Regain FW2: discard 1":                      paid(Cost{Regain: &Offering{Elements: Fire | Water, Count: 2}}, Effect{Verb: Discard, Amount: 1}),
		"無０：全１を得る（ターン１）|N0: gain 1 wild, Turn 1": {
			Abilities: []Ability{{When: Paid, Limits: Limits{PerTurn: 1}, Do: []Effect{{Verb: Gain, Elements: Wild, Amount: 1}}}},
		},
		"復活：無２|無２：復活|Revive N2": {Abilities: []Ability{{When: Revive, Cost: Cost{Neutral: 2}}}},
		"自分のユニットが与える全ダメージ＋１|all damage your units deal +1": {
			Auras: []Aura{{Side: Yours, To: Filter{Units: true}, Traits: Traits{PhysicalBonus: 1, MagicalBonus: 1, PierceBonus: 1}}},
		},
		"IN：（サーチ城）ユニット|IN: (castle) unit":                                            in(Effect{Verb: Search, From: Castle, Amount: 1, Target: Target{Filter: Filter{Units: true}}}),
		"IN：（サーチダメージ札）マジック２枚|IN: (damage pile) 2 magic":                              in(Effect{Verb: Search, From: DamagePile, Amount: 2, Target: Target{Filter: Filter{Magic: true}}}),
		"IN：（サーチ城）名称：水|IN: Search (castle) card named 水":                             in(Effect{Verb: Search, From: Castle, Amount: 1, Target: Target{Filter: Filter{Named: Name{Text: "水"}}}}),
		"IN：支配する（ユニット４）|IN: Control (unit 4)":                                        in(Effect{Verb: Control, Target: Target{Scope: One, Side: Enemy, Filter: Filter{Units: true, MaxCost: new(4)}}}),
		"ＩＮ：相手のユニットに魔法ダメージ２。ドロー|IN: deal 2 magic damage to an enemy unit and draw 1": in(Effect{Verb: Deal, Damage: Magical, Amount: 2, Target: enemyUnit}, draw[0]),
		"IN：相手のユニットはこのターン、パワー−１・ライフ−２を得る|IN: an enemy unit gets -1/-2 this turn":     in(Effect{Verb: Boost, Target: enemyUnit, ThisTurn: true, Traits: Traits{Power: -1, Life: -2}}),
		"IN：回復３|IN: heal 3|IN: heal 3 to your castle":                                in(Effect{Verb: Heal, Amount: 3, Target: Target{Scope: TheCastle, Side: Yours}}),
		`IN: bounce all cards named "Turn 1: then, A"`:                               in(Effect{Verb: Bounce, Target: Target{Scope: Every, Filter: Filter{Named: Name{Text: "Turn 1: then, A"}}}}),
		"名称：ドラゴンを持つ|Has name Dragon":                                                 {AlsoNamed: []Name{{"Dragon", "ドラゴン"}}},
		"限定：水|Element lock: W":                                                       {ElementLock: Water},
		"限定：火水|Element lock: fire and water":                                         {ElementLock: Fire | Water},
		"キング：炎帝イグニス|King: ignis":                                                     {KingLock: Name{"Ignis", "イグニス"}},
	} {
		for line := range strings.SplitSeq(lines, "|") {
			got, err := written(Unit, line)
			want.Name, want.Kind, want.Cost, want.Damage, want.Power, want.Life = got.Name, Unit, Cost{Neutral: 1}, Physical, 1, 1
			if err != nil || !reflect.DeepEqual(*got, want) {
				t.Errorf("%s: %v\n got %s\nwant %s", line, err, asJSON(got), asJSON(want))
			}
		}
	}
}

func TestWhatTheModelDoesNotAllowIsRefused(t *testing.T) {
	for _, c := range []struct {
		kind        Kind
		line, cause string
	}{
		{Unit, "Armour", "expected a keyword"}, {Unit, "draw 1", "expected a keyword"}, {Unit, "IN: dance", `cannot read "dance"`},
		{Unit, "power +1", `go under "power"`}, {Unit, "Armor 1, Armor 2", "twice"}, {Unit, "Dodge 7", "from 1 to 6"},
		{Unit, "Armor 99999999999999999999", "from 1 to 99"}, {Unit, "Armor 1 (Turn 1)", "a line of their own"},
		{Unit, "N0 JUST: draw 1", "JUST needs"}, {Unit, "F1 W1: draw 1", "one part with elements"}, {Unit, "wild 1: draw 1", "only energy"},
		{Unit, "FN1: draw 1", "no compound"}, {Unit, "IN: gain FW1", "one element"},
		{Unit, "Extra cost: N1 JUST", "never JUST"}, {Unit, "Optional cost Self-take: draw 1", "never JUST"}, {Unit, "Optional cost: N1", "needs its effect"},
		{Unit, "Revive Self-take", "cannot pay"}, {Unit, "OUT: bounce this card", "no longer"}, {Unit, "IN: destroy that unit", "fired a counter"},
		{Unit, "IN: negate play", "is for a counter"}, {Unit, "IN: heal the enemy castle by 1", "your own castle"},
		{Unit, "IN: star 1 to an enemy magic", "to units"}, {Unit, "IN: destroy the enemy castle", "damaged or healed"},
		{Unit, "IN: star 1 to all enemy units or castle", "follows one unit"}, {Unit, "IN: star 1 to an enemy unit or your castle", "same side"},
		{Unit, "IN: destroy 2 enemy units", "twice"}, {Unit, "IN: control one of your units", "one enemy card"},
		{Unit, "IN: Search (hand) unit", "a search is of"}, {Unit, "IN: put a unit from your castle", "from the hand"},
		{Unit, "your castle has Taunt", "a castle can have"}, {Unit, "your magic cards have Armor 1", "magic can have"},
		{Unit, "King lock: Ignus", `did you mean "Ignis"`}, {Unit, "King lock: Kraken", "no king"}, {Unit, "Element lock: neutral", "needs an element"},
		{King, "Self-take: draw 1", "Self-take is for"}, {King, "N1: destroy this card", "as a target"}, {Field, "N1: heal this card by 1", "only units"},
		{Counter, "When an enemy unit is played: destroy that unit", "not on the field yet"},
		{Counter, "When an enemy unit attacks: negate play", "needs a window"}, {Counter, "When pigs fly: draw 1", "a counter's window"},
		{Counter, "When an enemy card uses an ability: bounce that card", "could be a king"},
		{Normal, strings.Repeat("draw 1; ", maxEffects) + "draw 1", "effects at most"}, {Normal, strings.Repeat("x", maxLine+1), "characters at most"},
	} {
		if _, err := written(c.kind, c.line); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%.50s on a %s: %v", c.line, c.kind, err)
		}
	}
}
