// Package proof searches duels of two mages for forced wins. It has its own, much
// faster form of the rules, which a test of package duelo holds against the referee's.
package proof

// Command is a spell, or the end of a turn that has commands to spare.
type Command uint8

// The commands. A history never holds the last two.
const (
	none Command = iota
	Attack
	Fury
	Poison
	Defend
	Double
	Bomb
	Multi
	Cancel
	Copy
	Done
)

const (
	// MaxLife is the most life that a search can take.
	MaxLife = 99
	// Plenty is as good as any greater bonus, shield or poison count, since it kills
	// or outlasts whatever a search can meet.
	Plenty = 120
	// MaxTurns is the deepest search.
	MaxTurns    = 99
	maxCommands = 10
)

// Rules are the settings that bear on a search.
type Rules struct {
	CancelCost, ShieldTurns int
	CopyEndsTurn            bool
}

// Mage is the effects on one mage.
type Mage struct {
	Shield, Bomb, Extra uint8
	Multi               bool
}

// Position is a duel between two commands, as the mage on turn sees it. It leaves
// life out: commands cost the same at any life, so one position serves for all.
type Position struct {
	Me, Foe Mage
	Poison  uint8
	// History has the last command last, and is padded with zeros at the front.
	History [2]Command
	// Left is how many commands the turn has left, and Begun says that it has had one.
	Left  uint8
	Begun bool
}

// Life is that of the mage on turn and of the other. Within a turn it may fall below 0 (D5).
type Life struct{ Me, Foe int }

func (l Life) less(loss Life) Life { return Life{l.Me - loss.Me, l.Foe - loss.Foe} }
func (l Life) swapped() Life       { return Life{l.Foe, l.Me} }

func bit(set bool) uint64 {
	if set {
		return 1
	}
	return 0
}

func (m Mage) packed() uint64 {
	return uint64(m.Shield) | uint64(m.Bomb)<<7 | uint64(m.Extra)<<14 | bit(m.Multi)<<18
}

// packed fits 58 bits, and is never 0.
func (p *Position) packed() uint64 {
	return p.Me.packed() | p.Foe.packed()<<19 | uint64(p.Poison)<<38 |
		uint64(p.History[0])<<45 | uint64(p.History[1])<<49 | uint64(p.Left)<<53 | bit(p.Begun)<<57
}

// allows is D5 and D20.
func (p *Position) allows(c Command) bool {
	return (c != Copy || p.History[1] != none) && (c != Done || p.Begun)
}

func capped(n int) uint8 { return uint8(min(n, Plenty)) }

// Play gives one command, and returns what each mage loses by it. When it ends the
// turn the position becomes the other mage's, and the loss is still by the old sides.
func (r *Rules) Play(p *Position, c Command) (loss Life, ended bool) {
	switch c {
	case Done:
	case Copy:
		for _, copied := range p.History {
			if copied != none {
				r.cast(p, copied, &loss)
			}
		}
	default:
		r.cast(p, c, &loss)
	}
	if p.Left--; p.Left > 0 && c != Done && (c != Copy || !r.CopyEndsTurn) {
		p.Begun = true
		return loss, false
	}
	p.Me, p.Foe = p.Foe, p.Me
	p.Me.Shield, p.Foe.Shield = max(p.Me.Shield, 1)-1, max(p.Foe.Shield, 1)-1
	p.Left, p.Me.Extra, p.Begun = 1+p.Me.Extra, 0, false
	return loss, true
}

func (r *Rules) cast(p *Position, c Command, loss *Life) {
	p.History = [2]Command{p.History[1], c}
	switch c {
	case Bomb:
		p.Me.Bomb = capped(int(p.Me.Bomb) + 1)
		return
	case Multi:
		p.Me.Multi = true
		return
	default:
	}
	bonus, toAll := int(p.Me.Bomb), p.Me.Multi
	p.Me.Bomb, p.Me.Multi = 0, false
	switch c {
	case Attack:
		p.damage(1+bonus, toAll, loss)
	case Fury:
		p.damage(3+bonus, true, loss)
	case Poison:
		p.damage(max(int(p.Poison), 1)+bonus, toAll || p.Poison > 0, loss)
		p.Poison = capped(int(p.Poison) + 1)
	case Defend:
		loss.Me++
		turns := capped(1 + r.ShieldTurns + bonus)
		if p.Me.Shield = max(p.Me.Shield, turns); toAll {
			p.Foe.Shield = max(p.Foe.Shield, turns)
		}
	case Double:
		if p.Me.Extra = uint8(min(int(p.Me.Extra)+1+bonus, maxCommands-1)); toAll {
			p.Foe.Extra = uint8(min(int(p.Foe.Extra)+1+bonus, maxCommands-1))
		}
	default:
		loss.Me += r.CancelCost
		p.Me, p.Foe, p.History = Mage{}, Mage{}, [2]Command{}
	}
}

func (p *Position) damage(amount int, toBoth bool, loss *Life) {
	if p.Foe.Shield == 0 {
		loss.Foe += amount
	}
	if toBoth && p.Me.Shield == 0 {
		loss.Me += amount
	}
}
