package monsters

import (
	"slices"

	"duelbot/games/internal/cardname"
	"duelbot/games/monsters/internal/cards"
)

// print is what is printed on a card.
func (s *state) print(c id) *cards.Card {
	card := s.card(c)
	if card.Token != nil {
		return card.Token
	}
	return &s.decks[card.Owner].Cards[card.Print]
}

func (s *state) key(c id) string {
	card := s.card(c)
	if card.Token != nil {
		return cardname.Key(card.Token.Name)
	}
	return s.decks[card.Owner].keys[card.Print]
}

// traits is what a card counts as where it lies.
func (s *state) traits(c id) cards.Traits {
	card, traits := s.card(c), s.print(c).Traits
	switch {
	case card.zone == cards.SpellZone && traits.Any(cards.Monster): // M15
		return cards.Spell | cards.Equip
	case card.zone == cards.MonsterZone && !traits.Any(cards.Monster):
		return traits | cards.Monster
	case traits.Any(cards.Gemini) && (card.zone == cards.Graveyard || s.faceUp(c) && !s.awake(c)): // M19
		return traits&^cards.HasEffect | cards.Normal
	}
	return traits
}

func (s *state) is(c id, some cards.Traits) bool { return s.traits(c).Any(some) }

// hasEffects reports whether a card's text is in force.
func (s *state) hasEffects(c id) bool {
	return (s.awake(c) || !s.print(c).Traits.Any(cards.Gemini)) && !s.granted(c, cards.Silenced)
}

// awakened gives a Gemini its effect by another card's text, without a summon.
const awakened cards.Ability = "effect"

func (s *state) awake(c id) bool { return s.card(c).Awake || s.granted(c, awakened) }

func (s *state) granted(c id, ability cards.Ability) bool {
	return slices.ContainsFunc(s.card(c).Changes, func(ch change) bool { return ch.Ability == ability && s.inForce(ch) })
}

func (s *state) inForce(ch change) bool {
	return ch.Source.ID == 0 || s.still(ch.Source) && s.faceUp(ch.Source.ID)
}

func (s *state) hasCue(c id, on cards.Occasion) bool {
	return slices.Contains(s.print(c).Cues, cards.Cue{On: on})
}

func (s *state) hasDeclaredAbility(c id) bool {
	return slices.ContainsFunc(s.card(c).Changes, func(ch change) bool { return ch.Ability != "" && ch.Ability != awakened })
}

// stats is a monster as effects have left it.
type stats struct {
	atk, def, level int
	abilities       []cards.Ability
}

func (st stats) can(ability cards.Ability) bool { return slices.Contains(st.abilities, ability) }

func (st *stats) add(ch change) {
	st.atk, st.def, st.level = st.atk+ch.ATK, st.def+ch.DEF, st.level+ch.Level
	if ch.Ability != "" && !st.can(ch.Ability) {
		st.abilities = append(st.abilities, ch.Ability)
	}
}

func (s *state) stats(c id) stats {
	st := s.rawStats(c)
	st.atk, st.def = min(max(st.atk, 0), maxAmount), min(max(st.def, 0), maxAmount) // S37
	if s.print(c).Level > 0 {
		st.level = max(st.level, 1)
	}
	return st
}

// rawStats may be below 0.
func (s *state) rawStats(c id) stats {
	printed := s.print(c)
	st := stats{atk: printed.ATK, def: printed.DEF, level: printed.Level}
	if s.card(c).zone != cards.MonsterZone || s.card(c).Down {
		return st
	}
	for _, ch := range s.card(c).Changes {
		if s.inForce(ch) {
			st.add(ch)
		}
	}
	for _, seat := range seats {
		for _, zone := range fieldZones { // M38
			for _, source := range s.Sides[seat].places(zone) {
				if source != 0 && len(s.print(source).Effects) > 0 && s.faceUp(source) && s.hasEffects(source) && !s.awaitsResolution(source) {
					s.addStanding(&st, c, source)
				}
			}
		}
	}
	return st
}

// addStanding adds what a source's standing effects do to a monster.
func (s *state) addStanding(st *stats, c, source id) {
	// Printed numbers decide who is affected, or two such effects could feed each other.
	view := scope{state: s, source: source, seat: s.card(source).holder, printed: true}
	asEquip := s.print(source).Traits.Any(cards.Monster) && s.card(source).zone != cards.MonsterZone
	for i := range s.print(source).Effects {
		e := &s.print(source).Effects[i]
		if e.Timing != cards.Standing || !view.inSeason(e) || !view.holds(e.If) {
			continue
		}
		for j := range e.Do {
			a := &e.Do[j]
			if a.On == cards.Equipped && s.card(source).Host == c || !asEquip && (a.On == cards.Self && source == c || a.On == cards.Each && view.matches(a.Pick, c)) {
				st.add(changeOf(a, view.times(a, 0)))
			}
		}
	}
}

func changeOf(a *cards.Action, times int) change {
	return change{ATK: a.ATK * times, DEF: a.DEF * times, Level: a.Level * times, Ability: a.Ability, ThisTurn: a.ThisTurn}
}

// awaitsResolution reports whether a card has been played and has yet to take effect.
func (s *state) awaitsResolution(c id) bool {
	return s.card(c).Spent || slices.ContainsFunc(s.Chain, func(l link) bool { return l.Played && l.Card == s.mark(c) })
}
