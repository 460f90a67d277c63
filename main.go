// Duelbot is a chat referee for text duels, on Discord, on IRC and in the terminal.
package main

import (
	"os"

	"duelbot/bot"
	"duelbot/games/duelo"
	"duelbot/games/kings"
	"duelbot/games/monsters"
)

func main() {
	os.Exit(bot.Main(os.Args[1:], duelo.New(), monsters.New(), kings.New()))
}
