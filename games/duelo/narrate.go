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
		case lifeSet:
			lines = append(lines, e.After.announce(say("life_set", games.Args{
				"Mage": e.Seat, "Life": games.Number(e.After.Mages[e.Seat].Life),
			})))
		}
	}
	return lines
}

// action is the turn in the author's notation, less the life totals.
func (e turnPlayed) action() games.Value {
	var words []games.Value
	for _, c := range e.Casts {
		words = append(words, c.words()...)
	}
	for _, s := range e.Shields {
		words = append(words, s.notation("shield"))
	}
	return games.Words(words...)
}

func (e turnPlayed) skippedNote() games.Phrase {
	return say("note.skipped", games.Args{"Spells": games.List(spellNames(e.Skipped)), "Count": games.Number(len(e.Skipped))})
}

func (e turnPlayed) phrase() games.Phrase {
	parts := []games.Value{games.Words(e.action(), e.After.score())}
	if len(e.Skipped) > 0 {
		parts = append(parts, e.skippedNote())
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
	words := []games.Value{withBonus(c.Spell, c.Bonus)}
	if c.Copied != nil {
		copied := games.Joined{Separator: ", "}
		for i, s := range c.Copied {
			copied.Values = append(copied.Values, withBonus(s, c.CopiedBonus[i]))
		}
		words[0] = say("notation.copy", games.Args{"Spells": copied})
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

func withBonus(s spell, bonus int) games.Text {
	if bonus == 0 {
		return games.Text(s)
	}
	return games.Text(string(s) + " +" + strconv.Itoa(bonus))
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
	return e.After.announce(say("left."+string(e.How), games.Args{"Mage": e.Seat}))
}

// announce follows news with the state line, unless the news ended the duel.
func (b board) announce(news games.Value) games.Phrase {
	if b.Finish != "" {
		return say("news.last", games.Args{"Line": news})
	}
	parts := append([]games.Value{games.Words(news, b.score())}, b.outlook()...)
	return say("news.play_on", games.Args{"Line": games.Parts(parts...)})
}

func seatList(seats []games.Seat) games.List {
	list := make(games.List, len(seats))
	for i, seat := range seats {
		list[i] = seat
	}
	return list
}
