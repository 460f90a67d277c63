package cards

// Effect is one thing that a card does.
type Effect struct {
	Timing Timing `json:"timing"`
	// From is where the card must be: [Hand] or [Graveyard], or empty for face-up
	// on the field. A trigger is never from the hand, and one that follows the
	// card's own way to the Graveyard needs no From. An activation from the hand
	// is a Trap's exception to M45.
	From Zone `json:"from,omitempty"`

	// On is what a trigger waits for, or what any other effect must answer.
	On Occasion `json:"on,omitempty"`
	// Of describes the card that the occasion befalls. For a trigger, nil means
	// this card, or the monster that it is equipped to; for an answer, any.
	Of *Filter `json:"of,omitempty"`
	// By is who controls that card.
	By Side `json:"by,omitempty"`
	// Phase and Turn limit when the effect can be used. [PhaseBegins] needs a Phase.
	Phase Phase `json:"phase,omitempty"`
	Turn  Side  `json:"turn,omitempty"`
	// Optional triggers ask their player.
	Optional bool  `json:"optional,omitempty"`
	Limit    Limit `json:"limit,omitempty"`

	If   []Condition `json:"if,omitempty"`
	Cost []Cost      `json:"cost,omitempty"`
	// Target is on the field, in a Graveyard or banished.
	Target *Pick    `json:"target,omitempty"`
	Do     []Action `json:"do,omitempty"`
}

// Timing is how an effect comes to apply.
type Timing string

// The timings.
const (
	// Activation is what a Spell or Trap does when it is played, at the card's own
	// speed. A card has one at most. One that stays on the field may have none, and
	// an Equip Spell then takes any face-up monster; else it equips to its target.
	Activation Timing = "activation"
	// Ignition effects are used at will in their player's Main Phase (M11).
	Ignition Timing = "ignition"
	// Quick effects have speed 2.
	Quick Timing = "quick"
	// Trigger effects follow an occasion (M12).
	Trigger Timing = "trigger"
	// Standing effects hold while the card is face-up on the field and their
	// conditions are met. They do only [ChangeStats] and [Grant], on [Self],
	// [Equipped] or [Each]. A Union that is equipped has only those on Equipped.
	Standing Timing = "continuous"
)

// Occasion is something that happens to a card, or to the turn.
type Occasion string

// The occasions.
const (
	// BeingSummoned is a summon that has yet to succeed (S40). It is for answers only.
	BeingSummoned Occasion = "being_summoned"
	// Summoned is any of the next three, or a Flip Summon.
	Summoned        Occasion = "summoned"
	NormalSummoned  Occasion = "normal_summoned"
	SpecialSummoned Occasion = "special_summoned"
	// ProperlySummoned is a Special Summon in the monster's own way.
	ProperlySummoned Occasion = "properly_summoned"
	Flipped          Occasion = "flipped"
	// Activated is the last link of the chain. It is for answers only.
	Activated Occasion = "activated"
	// Attacks befalls the attacker, as the attack is declared.
	Attacks Occasion = "attacks"
	// DamageStep befalls both monsters of a battle, before damage. It is for answers only.
	DamageStep Occasion = "damage_step"
	// Battled befalls both monsters of a battle, after damage.
	Battled           Occasion = "battled"
	DealsDamage       Occasion = "deals_damage"
	DestroysByBattle  Occasion = "destroys_by_battle"
	DestroyedByBattle Occasion = "destroyed_by_battle"
	// Destroyed is by battle or by an effect.
	Destroyed Occasion = "destroyed"
	// SentToGraveyard is from the field, for any reason.
	SentToGraveyard Occasion = "sent_to_graveyard"
	// PhaseBegins is for triggers only.
	PhaseBegins Occasion = "phase"
)

// Phase is a part of a turn (M65).
type Phase string

// The phases. In an [Effect], Main1 stands for both Main Phases.
const (
	DrawPhase    Phase = "draw"
	StandbyPhase Phase = "standby"
	Main1        Phase = "main"
	BattlePhase  Phase = "battle"
	Main2        Phase = "main2"
	EndPhase     Phase = "end"
)

// Limit is how often one copy of a card can use an effect. Leaving the field or
// turning face-down renews it (M14).
type Limit string

// The limits.
const (
	OncePerTurn Limit = "once_per_turn"
	OnceFaceUp  Limit = "once_while_face_up"
)

// Condition holds while the number of cards that fit a pick, or else of the
// counters on this card, is in a range. The pick's zones are public ones or the hand.
type Condition struct {
	Cards *Pick `json:"cards,omitempty"`
	Range
}

// Cost is paid on activation (S27).
type Cost struct {
	Pay Payment `json:"pay"`
	// Amount is of Life Points or counters.
	Amount int `json:"amount,omitempty"`
	// Cards, of the side [You], pay it. Nil means this card.
	Cards *Pick `json:"cards,omitempty"`
}

// Payment is a kind of cost.
type Payment string

