package store

import (
	"encoding/json"
	"fmt"
	"reflect"
	"time"

	"duelbot/games"
)

// Requests is what a running duel waits for, apart from moves. It is stored as JSON.
type Requests struct {
	Undo *UndoRequest `json:"undo,omitempty"`
	// Objected are the players who have objected to the last action.
	Objected []games.Seat `json:"objected,omitempty"`
	// Failed has a player's seat once for each of their objections that took nothing back.
	Failed []games.Seat `json:"failed,omitempty"`
	// Called says that a call for a moderator has stopped the clock.
	Called bool `json:"called,omitempty"`
}

// UndoRequest is a player's open request to take the last action back.
type UndoRequest struct {
	By games.Seat `json:"by"`
	// Waiting are the players who have yet to agree.
	Waiting []games.Seat `json:"waiting"`
	// Objection is set if the request is one.
	Objection *Objection `json:"objection,omitempty"`
}

// Objection is what makes an [UndoRequest] stop the clock, and go to a moderator if it is refused.
type Objection struct {
	At     time.Time `json:"at"`
	Reason string    `json:"reason,omitempty"`
	// Left is the time that was on the clock.
	Left time.Duration `json:"left"`
}

// Equal reports whether two would be stored the same.
func (r Requests) Equal(other Requests) bool { return reflect.DeepEqual(r, other) }

// saveRequests keeps a row only for a running duel that has some.
func saveRequests(tx *tx, m Match) error {
	if m.Requests.Equal(Requests{}) || !m.EndedAt.IsZero() {
		return tx.exec("DELETE FROM requests WHERE match = ?", m.ID)
	}
	open, err := json.Marshal(m.Requests)
	if err != nil {
		return err
	}
	return tx.exec("REPLACE INTO requests (match, open) VALUES (?, ?)", m.ID, string(open))
}

// OpenRequests gives [Match.Requests] by match. Those that cannot be read are left out:
// a player can ask again.
func (s *Store) OpenRequests() (map[int64]Requests, error) {
	byMatch := map[int64]Requests{}
	_, err := queryAll(s.readers, func(row scanner) (match int64, err error) {
		var (
			open     []byte
			requests Requests
		)
		if err = row.Scan(&match, &open); err == nil && json.Unmarshal(open, &requests) == nil {
			byMatch[match] = requests
		}
		return match, err
	}, "SELECT match, open FROM requests")
	if err != nil {
		return nil, fmt.Errorf("load the open requests: %w", err)
	}
	return byMatch, nil
}
