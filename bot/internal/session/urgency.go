package session

import (
	"slices"
	"sync/atomic"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/games"
)

// hurry sends what a player needs for their move, such as their hand or why a move was refused,
// with the urgency of play. Only one request at a time gets that: a player's clock waits for
// play to arrive, so a queue of their own making would stop it.
func (r *request) hurry() {
	aboutMove := slices.Contains([]command.ID{"", command.Move, command.Play, command.Status}, r.command.ID)
	if !aboutMove || !slices.ContainsFunc(r.replies, r.mayHurry) {
		return
	}
	seat, awaited := r.awaitedSender()
	if !awaited {
		return
	}
	if r.unsent == nil {
		r.unsent = make(map[games.Seat]*atomic.Int32)
	}
	if r.unsent[seat] == nil {
		r.unsent[seat] = new(atomic.Int32)
	}
	unsent := r.unsent[seat]
	first := unsent.Load() == 0
	for i := range r.replies {
		reply := &r.replies[i]
		if !r.mayHurry(*reply) {
			continue
		}
		unsent.Add(1)
		reply.Sent = func(bool) { unsent.Add(-1) }
		if first {
			reply.Kind = chat.Play
		}
	}
}

// mayHurry leaves out a rich network's replies with no addressee, whose kind also decides who sees them.
func (r *request) mayHurry(reply chat.Reply) bool {
	return reply.Kind != chat.Play && (!r.network.Rich || reply.To != nil)
}

// awaitedSender is the sender's seat, if the duel waits for it.
func (r *request) awaitedSender() (games.Seat, bool) {
	if r.playing() == "" {
		return 0, false
	}
	seat, seated := r.match.seatOf(r.From)
	return seat, seated && slices.Contains(r.match.state.Prompt().Seats, seat)
}