// The payments.
const (
	PayLife     Payment = "life"
	PayCounters Payment = "counters"
	PayDiscard  Payment = "discard"
	PayTribute  Payment = "tribute"
	PaySend     Payment = "send"
	PayBanish   Payment = "banish"
	// PayReturn shuffles cards into the Deck.
	PayReturn Payment = "return"
)

// Action is one step of an effect. Its verb says which other fields it reads.
type Action struct {
	Verb Verb `json:"verb"`
	// On is the cards that it acts on, with Pick for [Chosen] and [Each].
	On   Subject `json:"on,omitempty"`
	Pick *Pick   `json:"pick,omitempty"`
	// Player is whom it acts on. Empty means both.
	Player Side `json:"player,omitempty"`

	Amount int `json:"amount,omitempty"`
	ATK    int `json:"atk,omitempty"`
	DEF    int `json:"def,omitempty"`
	Level  int `json:"level,omitempty"`
	// Per multiplies the four numbers above. [PerCard] counts PerCards, which are public.
	Per      Multiplier `json:"per,omitempty"`
	PerCards *Pick      `json:"per_cards,omitempty"`

	Position Position `json:"position,omitempty"`
	Ability  Ability  `json:"ability,omitempty"`
	// ThisTurn ends a change of stats or control, or an ability, with the turn.
	ThisTurn bool  `json:"this_turn,omitempty"`
	Token    *Card `json:"token,omitempty"`
	// Exact asks for Tributes of exactly the Ritual Monster's Level (M22).
	Exact bool `json:"exact,omitempty"`
	// IfCoin makes the action depend on the effect's last toss.
	IfCoin CoinSide `json:"if_coin,omitempty"`
}

// Verb is what an action does.
type Verb string

// The verbs that act on cards.
const (
	Destroy Verb = "destroy"
	Banish  Verb = "banish"
	Send    Verb = "send"
	// ToHand from the Deck is a search: the card is shown, and the Deck shuffled.
	ToHand Verb = "to_hand"
	// ToDeck shuffles the card in.
	ToDeck Verb = "to_deck"
	// SpecialSummon is to the controller's side, in Position, or as they choose if it is empty.
	SpecialSummon Verb = "special_summon"
	// ChangeStats adds ATK, DEF and Level.
	ChangeStats Verb = "stats"
	// ChangePosition is to Attack, Defense or FaceDown, or if empty to the other battle position.
	ChangePosition Verb = "position"
	TakeControl    Verb = "control"
	// Grant gives an Ability.
	Grant Verb = "grant"
	// AddCounters adds Amount, which may be negative.
	AddCounters Verb = "counters"
	// FusionSummon and RitualSummon bring out a monster that fits Pick's filter, if there is a Pick.
	FusionSummon Verb = "fusion_summon"
	RitualSummon Verb = "ritual_summon"
)

// The verbs that act on a Player, most by Amount.
const (
	Draw Verb = "draw"
	Mill Verb = "mill"
	// Discard is at random.
	Discard    Verb = "discard"
	Damage     Verb = "damage"
	GainLife   Verb = "gain"
	RevealHand Verb = "reveal_hand"
	// ExtraSummon allows Amount more Normal Summons this turn.
	ExtraSummon Verb = "extra_summon"
	// MakeTokens summons Amount of Token, in Position.
	MakeTokens Verb = "token"
	Win        Verb = "win"
)

// The verbs that need nothing else.
const (
	// NegateActivation undoes the link that the effect answers. To destroy its card
	// too, follow it with Destroy on [Answered].
	NegateActivation Verb = "negate_activation"
	// NegateSummon also destroys the monster.
	NegateSummon Verb = "negate_summon"
	NegateAttack Verb = "negate_attack"
	TossCoin     Verb = "coin"
	RollDie      Verb = "die"
)

// Subject is the cards that an action acts on.
type Subject string

// The subjects.
const (
	Self     Subject = "self"
	Targets  Subject = "target"
	Equipped Subject = "equipped"
	// Answered is the card that the effect's occasion befell.
	Answered Subject = "that"
	// Foe is the monster that this card, or the one it is equipped to, battles.
	Foe Subject = "foe"
	// Chosen are picked as the effect resolves, and Each is all that fit.
	Chosen Subject = "chosen"
	Each   Subject = "each"
)

// Multiplier is a number that is known only in play.
type Multiplier string

// The multipliers.
const (
	PerCard    Multiplier = "card"
	PerCounter Multiplier = "counter"
	PerPip     Multiplier = "die"
)

// Ability is a standing exception for a monster (S39).
type Ability string

// The abilities.
const (
	Piercing     Ability = "pierce"
	DirectAttack Ability = "direct"
	SecondAttack Ability = "twice"
	CannotAttack Ability = "no_attack"
	// Survives is not destroyed by battle.
	Survives Ability = "survive"
	// NoDamage spares its controller the damage of its battles.
	NoDamage Ability = "no_damage"
	// Silenced has no effects. A standing effect cannot grant it.
	Silenced Ability = "negated"
)

// CoinSide is the result of a toss.
type CoinSide string

// The sides of a coin.
const (
	Heads CoinSide = "heads"
	Tails CoinSide = "tails"
)
