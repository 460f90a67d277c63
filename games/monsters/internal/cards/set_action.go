package cards

import (
	"maps"
	"slices"

	"duelbot/games/internal/yamlfile"
)

const maxCounters = 99

// verbForm is how a verb is written. The verb is an action's first key, and its
// value is the cards or the amount.
type verbForm struct {
	// zones are where its cards can be. They are nil unless it acts on cards.
	zones []Zone
	// player is the default. It is empty unless the verb acts on a player.
	player Side
	// most bounds the amount. It is 0 for a verb that has none.
	most int
	// answers is the occasion that the effect must have.
	answers Occasion
	keys    []string
}

var verbForms = map[Verb]verbForm{
	Destroy:        {zones: fieldZones},
	Banish:         {zones: zonesBut(Banished)},
	Send:           {zones: zonesBut(Graveyard)},
	ToHand:         {zones: zonesBut(Hand, ExtraDeck)},
	ToDeck:         {zones: zonesBut(MainDeck, ExtraDeck)},
	SpecialSummon:  {zones: zonesBut(fieldZones...), keys: []string{"position"}},
	ChangeStats:    {zones: []Zone{MonsterZone}, keys: []string{"atk", "def", "level", "per", "this_turn"}},
	ChangePosition: {zones: []Zone{MonsterZone}, keys: []string{"to"}},
	TakeControl:    {zones: []Zone{MonsterZone}, keys: []string{"this_turn"}},
	Grant:          {zones: []Zone{MonsterZone}, keys: []string{"ability", "this_turn"}},
	AddCounters:    {zones: fieldZones, keys: []string{"amount", "per"}},
	FusionSummon:   {},
	RitualSummon:   {keys: []string{"exact"}},

	Draw:        {player: You, most: maxMain, keys: []string{"player", "per"}},
	Mill:        {player: You, most: maxMain, keys: []string{"player", "per"}},
	Discard:     {player: Opponent, most: maxMain, keys: []string{"player", "per"}},
	Damage:      {player: Opponent, most: maxStat, keys: []string{"player", "per"}},
	GainLife:    {player: You, most: maxStat, keys: []string{"player", "per"}},
	ExtraSummon: {player: You, most: 5, keys: []string{"player", "per"}},
	MakeTokens:  {player: You, keys: []string{"player", "amount", "per", "position"}},
	RevealHand:  {player: Opponent},
	Win:         {player: You},

	NegateActivation: {answers: Activated},
	NegateSummon:     {answers: BeingSummoned},
	NegateAttack:     {answers: Attacks},
	TossCoin:         {},
	RollDie:          {},
}

var (
	verbs   = slices.Collect(maps.Keys(verbForms))
	players = map[string]Side{"you": You, "opponent": Opponent, "both": ""}
)

func (s scope) action(n node) Action {
	word := n
	if n.IsMapping() {
		keys := n.Keys()
		if len(keys) == 0 {
			n.Fail(`write an action here, as in "draw: 1"`)
			return Action{}
		}
		word = keys[0]
	}
	a := Action{Verb: yamlfile.OneOf(word, verbs...)}
	key, form := word.Text(maxWords), verbForms[a.Verb]
	if n.IsMapping() {
		n.Allow(append([]string{key, "if_coin"}, form.keys...)...)
	}
	if a.Player = form.player; n.Get("player").Given() {
		a.Player = yamlfile.Choice(n.Get("player"), players)
	}
	value := n.Get(key)
	n.Require(value.Given() || form.zones == nil && form.most == 0 && a.Verb != MakeTokens, "%s needs a colon and a value after it", key)
	s.value(value, &a, form)
	s.options(n, &a)
	s.multiplier(n.Get("per"), &a)

	a.ThisTurn, a.IfCoin = n.Get("this_turn").Bool(), yamlfile.OneOf(n.Get("if_coin"), Heads, Tails)
	n.Get("if_coin").Require(a.IfCoin == "" || s.did(TossCoin), `"if_coin" needs the action "coin" before it`)
	n.Require(form.answers == "" || form.answers == s.effect.On, `%s needs an effect with "on: %s"`, a.Verb, form.answers)
	if s.effect.Timing == Standing {
		n.Require(a.Verb == ChangeStats || a.Verb == Grant, "a continuous effect does only stats and grant")
		n.Require(a.On == Self || a.On == Equipped || a.On == Each, `a continuous effect acts on self, equipped, or a pick with "count: all"`)
		n.Require(a.Ability != Silenced, "a continuous effect cannot negate effects")
		n.Forbid("does not go with a continuous effect", "this_turn")
	}
	return a
}

