// Package bot is the duelbot program, less its games. All but this entry point
// is internal.
package bot

import (
	"duelbot/bot/internal/cli"
	"duelbot/games"
)

// Main runs the command line, given without the program's name, and returns the
// exit code. The first game is the one that channels play unless told otherwise.
func Main(args []string, first games.Game, others ...games.Game) int {
	return cli.Main(args, append([]games.Game{first}, others...))
}
