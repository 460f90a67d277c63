package kings

import (
	"testing"

	"duelbot/games/gametest"
)

func TestTheChecksOfEveryGame(t *testing.T) { gametest.Run(t, New(), gametest.FromSimulated) }
