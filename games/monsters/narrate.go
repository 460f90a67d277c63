package monsters

import (
	"slices"
	"strconv"
	"strings"

	"duelbot/games"
	"duelbot/games/monsters/internal/cards"
)

// Narrate gives each card's text a message, and then tells the rest in one that
// ends with the state line.
func (*rules) Narrate(events []games.Event) []games.Phrase {
	var n narrator
	for _, e := range events {
		switch e := e.(type) {
		case event:
			n.add(e)
		case secret:
			n.addSecret(e.event)
		}
	}
	return n.messages()
}

type narrator struct {
	texts []*cards.Card
	parts []games.Value
	// actor is the subject of the last part, if it had one, and acting the card last named for its effect.
	actor    *games.Seat
	acting   string
	standing *standing
	// latest holds the private lists that a later one makes stale.
	latest []event
}

func (n *narrator) add(e event) {
	switch e.What {
	case stateLine:
		n.standing = e.Standing
		return
	case cardText:
		if !slices.ContainsFunc(n.texts, func(c *cards.Card) bool { return c.Name == e.Printed.Name }) {
			n.texts = append(n.texts, e.Printed)
		}
		return
	case applies, "does.activate", "does.use":
		acting := strconv.Itoa(int(e.Seat)) + e.Cards[0].Name
		if e.What == applies && acting == n.acting {
			return
		}
		n.acting = acting
	}
	part := games.Value(say(e.What, e.args()))
	if !strings.HasPrefix(e.What, "does.") {
		n.actor = nil
	} else if n.actor == nil || *n.actor != e.Seat {
		n.actor, part = &e.Seat, games.Words(e.Seat, part)
	}
	n.parts = append(n.parts, part)
}

func (n *narrator) addSecret(e event) {
	if !slices.Contains([]string{handList, choices, responses, "side_deck", "hand_effects"}, e.What) {
		n.parts = append(n.parts, e.privately())
		return
	}
	n.latest = append(slices.DeleteFunc(n.latest, func(old event) bool { return old.What == e.What }), e)
}

func (n *narrator) messages() []games.Phrase {
	var lines []games.Value
	for _, printed := range n.texts {
		lines = append(lines, cards.Describe(printed))
	}
	for _, e := range n.latest {
		n.parts = append(n.parts, e.privately())
	}
	switch {
	case n.standing != nil && len(n.parts) > 0:
		lines = append(lines, games.Words(games.Parts(n.parts...), n.standing.line()))
	case n.standing != nil:
		lines = append(lines, n.standing.line())
	case len(n.parts) > 0:
		lines = append(lines, games.Parts(n.parts...))
	}
	messages := make([]games.Phrase, len(lines))
	for i, line := range lines {
		messages[i] = say("line", games.Args{"Line": line})
	}
	return messages
}

// args offers a sentence everything that the event has.
func (e event) args() games.Args {
	args := games.Args{"Who": e.Seat, "Amount": games.Number(e.Amount), "Text": games.Code(e.Text), "Until": games.Text(""), "Word": games.Text("")}
	if e.ThisTurn {
		args["Until"] = say("word.this_turn", nil)
	}
	if e.Word != "" {
		args["Word"] = say("word."+e.Word, nil)
	}
	if len(e.Cards) > 0 {
		first := e.Cards[0]
		args["Cards"], args["Monster"] = labels(e.Cards), first.fighter()
		args["Level"], args["ATK"], args["DEF"] = games.Number(first.Level), games.Number(first.ATK), games.Number(first.DEF)
	}
	if len(e.Others) > 0 {
		args["Foe"], args["Others"], args["Listing"] = e.Others[0].fighter(), labels(e.Others), listing(e.Others)
	}
	for i, name := range []string{"Main", "Extra", "Side"}[:len(e.Counts)] {
		args[name] = games.Number(e.Counts[i])
	}
	return args
}

func (e event) privately() games.Value {
	args := e.args()
	switch e.What {
	case handList:
		parts := []games.Value{say("you.empty_hand", nil)}
		if len(e.Cards) > 0 {
			parts[0] = say("you.hand", games.Args{"Listing": listing(e.Cards)})
		}
		if len(e.Others) > 0 {
			parts = append(parts, say("you.sets", args))
		}
		return games.Parts(parts...)
	case choices:
		args["Listing"] = numbered(e.Others)
	case responses:
		args["Listing"] = optionList(e.Options)
	}
	return say("you."+e.What, args)
}

// label is a card's name, or else where it is.
func (c shown) label() games.Value {
	if c.Name != "" {
		return games.Text(c.Name)
	}
	where := "a.hidden_" + string(c.Zone)
	if onField(c.Zone) {
		where = "a.hidden_field"
	}
	return say(where, games.Args{"Who": c.Seat, "At": games.Text(c.At)})
}

// labels lists cards, with a count for those that look the same.
func labels(list []shown) games.Value {
	var all games.List
	for i, c := range list {
		same := func(d shown) bool { return d.Name == c.Name && (c.Name != "" || d == c) }
		if slices.ContainsFunc(list[:i], same) {
			continue
		}
		label := c.label()
		if n := len(list) - len(slices.DeleteFunc(slices.Clone(list), same)); n > 1 {
			label = games.Words(label, games.Text("×"+strconv.Itoa(n)))
		}
		all = append(all, label)
	}
	return all
}

// fighter is a monster with its address, and the number that it would battle with.
func (c shown) fighter() games.Value {
	if c.Name == "" || c.Zone != cards.MonsterZone {
		return c.label()
	}
	power := "ATK " + strconv.Itoa(c.ATK)
	if c.Defense {
		power = "DEF " + strconv.Itoa(c.DEF)
	}
	return games.Text(c.Name + " (" + c.At + ", " + power + ")")
}

func listing(list []shown) games.Value {
	entries := make([]games.Value, len(list))
	for i, c := range list {
		kind := cards.Kind(&cards.Card{Traits: c.Traits, Level: c.Level, ATK: c.ATK, DEF: c.DEF})
		entries[i] = say("a.listed", games.Args{"At": games.Code(c.At), "Name": games.Text(c.Name), "Kind": kind})
	}
	return commas(entries)
}

func numbered(list []shown) games.Value {
	var entries []games.Value
	for i, c := range list {
		entry := []games.Value{games.Code(strconv.Itoa(i + 1)), c.label()}
		if c.At != "" && c.Name != "" {
			entry = append(entry, games.Text("("+c.At+")"))
		}
		entries = append(entries, games.Words(entry...))
	}
	return commas(entries)
}

// line is the state line.
func (st *standing) line() games.Value {
	parts := []games.Value{games.Score(st.Life[:])}
	if st.Wins != nil {
		parts = append(parts, say("state.wins", games.Args{"First": games.Number(st.Wins[0]), "Second": games.Number(st.Wins[1])}))
	}
	if st.Wait == "" {
		return games.Parts(parts...)
	}
	if st.Turn > 0 && st.Wait != waitSiding {
		parts = append(parts, say("phase."+string(st.Phase), nil))
	}
	return games.Parts(append(parts, st.request(true))...)
}

// request says who must do what, and calls them if need be.
func (st *standing) request(call bool) games.Value {
	var who games.List
	for _, seat := range st.Seats {
		if call {
			who = append(who, games.Call(seat))
		} else {
			who = append(who, seat)
		}
	}
	id := "wait." + string(st.Wait)
	if st.Detail != "" {
		id += "_" + st.Detail
	}
	return say(id, games.Args{"Who": who, "Card": games.Text(st.Card), "Amount": games.Number(st.Amount)})
}
