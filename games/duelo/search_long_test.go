//go:build long

package duelo

import (
	"testing"

	"duelbot/games"
)

func TestTheRealGameIsAWinForTheFirstMage(t *testing.T) { confirmOpening(t, 15, 25) }

func TestHardBeatsRandomPlayAndEasy(t *testing.T) {
	for other, least := range map[games.Level]int{atRandom: 198, games.Easy: 180} {
		if won := wins(t, 200, games.Hard, other); won < least {
			t.Errorf("hard beats %s in %d duels of 200, want %d", other, won, least)
		}
	}
}
