package duelo

import (
	"fmt"
	"strings"

	"duelbot/games"
)

// command is a spell as a player gave it.
type command struct {
	Spell spell `json:"spell"`
	// Target is the mage named after the spell.
	Target *games.Seat `json:"target,omitempty"`
	// Noted are the mages in the damage notation after the spell, which can stand in for a target (D10).
	Noted []games.Seat `json:"noted,omitempty"`
	// Copies are the commands that a COPIA names (D21).
	Copies []spell `json:"copies,omitempty"`

	// The player's own reckoning of the command, which only a judge looks at.
	damage []damageClaim
	bonus  *int
	// forced makes a COPIA run what it names, as players by hand may have let it.
	forced bool
}

// damageClaim is one amount in a bracket such as [-3 DAT -3 BoS].
type damageClaim struct {
	// seat is nobody if the bracket names no mage at the table.
	seat   games.Seat
	amount int
}

const nobody games.Seat = -1

// move is one line of a turn.
type move struct {
	commands []command
	// done asks to play the turn even with commands to spare (D5).
	done bool
	// claim is the life totals that the player wrote, if any.
	claim []int
}

// String writes the move with seat numbers for names, which can change.
func (m move) String() string {
	words := make([]string, 0, len(m.commands)+1)
	for _, c := range m.commands {
		words = append(words, string(c.Spell))
		if c.Target != nil {
			words = append(words, fmt.Sprintf("#%d", *c.Target+1))
		}
		for _, seat := range c.Noted {
			words = append(words, fmt.Sprintf("[#%d]", seat+1))
		}
	}
	if m.done || m.claim != nil {
		words = append(words, "FIM")
	}
	return strings.Join(words, " ")
}

func spellsOf(commands []command) []spell {
	var list []spell
	for _, c := range commands {
		list = append(list, c.Spell)
	}
	return list
}
