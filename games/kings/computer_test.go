package kings

import (
	"math/rand/v2"
	"testing"

	"duelbot/games"
	"duelbot/games/internal/pile"
)

func TestTheComputerGoesByWhatItCanSee(t *testing.T) {
	for seed := range 12 {
		s, random := secretiveMatch(t, seed*7).state, rand.New(rand.NewPCG(uint64(seed), 0))
		for s.Result == nil {
			seat, whim := s.awaited()[0], random.Uint64()
			move := s.Choose(seat, rand.New(rand.NewPCG(whim, 0)))
			if twin := exchanged(s, seat, random).Choose(seat, rand.New(rand.NewPCG(whim, 0))); twin.String() != move.String() {
				t.Fatalf("with seed %d, hidden cards turn %q into %q", seed, move, twin)
			}
			next, _, err := s.Apply(seat, move)
			must(t, err)
			s = next.(*state)
		}
	}
}

func TestTheComputerTriesToWin(t *testing.T) {
	const duels = 72
	wins := 0
	for seed := range duels {
		s, random := builtInMatch(t, seed, "").state, rand.New(rand.NewPCG(uint64(seed), 0))
		keen := games.Seat(seed / (duels / 2))
		for s.Result == nil {
			seat := s.awaited()[0]
			legal := s.legal(seat, pile.Top[id])
			move := games.Move(legal[random.IntN(len(legal))])
			if seat == keen {
				move = s.Choose(seat, random)
			}
			next, _, err := s.Apply(seat, move)
			must(t, err)
			s = next.(*state)
		}
		if winner := s.Result.Winner; winner != nil && *winner == keen {
			wins++
		}
	}
	if wins < duels*9/10 {
		t.Errorf("the computer beat random moves in %d duels of %d", wins, duels)
	}
}

func TestTheComputerTakesAWin(t *testing.T) {
	d := lay(t, scene{
		cards: invented{unitCard("Guard", "N1", "sword 1/2"), unitCard("Hero", "N3", "sword 3/3"), magicCard("Zap", "N2", "star 2 to an enemy unit or castle")},
		ann:   half{hand: "Zap", units: "Hero"}, bob: half{units: "Guard", hand: "Guard", wall: fallen, size: 3},
	})
	for random := rand.New(rand.NewPCG(1, 0)); d.Result == nil && d.Active == ann; {
		d.ann(d.Choose(ann, random).String())
	}
	d.want("result: ann castle")
}
