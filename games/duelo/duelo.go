// Package duelo is Duelo de Magos, the verbal duel by Rodrigo Franco: its rules,
// the ways a move is typed, and its wording. Comments cite the rules as D1 to
// D23, which docs/duelo.md spells out.
package duelo

import (
	"embed"
	"io/fs"

	"duelbot/games"
)

const gameName = "duelo"

//go:embed *.yaml
var messages embed.FS

type game struct{}

// New returns the game.
func New() games.Game { return game{} }

func (game) Name() string       { return gameName }
func (game) Messages() fs.FS    { return messages }
func (game) Rules() games.Rules { return defaultRules() }

func (game) Title() games.Verb {
	return games.Verb{English: "mages", Portuguese: "magos", Aliases: []string{gameName}, Summary: say("title", nil)}
}

func (game) Verbs() []games.Verb {
	verbs := make([]games.Verb, 0, len(spells)+1)
	for _, s := range spells {
		verbs = append(verbs, s.verb())
	}
	return append(verbs, doneVerb())
}

func say(id string, args games.Args) games.Phrase {
	return games.Phrase{ID: gameName + "." + id, Args: args}
}

func refuse(id string, args games.Args) error {
	return games.Refusal{Phrase: games.Phrase{ID: refusalID(id), Args: args}}
}

func refusalID(id string) string { return gameName + ".refused." + id }
