package duelo

import "duelbot/games"

// figures are the settings by the names that help sentences use.
func (r *rules) figures() games.Args {
	copyRule := "help.copy_goes_on"
	if r.copyEndsTurn {
		copyRule = "help.copy_ends_turn"
	}
	return games.Args{
		"Preset":       games.Text(r.name),
		"Entry":        games.Number(entryLife),
		"Life":         games.Number(r.life),
		"MinLife":      games.Number(r.minLife),
		"RankedPerDay": games.Number(r.rankedPerDay),
		"MaxTurns":     games.Number(r.maxTurns),
		"MaxCommands":  games.Number(maxCommands),
		"MaxName":      games.Number(maxNameLength),
		"MaxShort":     games.Number(maxShortLength),
		"Shield":       say("turns", games.Args{"Count": games.Number(r.shieldTurns)}),
		"CancelCost":   games.Number(r.cancelCost),
		"CopyRule":     say(copyRule, nil),
	}
}

func (r *rules) Primer() []games.Phrase {
	figures := r.figures()
	return []games.Phrase{say("help.goal", figures), say("help.spells", figures)}
}

func (r *rules) Explain(verb games.Verb) games.Phrase {
	return say("explain."+verb.English, r.figures())
}

func (r *rules) Describe() games.Phrase { return say("help.settings", r.figures()) }
