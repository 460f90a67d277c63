package duelo

import (
	"slices"

	"duelbot/games"
)

var _ games.Menu = state{}

// Choices plays a turn of one command at a touch. A longer turn is drafted one
// command at a time and then confirmed, since a slip there costs more.
func (s state) Choices(draft games.Move) []games.Choice {
	if s.over() {
		return nil
	}
	drafted, _ := draft.(move)
	sofar := slices.Concat(s.held, drafted.commands)

	var choices []games.Choice
	if s.commandsLeft(sofar) > 0 {
		for _, next := range s.legalAfter(sofar) {
			choice := games.Choice{Label: commandWords(next), Move: move{commands: append(slices.Clone(drafted.commands), next)}}
			if granted := s.board.Mages[s.board.Mover].granted(); granted > 1 {
				choice.Draft = say("menu.draft", games.Args{
					"Commands": commandWords(append(slices.Clone(sofar), next)...),
					"Used":     games.Number(len(sofar) + 1), "Granted": games.Number(granted),
				})
			}
			choices = append(choices, choice)
		}
	}
	if len(sofar) > 0 {
		choices = append(choices, games.Choice{Label: say("menu.confirm", nil), Move: move{commands: drafted.commands, done: true}})
	}
	return choices
}

// legalAfter lists the commands that can follow these, with a target where one is needed.
func (s state) legalAfter(sofar []command) []command {
	var legal []command
	add := func(next command) bool {
		_, err := s.try(append(slices.Clone(sofar), next))
		if err == nil {
			legal = append(legal, next)
		}
		return err == nil
	}
	for _, next := range spells {
		if add(command{Spell: next}) {
			continue
		}
		for _, target := range s.board.opponents() {
			add(command{Spell: next, Target: &target})
		}
	}
	return legal
}

func commandWords(commands ...command) games.Value {
	var words []games.Value
	for _, c := range commands {
		words = append(words, games.Text(c.Spell))
		if c.Target != nil {
			words = append(words, *c.Target)
		}
	}
	return games.Words(words...)
}
