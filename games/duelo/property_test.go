package duelo

import (
	"bytes"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duelbot/games"
)

// TestMain fixes the seed, which -rapid.seed still overrides.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// typedTurn is one attempt at a move, and what came of it.
type typedTurn struct {
	seat          games.Seat
	text          string
	before, after games.State
	err           error
}

// drawDuel types plausible lines, many of them illegal, into a duel of any size and rules.
func drawDuel(t *rapid.T) (start games.State, turns []typedTurn) {
	r := defaultRules()
	r.preset = rapid.SampledFrom(presets).Draw(t, "preset")
	r.life = rapid.IntRange(1, 30).Draw(t, "life")
	seats := rapid.IntRange(2, 4).Draw(t, "seats")
	words := []string{"Ana", "Bia", "Cid", "FIM", "[9/9]", "[-1 Ana]", "(bomba, furia)", "+1", "oi"}
	for _, s := range slices.Concat(spells, spells, spells) {
		words = append(words, string(s))
	}

	start = opening(r, games.Setup{Seats: seats})
	for current, n := start, 0; n < 80; n++ {
		turn := typedTurn{seat: current.(state).board.Mover, before: current}
		if rapid.IntRange(0, 9).Draw(t, "out of turn") == 9 {
			turn.seat = games.Seat(rapid.IntRange(0, seats-1).Draw(t, "seat"))
		}
		turn.text = "!" + strings.Join(rapid.SliceOfN(rapid.SampledFrom(words), 1, 3).Draw(t, "words"), " ")
		turn.after, _, turn.err = typeLine(current, turn.seat, turn.text, testPlayers[:seats])
		current, turns = turn.after, append(turns, turn)
	}
	return start, turns
}

func snapshotOf(t *rapid.T, s games.State) []byte {
	data, err := s.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestLifeNeverGrowsAndIsNeverNegative(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		_, turns := drawDuel(t)
		for _, turn := range turns {
			before := turn.before.(state).board.score()
			for seat, life := range turn.after.(state).board.score() {
				if life < 0 || life > before[seat] {
					t.Fatalf("%q took seat %d from %d to %d", turn.text, seat, before[seat], life)
				}
			}
		}
	})
}

func TestARefusalChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		start, turns := drawDuel(t)
		// A duel that never hears the refused lines passes through the same states.
		clean := start
		for _, turn := range turns {
			if turn.err == nil {
				clean, _, _ = typeLine(clean, turn.seat, turn.text, testPlayers[:len(start.(state).start)])
			}
			if !bytes.Equal(snapshotOf(t, clean), snapshotOf(t, turn.after)) {
				t.Fatalf("the duels differ after %q (%v)", turn.text, turn.err)
			}
		}
	})
}

func TestStakesConserveLifeAndRespectTheMinimum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := defaultRules()
		points := rapid.SliceOfN(rapid.IntRange(r.minLife, 30), 2, maxMages).Draw(t, "points")
		total := 0
		for seat, stake := range r.Stakes(games.Seat(rapid.IntRange(0, len(points)-1).Draw(t, "winner")), points) {
			if total += stake; points[seat]+stake < r.minLife {
				t.Fatalf("seat %d falls to %d", seat, points[seat]+stake)
			}
		}
		if total != 0 {
			t.Fatalf("the stakes sum to %d", total)
		}
	})
}
