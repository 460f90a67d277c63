package cards

import (
	"slices"

	"duelbot/games/internal/yamlfile"
)

var occasions = []Occasion{
	BeingSummoned, Summoned, NormalSummoned, SpecialSummoned, ProperlySummoned, Flipped, Activated, Attacks, DamageStep,
	Battled, DealsDamage, DestroysByBattle, DestroyedByBattle, Destroyed, SentToGraveyard, PhaseBegins,
}

// scope is what the parts of an effect are checked against: its card, and as much
// of the effect as has been read.
type scope struct {
	*setReader
	card   *Card
	effect *Effect
}

func isActivation(e Effect) bool { return e.Timing == Activation }

func (r *setReader) effects(n node, c *Card) []Effect {
	var effects []Effect
	for _, item := range n.Items(maxSteps) {
		s := scope{setReader: r, card: c, effect: &Effect{}}
		s.read(item)
		item.Require(!isActivation(*s.effect) || !slices.ContainsFunc(effects, isActivation), "a card has one activation at most")
		effects = append(effects, *s.effect)
	}
	return effects
}

func (s scope) read(n node) {
	n.Allow("timing", "from", "on", "of", "by", "phase", "turn", "optional", "limit", "if", "cost", "target", "do")
	e := s.effect
	*e = Effect{
		Timing:   yamlfile.OneOf(n.Need("timing"), Activation, Ignition, Quick, Trigger, Standing),
		From:     yamlfile.OneOf(n.Get("from"), Hand, Graveyard),
		On:       yamlfile.OneOf(n.Get("on"), occasions...),
		Of:       s.plainFilter(n.Get("of")),
		By:       yamlfile.OneOf(n.Get("by"), You, Opponent),
		Phase:    yamlfile.OneOf(n.Get("phase"), DrawPhase, StandbyPhase, Main1, BattlePhase, EndPhase),
		Turn:     yamlfile.OneOf(n.Get("turn"), You, Opponent),
		Optional: n.Get("optional").Bool(),
		Limit:    yamlfile.OneOf(n.Get("limit"), OncePerTurn, OnceFaceUp),
	}
	s.checkTiming(n)
	s.checkOccasion(n)
	e.If, e.Cost = s.conditions(n.Get("if")), s.costs(n.Get("cost"))
	if target := n.Get("target"); target.Given() {
		e.Target = s.countedPick(target, publicZones)
		target.Require(e.Target.Position != FaceDown || e.Target.Filter == Filter{}, "nothing more can be asked of a face-down target")
	}
	for _, item := range n.Get("do").Items(maxSteps) {
		e.Do = append(e.Do, s.action(item))
	}
	n.Require(len(e.Do) > 0 || e.Timing == Activation && s.card.Traits.Any(lastingKinds), `"do" is missing here`)
	if e.Timing == Activation {
		s.checkActivation(n)
	}
}

// followsOwnFall reports whether the effect is triggered by its card's way to the Graveyard.
func (s scope) followsOwnFall() bool {
	e := s.effect
	return e.Timing == Trigger && e.Of == nil && (e.On == Destroyed || e.On == DestroyedByBattle || e.On == SentToGraveyard)
}

// place is the zone that the card is in as the effect is used.
func (s scope) place() Zone {
	switch {
	case s.effect.From != "" && s.effect.Timing != Activation:
		return s.effect.From
	case s.followsOwnFall():
		return Graveyard
	case s.card.Traits.Any(Monster):
		return MonsterZone
	}
	return SpellZone
}

func (s scope) onField() bool { return slices.Contains(fieldZones, s.place()) }

func (s scope) checkTiming(n node) {
	e, traits := s.effect, s.card.Traits
	if e.Timing != Trigger {
		n.Forbid("is for triggers", "optional")
	}
	switch e.Timing {
	case Activation:
		n.Get("timing").Require(!traits.Any(Monster), "a monster has no activation; its timings are ignition, quick, trigger and continuous")
		n.Get("from").Require(e.From == "" || e.From == Hand && traits.Any(Trap), `an activation has no "from", but for a Trap's from the hand`)
	case Standing:
		n.Forbid("does not go with a continuous effect", "from", "on", "of", "by", "phase", "turn", "limit", "cost", "target")
	case Trigger:
		n.Need("on")
		n.Get("from").Require(e.From != Hand, "a trigger is never from the hand; make it a quick effect")
	case Ignition, Quick:
	}
	if e.Timing == Ignition || e.Timing == Activation && traits.Any(Spell) && !traits.Any(QuickPlay) {
		n.Forbid("needs speed 2 or a trigger; this effect is used in its player's Main Phase", "on", "phase", "turn")
	}
	n.Require(e.Timing == Activation || !s.onField() || traits.Any(Monster|lastingKinds),
		`this card does not stay on the field, so this effect needs "from"`)
	n.Get("limit").Require(e.Limit != OnceFaceUp || s.onField(), "once_while_face_up is for effects on the field")
}

