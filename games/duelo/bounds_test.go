package duelo

import (
	"math/rand/v2"
	"testing"

	"duelbot/games"
)

// The history never holds a COPIA, so no chain of commands can feed itself.
func TestNoChainOfCommandsRunsMoreThanTwentySpells(t *testing.T) {
	chain := []spell{double, double, bomb, multi, mimic, mimic, mimic}
	longest := 0
	for seed := range uint64(20) {
		random := rand.New(rand.NewPCG(seed, 0))
		s := opening(rulesWith(t, "copy_ends_turn=false", "max_turns=60"), games.Setup{Seats: 8}).(state)
		for !s.over() {
			m := move{commands: []command{{Spell: double}}}
			for len(m.commands) < s.board.Mages[s.board.Mover].granted() {
				m.commands = append(m.commands, command{Spell: chain[random.IntN(len(chain))]})
			}
			if seed == 0 && len(m.commands) == maxCommands {
				for i := range m.commands {
					m.commands[i].Spell = mimic
				}
			}
			next, events, err := s.Apply(s.board.Mover, m)
			if err != nil || len(events) != 1 {
				t.Fatalf("%s gave %d events: %v", m, len(events), err)
			}
			ran := 0
			for _, c := range events[0].(turnPlayed).Casts {
				ran += max(1, len(c.Copied))
			}
			s, longest = next.(state), max(longest, ran)
		}
	}
	if longest != 2*maxCommands {
		t.Errorf("the longest turn ran %d spells, want %d", longest, 2*maxCommands)
	}
}

func TestOneTimeoutEndsATurn(t *testing.T) {
	d := newDuel(t, 3).play("Bia> !DUPLO => [15/15/15]\nCid> !BOMBA => [15/15/15]\nAna> !BOMBA => [15/15/15]")
	before := d.state.Prompt()
	if d.play("Bia> !BOMBA => held"); d.state.Prompt().Number != before.Number {
		t.Error("a held command restarted the clock")
	}
	for _, step := range []string{"clock> rings => [15/15/15]", "clock> rings => [15/15/0]"} {
		turn := d.state.Prompt().Turn
		if d.play(step); d.state.Prompt().Turn != turn+1 {
			t.Errorf("%s left the duel in turn %d", step, d.state.Prompt().Turn)
		}
	}
}
