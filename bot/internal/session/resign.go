package session

import (
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// resign acts only on the command alone: "!desisto não, vou ganhar" is no resignation.
func (r *request) resign() error {
	if r.match != nil && !r.match.started() {
		return r.leave()
	}
	seat, err := r.player()
	if err != nil {
		return err
	}
	state, events, err := r.match.state.Resign(seat)
	if err != nil {
		return r.fromGame(err)
	}
	if !r.standsAlone() {
		return refuse("resign_alone", nil)
	}
	return r.advance(r.match.clone(), []step{{
		Input: store.Input{Kind: store.Resign, Actor: r.match.Seats[seat].User.ID, Seat: seat}, state: state, events: events,
	}})
}

// leave gets the sender out of a challenge. In a running duel that would be a resignation, so it asks.
func (r *request) leave() error {
	switch {
	case r.match.isPlayedBy(r.From):
		return refuse("resign_alone", nil)
	case r.match.started():
		return refuse("spectator", nil)
	case r.hesitates():
		return refuse("doubtful", games.Args{"Help": phrase("explain.decline", nil)})
	}
	return r.decline()
}