func (s scope) checkOccasion(n node) {
	e, on := s.effect, n.Get("on")
	switch e.On {
	case "":
		n.Forbid(`needs "on"`, "of", "by")
	case PhaseBegins:
		on.Require(e.Timing == Trigger, "only a trigger waits for a phase; to limit another effect, give just its \"phase\"")
		n.Need("phase")
		n.Forbid(`does not go with a phase; "turn" says whose it is`, "of", "by")
	case BeingSummoned, Activated, DamageStep:
		on.Require(e.Timing != Trigger, "%s can only be answered, by a quick effect or an activation", e.On)
	default:
		if e.Timing == Trigger && e.Of == nil {
			n.Forbid(`needs "of" in a trigger, which else waits for this card alone; "of: any" will do`, "by")
			on.Require(s.card.Traits.Any(Monster|Equip) || e.On == Destroyed || e.On == SentToGraveyard,
				`this never happens to a Spell or Trap; say with "of" which monsters it waits for`)
		}
	}
}

func (s scope) checkActivation(n node) {
	e := s.effect
	if s.card.Traits.Any(Equip) {
		n.Need("target")
		if t := e.Target; t != nil {
			n.Get("target").Require(slices.Equal(t.In, []Zone{MonsterZone}) && t.Count == 1 && t.Position != FaceDown && t.Position != Defense,
				"an Equip Spell targets one face-up monster")
			if t.Position == "" {
				t.Position = FaceUp // M34
			}
		}
	}
	n.Require(!s.card.Traits.Any(Ritual) || s.did(RitualSummon), "a Ritual Spell must do ritual_summon")
}

// did reports whether one of the actions so far has a verb.
func (s scope) did(verb Verb) bool {
	return slices.ContainsFunc(s.effect.Do, func(a Action) bool { return a.Verb == verb })
}

func (s scope) conditions(n node) []Condition {
	var conditions []Condition
	for _, item := range n.Items(maxSteps) {
		condition, count := Condition{Range: Range{Min: 1, Max: unbounded}}, item.Get("counters")
		if count.Given() {
			item.Allow("counters")
			item.Require(s.onField(), "only a card on the field has counters")
		} else {
			condition.Cards, count = s.pick(item, zonesBut(MainDeck, ExtraDeck), "count"), item.Get("count")
		}
		if given := readRange(count); given != nil {
			condition.Range = *given
		}
		conditions = append(conditions, condition)
	}
	return conditions
}

// costZones are where the cards that pay each cost can be.
var costZones = map[Payment][]Zone{
	PayDiscard: {Hand}, PayTribute: {MonsterZone},
	PaySend: zonesBut(Graveyard, Banished), PayBanish: zonesBut(Banished), PayReturn: zonesBut(MainDeck, ExtraDeck),
}

func (s scope) costs(n node) []Cost {
	var costs []Cost
	for _, item := range n.Items(maxSteps) {
		keys := item.Keys()
		if len(keys) != 1 {
			item.Fail(`write one cost to an item, as in "life: 500"`)
			continue
		}
		pay := yamlfile.OneOf(keys[0], PayLife, PayCounters, PayDiscard, PayTribute, PaySend, PayBanish, PayReturn)
		if pay != "" {
			costs = append(costs, s.cost(pay, item.Get(keys[0].Text(maxWords))))
		}
	}
	return costs
}

func (s scope) cost(pay Payment, n node) Cost {
	cost, zones := Cost{Pay: pay}, costZones[pay]
	switch {
	case pay == PayLife:
		cost.Amount = n.Int(1, maxStat)
	case pay == PayCounters:
		cost.Amount = n.Int(1, maxCounters)
		n.Require(s.onField(), "only a card on the field has counters")
	case n.IsMapping():
		n.Forbid("does not go with a cost, which is exact", "up_to")
		cost.Cards = s.countedPick(n, zones)
		n.Get("side").Require(cost.Cards.Side != Opponent, "a cost is paid with its player's own cards")
		cost.Cards.Side = You
	case n.Text(maxWords) == string(Self):
		n.Require(slices.Contains(zones, s.place()), `this card is in the zone %q then, and cannot pay this cost; check "from"`, s.place())
	case len(zones) == 1:
		cost.Cards = &Pick{In: slices.Clone(zones), Side: You, Count: n.Int(1, maxPicked)}
	default:
		n.Fail(`write "self", or which cards pay, as in {in: hand, count: 2}`)
	}
	return cost
}
