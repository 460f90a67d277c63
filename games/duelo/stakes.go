package duelo

import "duelbot/games"

var _ games.Staked = (*rules)(nil)

func (*rules) EntryPoints() int    { return entryLife }
func (r *rules) RankedPerDay() int { return r.rankedPerDay }

// Stakes takes 1 PV from each loser who can spare it (D8).
func (r *rules) Stakes(winner games.Seat, points []int) []int {
	stakes := make([]int, len(points))
	for seat, life := range points {
		if games.Seat(seat) != winner && life > r.minLife {
			stakes[seat]--
			stakes[winner]++
		}
	}
	return stakes
}

func (*rules) Points(amount games.Value) games.Phrase {
	return say("points", games.Args{"Amount": amount})
}
