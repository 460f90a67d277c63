package monsters

import (
	"duelbot/games"
	"duelbot/games/monsters/internal/cards"
)

// Timeout does the least that lets the match go on. Only a player who lets
// several turns in a row run out loses by it.
func (s *state) Timeout() (games.State, []games.Event) {
	p := s.fork(s.Wait.Seat)
	if s.Wait.Kind != waitWindow {
		for _, seat := range s.Wait.seats() {
			p.tell(event{What: "does.time_out", Seat: seat})
		}
	}
	p.standIn()
	p.quiet = false
	p.proceed()
	return p.finish()
}

func (p *play) standIn() {
	switch p.Wait.Kind {
	case waitOpen:
		if p.Players[p.seat].Idle++; p.Players[p.seat].Idle >= p.rules.idleTurns {
			p.endMatch(new(other(p.seat)), wentIdle)
		} else {
			p.advanceTo(cards.EndPhase)
		}
	case waitHands:
		for _, seat := range p.Wait.seats() {
			p.noteThrow(seat, throws[p.Dice.Roll(len(throws))-1])
		}
	case waitSiding:
		for _, seat := range p.Wait.seats() {
			p.ready(seat)
		}
	case waitStarter:
		p.deal(p.seat)
	default:
		// What cannot be declined is answered with the first cards that will do.
		p.fill = need.first
		for _, answer := range []verb{verbPass, verbPick} {
			if act, err := p.plan(order{Verb: answer}); err == nil {
				p.fill = nil
				act()
				return
			}
		}
	}
}
