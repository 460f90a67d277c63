package session

import (
	"fmt"
	"strconv"
	"strings"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/games"
)

// A button's ID is "match:moment:action". Old buttons stay clickable, so the first
// two fields say which moment it belongs to. The action is a command's ID, or
// pickAction and a letter for each choice made so far in the game's menu, which
// lets a draft outlive a restart without being stored. A query's action is askAction
// and its text, which means the same at any moment of the match.
const (
	askAction   = "ask-"
	pickAction  = "pick-"
	firstChoice = 'a'
)

// moment is the length of the record when the channel last heard of an input.
func (m *match) moment() int { return m.inputs - m.silent }

func (t *table) button(m *match, action string, label games.Value, tone chat.Tone) chat.Button {
	return chat.Button{ID: fmt.Sprintf("%d:%d:%s", m.ID, m.moment(), action), Label: t.render(m, label).String(), Tone: tone}
}

func (t *table) addButton(reply *chat.Reply, m *match, id command.ID, label string, tone chat.Tone) {
	if t.network.Rich {
		reply.Buttons = append(reply.Buttons, t.button(m, string(id), phrase("button."+label, nil), tone))
	}
}

func (t *table) addChallengeButtons(reply *chat.Reply) {
	m := t.match
	t.addButton(reply, m, command.Join, "accept", chat.Positive)
	if len(m.Seats) > 2 && len(m.taken()) >= 2 {
		t.addButton(reply, m, command.Start, "start", chat.Neutral)
	}
	label := "withdraw"
	if len(m.invited()) > 0 {
		label = "decline"
	}
	t.addButton(reply, m, command.Decline, label, chat.Negative)
}

func (t *table) addUndoButtons(reply *chat.Reply) {
	t.addButton(reply, t.match, command.Undo, "agree", chat.Positive)
	t.addButton(reply, t.match, command.Decline, "decline", chat.Negative)
}

func (t *table) addRematchButton(m *match, reply *chat.Reply) {
	t.addButton(reply, m, command.Rematch, "rematch", chat.Neutral)
}

// addBoard gives a state line its life bars and the buttons for the next move.
func (t *table) addBoard(m *match, reply *chat.Reply) {
	if !t.network.Rich {
		return
	}
	if gauged, ok := m.state.(games.Gauged); ok {
		for seat, gauge := range gauged.Gauges() {
			reply.Gauges = append(reply.Gauges, chat.Gauge{
				Label: t.render(m, games.FullName(seat)).String(),
				Value: gauge.Value, Max: gauge.Max,
				Note: t.render(m, games.List(gauge.Effects)).String(),
			})
		}
	}
	// Buttons for the computer's move would be gone before anyone could press them.
	_, thinks := m.awaitedComputer()
	if menu, ok := m.state.(games.Menu); ok && (!thinks || len(m.state.Prompt().Seats) > 1) {
		t.addChoices(reply, m, "", menu.Choices(nil))
	}
}

func (t *table) addChoices(reply *chat.Reply, m *match, path string, choices []games.Choice) {
	for i, choice := range choices {
		tone := chat.Neutral
		if path != "" && choice.Draft == nil {
			tone = chat.Positive
		}
		action := pickAction + path + string(rune(firstChoice+i))
		if query, asks := choice.Move.(games.Query); asks && path == "" {
			action = askAction + query.String()
		}
		reply.Buttons = append(reply.Buttons, t.button(m, action, choice.Label, tone))
	}
}

// click counts against the rate limit as a typed line would, so never for a legal move.
func (r *request) click() {
	if !strings.Contains(r.Click, ":"+pickAction) && !strings.Contains(r.Click, ":"+askAction) {
		r.limited(r.press)
	} else if err := r.press(); err != nil {
		r.turnDown(err)
	}
}

func (r *request) press() error {
	fields := strings.SplitN(r.Click, ":", 3)
	if len(fields) != 3 {
		return refuse("stale", nil)
	}
	id, _ := strconv.ParseInt(fields[0], 10, 64) // no match has id 0
	action, m := fields[2], r.match
	if action == string(command.Rematch) {
		return r.clickRematch(id)
	}
	if text, asks := strings.CutPrefix(action, askAction); asks && m != nil && m.ID == id {
		return r.ask(text)
	}
	if m == nil || m.ID != id || fields[1] != strconv.Itoa(m.moment()) {
		return refuse("stale", nil)
	}
	if path, isPick := strings.CutPrefix(action, pickAction); isPick {
		return r.pick(path)
	}
	switch id := command.ID(action); {
	case m.started() && m.undo == nil:
	case id == command.Join:
		return r.join()
	case id == command.Start:
		return r.startEarly()
	case id == command.Decline:
		return r.decline()
	case id == command.Undo:
		return r.undo()
	}
	return refuse("stale", nil)
}

func (r *request) clickRematch(id int64) error {
	last, _, err := r.store.LastDuel(r.Channel)
	switch {
	case err != nil:
		return err
	case !r.mayPlayHere():
		return refuse("channel", nil)
	case last.ID != id:
		return refuse("stale", nil)
	}
	return r.rematch()
}

// ask answers a query of the game's menu, for anyone who is seated.
func (r *request) ask(text string) error {
	seat, err := r.player()
	if err != nil {
		return err
	}
	if menu, ok := r.match.state.(games.Menu); ok {
		for _, choice := range menu.Choices(nil) {
			if query, asks := choice.Move.(games.Query); asks && query.String() == text {
				return r.playMoves(seat, []games.Move{query})
			}
		}
	}
	return refuse("stale", nil)
}

// pick follows a path through the game's menu, and plays the move at its end or
// shows the draft so far.
func (r *request) pick(path string) error {
	seat, err := r.player()
	if err != nil {
		return err
	}
	m := r.match
	if !m.awaits(r.From) {
		return refuse("not_awaited", games.Args{"Who": listOf[games.Seat](m.state.Prompt().Seats)})
	}
	menu, ok := m.state.(games.Menu)
	if !ok {
		return refuse("stale", nil)
	}
	picked := games.Choice{Draft: phrase("button.pick", nil)}
	for _, letter := range path {
		choices, i := menu.Choices(picked.Move), int(letter-firstChoice)
		if picked.Draft == nil || i < 0 || i >= len(choices) {
			return refuse("stale", nil)
		}
		picked = choices[i]
	}
	if picked.Draft == nil {
		return r.playMoves(seat, []games.Move{picked.Move})
	}
	reply := r.say(m, chat.Aside, picked.Draft)
	r.addChoices(reply, m, path, menu.Choices(picked.Move))
	if path != "" {
		reply.Buttons = append(reply.Buttons, r.button(m, pickAction+path[:len(path)-1], phrase("button.back", nil), chat.Negative))
	}
	return nil
}
