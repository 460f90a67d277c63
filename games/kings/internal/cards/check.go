package cards

import (
	"reflect"
	"slices"
	"strings"
)

var kindNames = map[Kind]string{King: "a king", Unit: "a unit", Normal: "a normal magic", Field: "a field magic", Counter: "a counter"}

// only requires the card to be of one of some kinds.
func (p *parser) only(what string, kinds ...Kind) {
	if slices.Contains(kinds, p.card.Kind) {
		return
	}
	names := make([]string, len(kinds))
	for i, kind := range kinds {
		names[i] = kindNames[kind]
	}
	p.Fail("%s is for %s, and this is %s", what, strings.Join(names, " or "), kindNames[p.card.Kind])
}

// checkCard runs after each line, so that a fault is put on the line that made it.
func (p *parser) checkCard() {
	if c := p.card; c.Kind == King {
		bare := &Card{Name: c.Name, Kind: King, Elements: c.Elements, Auras: c.Auras, Abilities: c.Abilities}
		p.Require(reflect.DeepEqual(c, bare), "a king is never played, so it has abilities only")
	}
}

func (p *parser) checkAbility(a Ability) {
	switch a.When {
	case Revive:
		p.only("Revive", Unit)
		p.Require(!a.Cost.SelfTake, "a unit in the discard pile cannot pay a Self-take")
	case Attacking:
		p.only("an ability on attack", Unit)
	case In, Out:
		p.only("IN or OUT", Unit, Field)
	default:
		p.only("an ability", King, Unit, Field)
	}
	if a.Cost.SelfTake {
		p.only("Self-take", Unit, Field)
	}
}

func (p *parser) checkAura(a Aura) {
	t := a.Traits
	p.Require(t != Traits{}, "this changes nothing")
	switch {
	case a.Castle:
		p.Require(t == Traits{Armor: t.Armor, Resist: t.Resist, Dodge: t.Dodge, Ward: t.Ward}, "a castle can have Armor, Resist, Dodge and Ward only")
	case a.To.Magic:
		p.Require(t == Traits{PhysicalBonus: t.PhysicalBonus, MagicalBonus: t.MagicalBonus, PierceBonus: t.PierceBonus, AnyElement: t.AnyElement},
			"magic can have bonuses to damage and Any element only")
	}
}

func (p *parser) checkEffect(e Effect, when Timing) {
	t := e.Target
	castle := t.Scope == TheCastle || t.OrCastle
	p.Require(!t.OrCastle || t.Scope == One && t.Side != "", `"or castle" follows one unit of a side, as in "an enemy unit or castle"`)
	p.Require(!castle || e.Verb == Deal || e.Verb == Heal, "a castle can only be damaged or healed")
	units := p.checkScope(t, when)
	switch e.Verb {
	case Deal:
		p.Require(units || t.Scope == TheCastle, "damage goes to units or to a castle")
	case Heal:
		p.Require((units || t.Scope == TheCastle) && (!castle || t.Side == Yours), "only units and your own castle can be healed")
	case Boost:
		p.Require(units, "only units get this")
		p.Require(e.Traits != Traits{}, "this changes nothing")
	case Control:
		p.Require(t.Scope == That || t.Scope == One && t.Side == Enemy, "control is taken of one enemy card")
	case NegatePlay:
		p.checkNegation(OnPlay, "negating a play", "is played")
	case NegateAbility:
		p.checkNegation(OnAbility, "negating an ability", "uses an ability")
	default:
	}
}

// checkScope checks that a target can be on the field, and reports whether it is surely a unit.
func (p *parser) checkScope(t Target, when Timing) (units bool) {
	switch w := p.card.Answers; {
	case t.Scope == Self:
		p.only(`"this card" as a target`, Unit, Field)
		p.Require(when != Out, "after OUT this card is no longer on the field")
		return p.card.Kind == Unit
	case t.Scope != That:
		return t.Filter.Units
	case w == nil:
		p.Fail(`"that card" is the one that fired a counter, so it follows a counter's window`)
		return false
	default:
		p.Require(w.On != OnPlay, "a card that is being played is not on the field yet; answer it when it enters")
		p.Require(w.On != OnAbility || w.Of.Units || w.Of.Magic, `"that card" could be a king here; have the window name a unit or a magic`)
		return w.Of.Units || w.On == OnAttack
	}
}

// checkNegation also gives a counter that says nothing else the window that it implies.
func (p *parser) checkNegation(on Moment, what, window string) {
	p.only(what, Counter)
	if p.card.Answers == nil {
		p.card.Answers = &Window{On: on}
	}
	p.Require(p.card.Answers.On == on, "%s needs a window in which a card %s", what, window)
}
