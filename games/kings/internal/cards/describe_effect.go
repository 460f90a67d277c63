package cards

import (
	"cmp"
	"fmt"

	"duelbot/games"
)

// DescribeEffects words steps that happen one after the other.
func DescribeEffects(effects []Effect) games.Value {
	steps := make([]games.Value, len(effects))
	for i, e := range effects {
		steps[i] = describeEffect(e)
	}
	return chain("join.then", steps)
}

func describeEffect(e Effect) games.Value {
	id, args := "effect."+string(e.Verb), games.Args{"N": games.Number(e.Amount)}
	if e.Target.Scope != "" {
		args["Target"] = describeTarget(e.Target)
	}
	switch f := e.Target.Filter; e.Verb {
	case Deal:
		args["Damage"] = say("damage."+string(e.Damage), nil)
	case Gain:
		args["Elements"] = DescribeElements(e.Elements)
	case Boost:
		if args["Traits"] = DescribeTraits(e.Traits); e.Target.Scope == Every {
			id += "_all"
		}
		if e.ThisTurn {
			return say("effect.this_turn", games.Args{"Effect": say(id, args)})
		}
	case Search, Put:
		args["Pile"], args["Cards"] = say("pile."+string(e.From), nil), describeFilter(f, e.Amount > 1)
	case Control:
		// The glossary's short form says no more than the kind and the cost.
		if e.Target.Scope == One && (f == Filter{Units: true, MaxCost: f.MaxCost} && f.MaxCost != nil) {
			return sayNumber("effect.control_unit", *f.MaxCost)
		}
		if e.Target.Scope == One && (f == Filter{Magic: true}) {
			return say("effect.control_magic", nil)
		}
	default:
	}
	return say(id, args)
}

func describeTarget(t Target) games.Value {
	side := string(cmp.Or(t.Side, "either"))
	switch t.Scope {
	case TheCastle:
		return say("target.castle."+side, nil)
	case Every:
		return say("target.every."+side, games.Args{"Cards": describeFilter(t.Filter, true)})
	case One:
		// "One of your units" is the only one in the plural.
		counter := "target.a_card"
		if t.Filter.Units {
			counter = "target.a_unit"
		}
		cards := say(counter, games.Args{"Cards": describeFilter(t.Filter, t.Side == Yours)})
		one := say("target.single."+side, games.Args{"Cards": cards})
		if t.OrCastle {
			return say("target.or_castle."+side, games.Args{"Cards": one})
		}
		return one
	default:
		return say("target."+string(t.Scope), nil)
	}
}

func describeFilter(f Filter, plural bool) games.Value {
	number, noun := "singular.", "card"
	if plural {
		number = "plural."
	}
	if f.Units {
		noun = "unit"
	} else if f.Magic {
		noun = "magic"
	}
	cards := say(number+noun, nil)
	if f.Elements != 0 {
		cards = say("filter.elements", games.Args{"Cards": cards, "Elements": f.Elements.describe("join.either")})
	}
	if f.Other {
		cards = say(number+"another", games.Args{"Cards": cards})
	}
	if f.MaxCost != nil {
		cards = say("filter.cost", games.Args{"Cards": cards, "N": games.Number(*f.MaxCost)})
	}
	if f.Named.Text != "" {
		cards = say("filter.named", games.Args{"Cards": cards, "Name": f.Named.Value()})
	}
	return cards
}

func describeAura(a Aura) games.Value {
	t := a.Traits
	if a.Castle {
		return say("aura.castle", games.Args{"Castle": say("target.castle."+string(a.Side), nil), "Traits": DescribeTraits(t)})
	}
	cards := say("aura."+string(a.Side), games.Args{"Cards": describeFilter(a.To, true)})
	if bonuses := t.bonuses(); len(bonuses) == 1 && (t == Traits{PhysicalBonus: t.PhysicalBonus, MagicalBonus: t.MagicalBonus, PierceBonus: t.PierceBonus}) {
		bonuses[0]["Cards"] = cards
		return say("aura.bonus", bonuses[0])
	}
	return say("aura.cards", games.Args{"Cards": cards, "Traits": DescribeTraits(t)})
}

// DescribeTraits lists traits, and is an empty [games.Joined] for none.
func DescribeTraits(t Traits) games.Value {
	var list pieces
	list.add(t.Power != 0, say("trait.power", games.Args{"Change": signed(t.Power)}))
	list.add(t.Life != 0, say("trait.life", games.Args{"Change": signed(t.Life)}))
	for _, trait := range []struct {
		id    string
		value int
	}{{"armor", t.Armor}, {"resist", t.Resist}, {"dodge", t.Dodge}, {"ward", t.Ward}, {"attacks", t.Attacks}, {"ignore", t.Ignore}} {
		list.add(trait.value != 0, sayNumber("trait."+trait.id, trait.value))
	}
	list.add(t.Taunt, say("trait.taunt", nil))
	list.add(t.NoRetaliation, say("trait.no_retaliation", nil))
	for _, bonus := range t.bonuses() {
		list = append(list, say("trait.bonus", bonus))
	}
	list.add(t.AnyElement, say("trait.any_element", nil))
	return chain("join.list", list)
}

// bonuses gives a Damage and a Change for each kind, or one for all three if they are equal (K22).
func (t Traits) bonuses() []games.Args {
	var all []games.Args
	add := func(kind Damage, change int) {
		if change != 0 {
			all = append(all, games.Args{"Damage": say("bonus."+string(kind), nil), "Change": signed(change)})
		}
	}
	if t.PhysicalBonus == t.MagicalBonus && t.MagicalBonus == t.PierceBonus {
		add("all", t.PierceBonus)
		return all
	}
	add(Physical, t.PhysicalBonus)
	add(Magical, t.MagicalBonus)
	add(Pierce, t.PierceBonus)
	return all
}

func signed(n int) games.Value { return games.Text(fmt.Sprintf("%+d", n)) }
