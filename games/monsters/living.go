package monsters

import "duelbot/games"

// Life is the LP that a moderator can correct.
func (s *state) Life(seat games.Seat) int { return s.Sides[seat].Life }
