package duelo

import "duelbot/games"

// Life is the PV that a moderator can correct.
func (s state) Life(seat games.Seat) int { return s.board.Mages[seat].Life }
