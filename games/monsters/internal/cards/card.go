// Package cards is what Duel Monsters cards and decks are, and how they are read
// from files. It knows nothing of a duel. The JSON form of a [Card] is stored
// with every match, so a field may be added and never changed.
package cards

// Traits is a set of the kinds that a card is of. The bits are those of a
// cards.cdb file.
type Traits uint32

// The traits of a card. Normal and HasEffect are of monsters only: a Normal Spell
// is a Spell with no other trait.
const (
	Monster    Traits = 0x1
	Spell      Traits = 0x2
	Trap       Traits = 0x4
	Normal     Traits = 0x10
	HasEffect  Traits = 0x20
	Fusion     Traits = 0x40
	Ritual     Traits = 0x80
	Spirit     Traits = 0x200
	Union      Traits = 0x400
	Gemini     Traits = 0x800
	Tuner      Traits = 0x1000
	Synchro    Traits = 0x2000
	Token      Traits = 0x4000
	QuickPlay  Traits = 0x10000
	Continuous Traits = 0x20000
	Equip      Traits = 0x40000
	Field      Traits = 0x80000
	Counter    Traits = 0x100000
	Flip       Traits = 0x200000
	Toon       Traits = 0x400000
	Xyz        Traits = 0x800000
	Pendulum   Traits = 0x1000000
	Link       Traits = 0x4000000
)

// All reports whether every one of some traits is in the set.
func (t Traits) All(some Traits) bool { return t&some == some }

// Any reports whether at least one of some traits is in the set.
func (t Traits) Any(some Traits) bool { return t&some != 0 }

// Card is what is printed on a card, and what the bot knows of its effects.
type Card struct {
	// ID is 0 for a token.
	ID   uint32 `json:"id,omitempty"`
	Name string `json:"name"`
	// TreatedAs is another card's name, which this one goes by in a duel.
	TreatedAs string `json:"treated_as,omitempty"`
	// Text is by language tag, and has "en" unless it is empty.
	Text   map[string]string `json:"text,omitempty"`
	Traits Traits            `json:"traits"`

	Level int `json:"level,omitempty"`
	// ATK and DEF are 0 where the card has "?" (S37).
	ATK int `json:"atk,omitempty"`
	DEF int `json:"def,omitempty"`
	// Undefined says which of the two is printed as "?".
	Undefined Undefined `json:"undefined,omitzero"`
	// Attribute is in capitals, as in EARTH, and Race as in Beast-Warrior.
	Attribute string `json:"attribute,omitempty"`
	Race      string `json:"race,omitempty"`

	// Materials are a Fusion's or a Synchro's, the Tuner included. They are nil
	// where an imported text could not be read, and then only the general rules hold.
	Materials []Material `json:"materials,omitempty"`
	// Procedure is a way for the monster to Special Summon itself (M27).
	Procedure *Procedure `json:"procedure,omitempty"`
	Summoning Summoning  `json:"summoning,omitempty"`
	// Host limits the monsters that a Union can equip to.
	Host *Filter `json:"host,omitempty"`

	Effects []Effect `json:"effects,omitempty"`
	// Manual says that the text has effects which its player carries out.
	Manual bool `json:"manual,omitempty"`
	// Cues are the moments at which a manual card's text seems to give it an
	// effect, and so when its player is asked.
	Cues []Cue `json:"cues,omitempty"`
}

// Undefined marks the values that a monster has "?" for.
type Undefined struct {
	ATK bool `json:"atk,omitempty"`
	DEF bool `json:"def,omitempty"`
}

// InExtraDeck reports whether the card belongs in the Extra Deck (M1).
func (c *Card) InExtraDeck() bool { return c.Traits.Any(extraKinds) }

// Material is one term of a list of materials.
type Material struct {
	Filter
	// Count is at least 1.
	Count  int  `json:"count"`
	OrMore bool `json:"or_more,omitempty"`
}

// Procedure is a Special Summon from the hand, or of a Fusion or Synchro from the
// Extra Deck, in its player's Main Phase and without a chain.
type Procedure struct {
	If   []Condition `json:"if,omitempty"`
	Cost []Cost      `json:"cost,omitempty"`
}

// Summoning is what a monster's text changes about how it can be summoned.
type Summoning string

// The changes to summoning. A monster's own way is its procedure, or its Ritual,
// Fusion or Synchro Summon.
const (
	// OwnWayFirst bars Normal Summons, and any other Special Summon until the
	// monster has come its own way (M10).
	OwnWayFirst Summoning = "own_way_first"
	// OwnWayOnly bars every summon but its own.
	OwnWayOnly Summoning = "own_way_only"
	// NoSpecial bars Special Summons.
	NoSpecial Summoning = "no_special"
	// SpecialAllowed lifts the bar on a Spirit (M17).
	SpecialAllowed Summoning = "special_allowed"
)

// Cue is a moment at which a manual card may have an effect.
type Cue struct {
	// On happens to the card itself, but for [PhaseBegins]. [DamageStep] is a
	// battle of the card's, before damage, and [Activated] is a quick effect.
	On Occasion `json:"on"`
	// Phase and Turn say which phase, and in whose turn, for PhaseBegins.
	Phase Phase `json:"phase,omitempty"`
	Turn  Side  `json:"turn,omitempty"`
	// From is [Graveyard] or [Hand] for an effect that works there, and else empty.
	From Zone `json:"from,omitempty"`
}
