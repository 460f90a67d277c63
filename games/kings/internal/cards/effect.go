package cards

// Ability is a cost ability or a timing ability.
type Ability struct {
	When Timing `json:"when"`
	// Cost is for [Paid] and [Revive].
	Cost Cost `json:"cost,omitzero"`
	// Limits count for each copy by the turn, and for the name by the game.
	Limits
	// Do may be empty for Revive, and else follows the unit's return.
	Do []Effect `json:"do,omitempty"`
}

// Timing is when an ability is used.
type Timing string

// The timings.
const (
	Paid   Timing = "paid"
	Revive Timing = "revive"
	In     Timing = "in"
	Out    Timing = "out"
	// TurnStart is after its player's dice phase, and TurnEnd is their end phase.
	TurnStart Timing = "turn_start"
	TurnEnd   Timing = "turn_end"
	// Attacking is as the unit attacks, before damage.
	Attacking Timing = "attack"
)

// Window is what fires a counter (B10).
type Window struct {
	On Moment `json:"on"`
	// Of describes the enemy card that plays, enters, attacks or has the ability.
	// The zero Filter fits a king's ability too.
	Of Filter `json:"of,omitzero"`
}

// Moment is something that the enemy does on their turn.
type Moment string

// The moments. OnEntry is of a unit or a field magic.
const (
	OnPlay    Moment = "play"
	OnEntry   Moment = "entry"
	OnAbility Moment = "ability"
	OnAttack  Moment = "attack"
)

// Effect is one step of a card's text. Its verb says which other fields it reads.
type Effect struct {
	Verb   Verb   `json:"verb"`
	Target Target `json:"target,omitzero"`
	Amount int    `json:"amount,omitempty"`

	Damage   Damage   `json:"damage,omitempty"`
	Elements Elements `json:"elements,omitempty"`
	Traits   Traits   `json:"traits,omitzero"`
	// ThisTurn ends a boost with the turn. Otherwise it lasts while the unit stays.
	ThisTurn bool `json:"this_turn,omitempty"`
	From     Pile `json:"from,omitempty"`
}

// Verb is what an effect does.
type Verb string

// The verbs with a Target.
const (
	// Deal is Amount of Damage, to units or a castle.
	Deal Verb = "deal"
	// Heal is Amount, to units or its player's own castle or wall (K18).
	Heal    Verb = "heal"
	Destroy Verb = "destroy"
	Bounce  Verb = "bounce"
	// Control is of an enemy unit or magic (K38).
	Control Verb = "control"
	// Boost gives units Traits.
	Boost Verb = "boost"
	// Search is for Amount cards that fit the Target's filter, From [Castle],
	// [DamagePile] or [DiscardPile] (K50).
	Search Verb = "search"
	// Put brings a unit or a field magic that fits the Target's filter to the field,
	// From [Hand] or [DiscardPile], which is no play (K8).
	Put Verb = "put"
)

// The verbs with an Amount alone.
const (
	Draw     Verb = "draw"
	Raid     Verb = "raid"
	OpenRaid Verb = "open_raid"
	// Discard is of its player's own choice, from their hand (K53).
	Discard Verb = "discard"
	// Gain is energy of Elements: one element, [Wild], or none for neutral (K37).
	Gain Verb = "gain"
)

// The verbs that need nothing else.
const (
	// NegatePlay is for a counter on [OnPlay], and NegateAbility on [OnAbility].
	NegatePlay    Verb = "negate_play"
	NegateAbility Verb = "negate_ability"
	// AddDie is B6. Every king has it for a JUST cost without saying so.
	AddDie Verb = "add_die"
)

// Target is what an effect acts on.
type Target struct {
	Scope Scope `json:"scope,omitempty"`
	// Side and Filter say which cards on the field [One] and [Every] take in.
	Side   Side   `json:"side,omitempty"`
	Filter Filter `json:"filter,omitzero"`
	// OrCastle lets [One] be that side's castle in place of a unit.
	OrCastle bool `json:"or_castle,omitempty"`
}

// Scope is how a target is found.
type Scope string

// The scopes.
const (
	// One is picked by the effect's player as it resolves.
	One   Scope = "one"
	Every Scope = "every"
	Self  Scope = "self"
	// That is the card that fired a counter.
	That Scope = "that"
	// TheCastle is Side's castle, behind its wall.
	TheCastle Scope = "castle"
)

// Side is a player as a card's controller sees them. The empty Side is either.
type Side string

// The sides.
const (
	Yours Side = "yours"
	Enemy Side = "enemy"
)

// Pile is a place for cards. Those that an effect takes from are its player's own.
type Pile string

// The piles.
const (
	Castle      Pile = "castle"
	DamagePile  Pile = "damage"
	DiscardPile Pile = "discard"
	Hand        Pile = "hand"
	Support     Pile = "support"
	UnitZone    Pile = "units"
	MagicZone   Pile = "magic"
	// Throne holds the king, and Limbo a card while it is being played.
	Throne Pile = "king"
	Limbo  Pile = "playing"
)
