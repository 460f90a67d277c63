package kings

import "duelbot/games"

// Life is the wall, which is what a moderator can correct.
func (s *state) Life(seat games.Seat) int { return s.Sides[seat].Wall }
