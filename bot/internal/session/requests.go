package session

import (
	"slices"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// requests is what a restart must not forget of a match, apart from its moves.
func (m *match) requests() store.Requests {
	requests := store.Requests{Objected: m.objected, Failed: m.failedObjections, Called: m.called()}
	if m.undo != nil {
		requests.Undo = &store.UndoRequest{By: m.undo.by, Waiting: m.undo.waiting}
	}
	if objection := m.objection(); objection != nil {
		requests.Undo.Objection = &store.Objection{At: objection.At, Reason: objection.Reason, Left: m.undo.left}
	}
	return requests
}

// reopenRequests gives a resumed match the requests that it had.
func (t *table) reopenRequests(saved store.Requests) {
	m := t.match
	if !m.started() {
		return
	}
	m.objected, m.failedObjections = saved.Objected, saved.Failed
	if saved.Called {
		m.calledUntil = t.clock.Now()
	}
	if saved.Undo == nil || saved.Undo.By < 0 || int(saved.Undo.By) >= len(m.Seats) {
		return
	}
	wish, err := t.wishUndo(saved.Undo.By, saved.Undo.Objection != nil)
	if err != nil {
		t.logFailure(err)
		return
	}
	wish.waiting = slices.DeleteFunc(wish.waiting, func(seat games.Seat) bool { return !slices.Contains(saved.Undo.Waiting, seat) })
	if o := saved.Undo.Objection; o != nil {
		wish.objection, wish.left = t.objectionBy(wish.by, o.At, o.Reason), o.Left
	}
	m.undo = wish
}

// postRequest shows the open undo request or objection, and how to answer it.
func (t *table) postRequest(kind chat.Kind) {
	m := t.match
	args := games.Args{"Who": m.undo.by, "What": m.undo.what, "Waiting": listOf[games.Seat](m.undo.waiting)}
	var line games.Value = phrase("undo.asked", args)
	if !m.called() {
		line = games.Words(line, phrase("undo.clock", nil))
	}
	if objection := m.objection(); objection != nil {
		args["Waiting"] = listOf[games.Call](m.undo.waiting)
		line = withReason(objection.Reason, phrase("object.made", args))
	}
	t.addUndoButtons(t.say(m, kind, line))
}
