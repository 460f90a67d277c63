package proof

import "slices"

// Verdict is what has been proved of a position. Turns count both mages', and the one being played.
type Verdict struct {
	// Turns is the length of the shortest forced win, or 0 if none was found.
	Turns     int
	MoverWins bool
	// Searched is the most turns within which neither mage can force a win.
	Searched int
}

// Solve looks one turn further at a time, until a mage wins, the turns run out or
// Stop says so. It calls deeper, unless that is nil, after each turn that decides nothing.
func (s *Searcher) Solve(p Position, life Life, turns int, deeper func(Verdict)) Verdict {
	s.stopped = false
	var v Verdict
	for depth := 1; depth <= min(turns, MaxTurns); depth++ {
		// A mage can always play BOMBA and live, so each wins only on a turn of their own.
		attacking := depth%2 == 1
		switch f, settled := s.settle(&p, life, depth, attacking, true); {
		case !settled:
			return v
		case (f.move != none) == attacking:
			return Verdict{Turns: depth, MoverWins: attacking, Searched: v.Searched}
		case life.Me <= 0:
			return Verdict{Turns: 1} // the commands given so far have been their own end
		}
		if v.Searched = depth; deeper != nil {
			deeper(v)
		}
	}
	return v
}

// Commands lists them all, the plainest first.
func Commands() []Command {
	return []Command{Attack, Fury, Poison, Double, Cancel, Defend, Bomb, Copy, Multi, Done}
}

// Turn is the rest of a turn that lives up to a verdict on the position: the
// shortest win, or else what holds the other mage off for longest. Of commands
// that do as well, it takes the first in some order. It is nil if nothing helps.
func (s *Searcher) Turn(p Position, life Life, v Verdict, order []Command) []Command {
	turns, attacking := v.Turns, v.MoverWins
	if v.Turns == 0 {
		turns = v.Searched &^ 1
	} else if !attacking {
		turns -= 2
	}
	var line []Command
	for ended := turns <= 0; !ended; {
		c := s.next(&p, life, turns, attacking, order)
		if c == none {
			return nil
		}
		var loss Life
		loss, ended = s.rules.Play(&p, c)
		line, life = append(line, c), life.less(loss)
	}
	return line
}

func (s *Searcher) next(p *Position, life Life, turns int, attacking bool, order []Command) Command {
	if blow := s.heaviestBlow(p); life.Foe <= 0 {
		return Done
	} else if int(blow.damage) >= life.Foe {
		return blow.first
	}
	// The verdict was reached, so its own command can be found again whatever Stop says.
	stop := s.Stop
	s.Stop = nil
	proved := s.Suggest(*p, life, turns, attacking)
	s.Stop = stop
	for _, c := range order[:max(slices.Index(order, proved), 0)] {
		if b := (branch{next: *p, move: c}); p.allows(c) {
			b.loss, b.ended = s.rules.Play(&b.next, c)
			if f, settled := s.follow(&b, life, turns, attacking, true); settled && f.move != none {
				return c
			}
		}
	}
	return proved
}

// Suggest is the command that gets the mage on turn their way within some turns,
// which for the attacker is a win. It is no command if none does.
func (s *Searcher) Suggest(p Position, life Life, turns int, attacking bool) Command {
	if !attacking && turns < 2 {
		return Bomb // it does no harm, and nothing can follow it in time
	}
	s.stopped = false
	f, _ := s.settle(&p, life, turns, attacking, true)
	return f.move
}
