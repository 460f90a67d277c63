package monsters

import (
	"slices"

	"duelbot/games"
	"duelbot/games/monsters/internal/cards"
)

// sight is how much a scope knows of hidden cards.
type sight int

const (
	// asEffect sees its player's hand and decks, and no face-down card.
	asEffect sight = iota
	// asOwner sees that player's face-down cards too.
	asOwner
	// asOnlooker sees nothing hidden, and so takes any such card of that player's
	// to fit. What it decides can be acted on in public.
	asOnlooker
)

// scope reads an effect's descriptions from its card's side of the table.
type scope struct {
	*state
	source id
	seat   games.Seat
	sight  sight
	// printed goes by printed Levels, ATK and DEF.
	printed bool
}

func (s *state) scope(seat games.Seat, source id) scope {
	return scope{state: s, source: source, seat: seat}
}

func (v scope) seeing(sight sight) scope {
	if v.sight != asOnlooker {
		v.sight = sight
	}
	return v
}

func (v scope) onSide(side cards.Side, seat games.Seat) bool {
	return side == "" || (side == cards.You) == (seat == v.seat)
}

// players lists the seats that a side stands for, the turn player first.
func (v scope) players(side cards.Side) []games.Seat {
	return slices.DeleteFunc([]games.Seat{v.Active, other(v.Active)}, func(seat games.Seat) bool { return !v.onSide(side, seat) })
}

func (v scope) fits(f *cards.Filter, c id) bool {
	if f == nil || *f == (cards.Filter{}) {
		return true
	}
	if card := v.card(c); v.hidden(c) {
		switch {
		case card.holder != v.seat, card.Down && v.sight == asEffect:
			return false
		case v.sight == asOnlooker:
			return true
		}
	}
	face := *v.print(c)
	face.Traits = v.traits(c)
	if !v.printed && (f.Level != nil || f.ATK != nil || f.DEF != nil) {
		st := v.stats(c)
		face.Level, face.ATK, face.DEF = st.level, st.atk, st.def
	}
	return f.Fits(&face)
}

func (v scope) matches(pick *cards.Pick, c id) bool {
	card, zone := v.card(c), v.card(c).zone
	if !slices.Contains(pick.In, zone) && (zone != cards.FieldZone || !slices.Contains(pick.In, cards.SpellZone)) {
		return false
	}
	return v.onSide(pick.Side, card.holder) && (!pick.Other || c != v.source) && card.lies(pick.Position) && v.fits(&pick.Filter, c)
}

func (c *card) lies(position cards.Position) bool {
	switch position {
	case cards.Attack, cards.Defense:
		return c.zone == cards.MonsterZone && c.Defense == (position == cards.Defense)
	case cards.FaceUp, cards.FaceDown:
		return c.Down == (position == cards.FaceDown)
	default:
		return true
	}
}

// all lists the cards that a pick describes, the player's own first.
func (v scope) all(pick *cards.Pick) []id {
	var found []id
	for _, seat := range [2]games.Seat{v.seat, other(v.seat)} {
		for _, zone := range allZones {
			if !v.onSide(pick.Side, seat) || !onField(zone) && !slices.Contains(pick.In, zone) {
				continue
			}
			for _, c := range v.Sides[seat].places(zone) {
				if c != 0 && v.matches(pick, c) {
					found = append(found, c)
				}
			}
		}
	}
	return found
}

func (v scope) holds(conditions []cards.Condition) bool {
	for _, condition := range conditions {
		n := v.card(v.source).Counters
		if condition.Cards != nil {
			n = len(v.all(condition.Cards))
		}
		// An onlooker's count of a hand is the most that it could be.
		unsure := v.sight == asOnlooker && condition.Cards != nil && slices.Contains(condition.Cards.In, cards.Hand) && condition.Cards.Filter != cards.Filter{}
		if n < condition.Min || n > condition.Max && !unsure {
			return false
		}
	}
	return true
}

// inSeason checks an effect's limits of phase and turn (M47, M67, M70).
func (v scope) inSeason(e *cards.Effect) bool {
	return v.onSide(e.Turn, v.Active) && (e.Phase == "" || e.Phase == v.Phase || e.Phase == cards.Main1 && v.inMainPhase())
}

// times is what an action's numbers are multiplied by.
func (v scope) times(a *cards.Action, pips int) int {
	switch a.Per {
	case cards.PerCard:
		return len(v.all(a.PerCards))
	case cards.PerCounter:
		return v.card(v.source).Counters
	case cards.PerPip:
		return pips
	default:
		return 1
	}
}
