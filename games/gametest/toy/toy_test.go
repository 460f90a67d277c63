package toy_test

import (
	"testing"

	"duelbot/games/gametest"
	"duelbot/games/gametest/toy"
)

func TestTheContract(t *testing.T) { gametest.Run(t, toy.New(), gametest.FromSimulated) }

func TestAMenusQueriesAreNotPlayed(t *testing.T) { gametest.Run(t, toy.New(), gametest.FromMenu) }