// value reads what follows the verb.
func (s scope) value(n node, a *Action, form verbForm) {
	switch {
	case !n.Given():
	case form.zones != nil:
		s.subject(n, a, form.zones)
	case form.most > 0:
		a.Amount = n.Int(1, form.most)
	case a.Verb == MakeTokens:
		a.Token = s.token(n)
	case a.Verb == FusionSummon || a.Verb == RitualSummon:
		zone := Hand
		if a.Verb == FusionSummon {
			zone = ExtraDeck
		}
		if f := s.plainFilter(n); *f != (Filter{}) {
			a.Pick = &Pick{Filter: *f, In: []Zone{zone}, Side: You, Count: 1}
		}
	case form.player != "":
		a.Player = yamlfile.Choice(n, players)
		n.Require(a.Verb != Win || a.Player != "", "only one player can win")
	default:
		// A key needs a value, and "if_coin" needs a key before it.
		n.Require(n.Bool(), "write %s alone", a.Verb)
	}
}

func (s scope) subject(n node, a *Action, zones []Zone) {
	if n.IsMapping() {
		if count := n.Get("count"); count.Text(maxWords) == "all" {
			a.On, a.Pick = Each, s.pick(n, zones, "count")
		} else {
			a.On, a.Pick = Chosen, s.countedPick(n, zones)
		}
		return
	}
	e, traits := s.effect, s.card.Traits
	switch a.On = yamlfile.OneOf(n, Self, Targets, Equipped, Answered, Foe); a.On {
	case Self:
		n.Require(traits.Any(Monster) || a.Verb != SpecialSummon && slices.Contains(zones, SpellZone), "%s is for monsters, and this card is none", a.Verb)
		// A cost or an earlier action may have moved the card.
		moved := len(e.Cost) > 0 || len(e.Do) > 0 || e.Timing == Trigger
		n.Require(moved || slices.Contains(zones, s.place()), `%s cannot act on this card in the zone %q; check "from"`, a.Verb, s.place())
	case Targets:
		n.Require(e.Target != nil, `this effect has no "target"`)
		n.Require(e.Target == nil || len(e.Do) > 0 || within(e.Target.In, zones), "%s acts only on cards in %v, and the target may be elsewhere", a.Verb, zones)
	case Equipped:
		n.Require(traits.Any(Equip|Union), "only an Equip Spell or a Union is equipped to a monster")
	case Answered:
		n.Require(e.On != "" && e.On != PhaseBegins, `"that" needs an effect whose "on" happens to a card`)
	case Foe:
		n.Require(traits.Any(Monster|Equip), "only a monster or an Equip Spell has a foe")
	default:
	}
}

// options reads the keys that are a verb's own.
func (s scope) options(n node, a *Action) {
	switch a.Verb {
	case SpecialSummon:
		a.Position = yamlfile.OneOf(n.Get("position"), Attack, Defense)
	case MakeTokens:
		a.Position, a.Amount = yamlfile.OneOf(n.Get("position"), Attack, Defense), max(1, n.Get("amount").Int(1, 5))
	case ChangePosition:
		a.Position = yamlfile.OneOf(n.Get("to"), Attack, Defense, FaceDown)
	case ChangeStats:
		a.ATK, a.DEF = n.Get("atk").Int(-maxStat, maxStat), n.Get("def").Int(-maxStat, maxStat)
		a.Level = n.Get("level").Int(-maxLevel, maxLevel)
		n.Require(a.ATK != 0 || a.DEF != 0 || a.Level != 0, `stats needs "atk", "def" or "level"`)
	case Grant:
		a.Ability = yamlfile.OneOf(n.Need("ability"), Piercing, DirectAttack, SecondAttack, CannotAttack, Survives, NoDamage, Silenced)
	case AddCounters:
		a.Amount = n.Need("amount").Int(-maxCounters, maxCounters)
		n.Get("amount").Require(a.Amount != 0, "an amount of 0 does nothing")
	case RitualSummon:
		a.Exact = n.Get("exact").Bool()
	default:
	}
}

func (s scope) multiplier(n node, a *Action) {
	if n.IsMapping() {
		a.Per, a.PerCards = PerCard, s.pick(n, publicZones)
		return
	}
	a.Per = yamlfile.OneOf(n, PerCounter, PerPip)
	n.Require(a.Per != PerPip || s.did(RollDie), `"per: die" needs the action "die" before it`)
}
