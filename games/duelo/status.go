package duelo

import "duelbot/games"

var _ games.Gauged = state{}

func (s state) Status() games.Value {
	parts := []games.Value{s.board.score()}
	if len(s.board.History) > 0 && !s.over() {
		parts = append(parts, say("state.history", games.Args{"Spells": games.List(spellNames(s.board.History))}))
	}
	if len(s.held) > 0 {
		parts = append(parts, say("state.held", games.Args{"Held": games.Words(spellNames(spellsOf(s.held))...)}))
	}
	return games.Parts(append(parts, s.board.outlook()...)...)
}

// outlook is what a player needs for the next move, leaving out what is zero.
func (b board) outlook() []games.Value {
	if b.Finish != "" {
		return nil
	}
	var parts []games.Value
	for i, m := range b.Mages {
		seat := games.Seat(i)
		if seat == b.Mover {
			m.Extra = 0 // said with whose turn it is
		}
		if effects := m.effects(); len(effects) > 0 {
			parts = append(parts, say("state.mage", games.Args{"Mage": seat, "Effects": games.List(effects)}))
		}
	}
	if b.Poison > 0 {
		parts = append(parts, say("state.poison", games.Args{"Stacks": games.Number(b.Poison)}))
	}
	return append(parts, say("state.to_move", games.Args{
		"Mage": games.Call(b.Mover), "Count": games.Number(b.Mages[b.Mover].granted()),
	}))
}

func (m mage) effects() []games.Value {
	var effects []games.Value
	if m.Shield > 0 {
		effects = append(effects, say("effect.shield", games.Args{"Count": games.Number(m.Shield)}))
	}
	if m.Bomb > 0 {
		effects = append(effects, say("effect.bomb", games.Args{"Bonus": games.Number(m.Bomb)}))
	}
	if m.Multi {
		effects = append(effects, games.Text(multi))
	}
	if m.Extra > 0 {
		effects = append(effects, say("effect.commands", games.Args{"Granted": games.Number(m.granted())}))
	}
	return effects
}

func (s state) Gauges() []games.Gauge {
	gauges := make([]games.Gauge, len(s.start))
	for seat, m := range s.board.Mages {
		gauges[seat] = games.Gauge{Value: m.Life, Max: max(m.Life, s.start[seat]), Effects: m.effects()}
	}
	return gauges
}
