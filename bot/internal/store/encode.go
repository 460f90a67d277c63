package store

import (
	"database/sql"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/games"
)

// storedSeat fixes the JSON of a seat, so that renaming a Go field breaks no file.
type storedSeat struct {
	Player    string      `json:"player,omitempty"`
	Nick      string      `json:"nick,omitempty"`
	FirstNick string      `json:"first_nick,omitempty"`
	Handle    string      `json:"handle,omitempty"`
	Mask      string      `json:"mask,omitempty"`
	Proof     string      `json:"proof"`
	Taken     bool        `json:"taken,omitempty"`
	Name      string      `json:"name,omitempty"`
	Short     string      `json:"short,omitempty"`
	Points    int         `json:"points,omitempty"`
	Deck      SeatDeck    `json:"deck,omitzero"`
	Level     games.Level `json:"level,omitempty"`
}

var proofNames = []string{chat.Verified: "verified", chat.Unverified: "unverified", chat.Guest: "guest"}

func encodeSeats(seats []Seat) ([]byte, error) {
	stored := make([]storedSeat, len(seats))
	for i, s := range seats {
		stored[i] = storedSeat{
			Player: s.User.ID, Nick: s.User.Name, Handle: s.User.Handle, Mask: s.User.Mask, Proof: proofNames[s.User.Proof],
			Taken: s.Taken, FirstNick: s.FirstNick, Name: s.Name, Short: s.Short, Points: s.Points, Deck: s.Deck, Level: s.Level,
		}
	}
	return json.Marshal(stored)
}

func decodeSeats(data []byte) ([]Seat, error) {
	var stored []storedSeat
	if err := json.Unmarshal(data, &stored); err != nil {
		return nil, err
	}
	seats := make([]Seat, len(stored))
	for i, s := range stored {
		proof := slices.Index(proofNames, s.Proof)
		if proof < 0 {
			return nil, fmt.Errorf("unknown proof %q", s.Proof)
		}
		seats[i] = Seat{
			User:  chat.User{ID: s.Player, Name: s.Nick, Handle: s.Handle, Mask: s.Mask, Proof: chat.Proof(proof)},
			Taken: s.Taken, FirstNick: s.FirstNick, Name: s.Name, Short: s.Short, Points: s.Points, Deck: s.Deck, Level: s.Level,
		}
	}
	return seats, nil
}

// EncodeEvents writes events as [Input.Events] holds them.
func EncodeEvents(events []games.Event) ([]byte, error) {
	type storedEvent struct {
		Kind string      `json:"kind"`
		To   *games.Seat `json:"to,omitempty"`
		Data games.Event `json:"data"`
	}
	stored := make([]storedEvent, len(events))
	for i, event := range events {
		stored[i] = storedEvent{Kind: event.Kind(), Data: event}
		if secret, ok := event.(games.Secret); ok {
			stored[i].To = new(secret.Audience())
		}
	}
	return json.Marshal(stored)
}

// lineup identifies a set of players, whatever seats they took.
func lineup(seats []Seat) string {
	ids := make([]string, len(seats))
	for i, seat := range seats {
		ids[i] = seat.User.ID
	}
	slices.Sort(ids)
	return strings.Join(ids, "\n")
}

func encodeTime(t time.Time) sql.NullInt64 {
	return sql.NullInt64{Int64: t.UnixMilli(), Valid: !t.IsZero()}
}

func decodeTime(millis sql.NullInt64) time.Time {
	if !millis.Valid {
		return time.Time{}
	}
	return time.UnixMilli(millis.Int64)
}

// Silent reports whether an input is a move that gave no public event.
func (in Input) Silent() bool {
	var events []struct {
		To *games.Seat `json:"to"`
	}
	if in.Kind != Move || json.Unmarshal(in.Events, &events) != nil {
		return false
	}
	for _, event := range events {
		if event.To == nil {
			return false
		}
	}
	return true
}
