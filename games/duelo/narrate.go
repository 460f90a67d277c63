package duelo

import (
	"strconv"

	"duelbot/games"
)

func (*rules) Narrate(events []games.Event) []games.Phrase {
	var lines []games.Phrase
	for _, event := range events {
		switch e := event.(type) {
		case turnPlayed:
			lines = append(lines, e.phrase())
		case turnHeld:
			lines = append(lines, e.phrase())
		case mageLeft:
			lines = append(lines, e.phrase())
		}
	}
	return lines
}

func (e turnPlayed) phrase() games.Phrase {
	var action []games.Value
	for _, c := range e.Casts {
		action = append(action, c.words()...)
	}
	for _, s := range e.Shields {
		action = append(action, s.notation("shield"))
	}
	parts := []games.Value{games.Words(append(action, e.After.score())...)}

	if len(e.Skipped) > 0 {
		parts = append(parts, say("note.skipped", games.Args{
			"Spells": games.List(spellNames(e.Skipped)), "Count": games.Number(len(e.Skipped)),
		}))
	}
	if e.ByClock {
		parts = append(parts, say("note.by_clock", nil))
	}
	if e.WrongClaim {
		parts = append(parts, say("note.wrong_claim", nil))
	}
	if len(e.Fallen) > 0 && e.After.Finish == "" {
		parts = append(parts, say("note.fallen", games.Args{"Mages": seatList(e.Fallen), "Count": games.Number(len(e.Fallen))}))
	}
	return say("turn", games.Args{"Mage": e.Seat, "Line": games.Parts(append(parts, e.After.outlook()...)...)})
}

// words writes a command in the author's notation: FURIA +1 [-4 BoS -4 DAT].
func (c cast) words() []games.Value {
	words := []games.Value{games.Text(c.Spell)}
	if c.Copied != nil {
		words[0] = say("notation.copy", games.Args{"Spells": games.Joined{Separator: ", ", Values: spellNames(c.Copied)}})
	}
	if c.Bonus > 0 {
		words = append(words, games.Text("+"+strconv.Itoa(c.Bonus)))
	}
	// The damage names the target, unless a shield stopped it.
	if c.Target != nil && c.Losses[*c.Target] == 0 {
		words = append(words, *c.Target)
	}
	var losses []games.Value
	for seat, amount := range c.Losses {
		if amount > 0 {
			losses = append(losses, games.Number(-amount), games.Seat(seat))
		}
	}
	if losses != nil {
		words = append(words, say("notation.losses", games.Args{"Losses": games.Words(losses...)}))
	}
	for _, s := range c.Cancelled {
		words = append(words, s.notation("cancelled"))
	}
	return words
}

func (s shield) notation(id string) games.Phrase {
	return say("notation."+id, games.Args{"Mage": s.Seat, "Turns": games.Number(s.Turns)})
}

func (e turnHeld) phrase() games.Phrase {
	if len(e.Held) == 0 {
		return say("held_dropped", games.Args{"Mage": games.Call(e.Seat)})
	}
	return say("held", games.Args{
		"Mage": games.Call(e.Seat), "Held": games.Words(spellNames(e.Held)...), "Count": games.Number(e.Left),
	})
}

func (e mageLeft) phrase() games.Phrase {
	left := say("left."+string(e.How), games.Args{"Mage": e.Seat})
	if e.After.Finish != "" {
		return say("left.last", games.Args{"Line": left})
	}
	parts := append([]games.Value{games.Words(left, e.After.score())}, e.After.outlook()...)
	return say("left.others_go_on", games.Args{"Line": games.Parts(parts...)})
}

func seatList(seats []games.Seat) games.List {
	list := make(games.List, len(seats))
	for i, seat := range seats {
		list[i] = seat
	}
	return list
}
