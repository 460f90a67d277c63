package cards

import "strings"

// Filter describes cards by what is printed on them. The zero Filter fits all.
type Filter struct {
	// Is must all be traits of the card, at least one of AnyOf, and none of Not.
	Is    Traits `json:"is,omitempty"`
	AnyOf Traits `json:"any_of,omitempty"`
	Not   Traits `json:"not,omitempty"`
	// Name is a whole name and NameHas a part of one, both in exact letter case.
	Name      string `json:"name,omitempty"`
	NameHas   string `json:"name_has,omitempty"`
	Attribute string `json:"attribute,omitempty"`
	Race      string `json:"race,omitempty"`
	// Level, ATK and DEF fit only monsters.
	Level *Range `json:"level,omitempty"`
	ATK   *Range `json:"atk,omitempty"`
	DEF   *Range `json:"def,omitempty"`
}

// Range is the numbers from Min to Max.
type Range struct {
	Min int `json:"min"`
	Max int `json:"max"`
}

func (r *Range) fits(c *Card, n int) bool {
	return r == nil || c.Traits.Any(Monster) && r.Min <= n && n <= r.Max
}

// Fits reports whether a card is as described.
func (f *Filter) Fits(c *Card) bool {
	return c.Traits.All(f.Is) && (f.AnyOf == 0 || c.Traits.Any(f.AnyOf)) && !c.Traits.Any(f.Not) &&
		(f.Name == "" || f.Name == c.Name || f.Name == c.TreatedAs) && strings.Contains(c.Name, f.NameHas) &&
		(f.Attribute == "" || f.Attribute == c.Attribute) && (f.Race == "" || f.Race == c.Race) &&
		f.Level.fits(c, c.Level) && f.ATK.fits(c, c.ATK) && f.DEF.fits(c, c.DEF)
}

// Zone is a place for cards.
type Zone string

// The zones. In a [Pick], SpellZone takes in the Field Zone.
const (
	Hand        Zone = "hand"
	MainDeck    Zone = "deck"
	ExtraDeck   Zone = "extra"
	MonsterZone Zone = "monsters"
	SpellZone   Zone = "spells"
	FieldZone   Zone = "field_zone"
	Graveyard   Zone = "graveyard"
	Banished    Zone = "banished"
)

// Side is a player as an effect's controller sees them. The empty Side is either.
type Side string

// The sides.
const (
	You      Side = "you"
	Opponent Side = "opponent"
)

// Position is how a card lies.
type Position string

// The positions. In a [Pick], Attack and Defense fit only monsters, and Defense
// fits a face-down one too.
const (
	Attack   Position = "attack"
	Defense  Position = "defense"
	FaceUp   Position = "face_up"
	FaceDown Position = "face_down"
)

// Pick describes cards by where they are too. A face-down card of the opponent's,
// or any face-down card as a target, fits only a Filter that is zero. A pick from
// a hand, a Deck or an Extra Deck has the side [You].
type Pick struct {
	Filter
	// In has at least one zone.
	In       []Zone   `json:"in"`
	Side     Side     `json:"side,omitempty"`
	Position Position `json:"position,omitempty"`
	// Other leaves out the card whose effect this is.
	Other bool `json:"other,omitempty"`
	// Count is how many are picked, at least 1. With UpTo, one is enough.
	Count int  `json:"count"`
	UpTo  bool `json:"up_to,omitempty"`
}
