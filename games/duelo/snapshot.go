package duelo

import (
	"encoding/json"
	"errors"
	"fmt"

	"duelbot/games"
)

const snapshotVersion = 1

type snapshot struct {
	Version int       `json:"v"`
	Board   board     `json:"board"`
	Start   []int     `json:"start"`
	Held    []command `json:"held,omitempty"`
	Waits   int       `json:"waits"`
}

func (s state) Snapshot() ([]byte, error) {
	return json.Marshal(snapshot{Version: snapshotVersion, Board: s.board, Start: s.start, Held: s.held, Waits: s.waits})
}

func (r *rules) Restore(_ games.Setup, data []byte) (games.State, error) {
	var saved snapshot
	if err := json.Unmarshal(data, &saved); err != nil {
		return nil, fmt.Errorf("read duel snapshot: %w", err)
	}
	if saved.Version != snapshotVersion {
		return nil, fmt.Errorf("duel snapshot has version %d, and this program reads version %d", saved.Version, snapshotVersion)
	}
	seats := len(saved.Board.Mages)
	if seats < 2 || seats > maxMages || len(saved.Start) != seats || saved.Board.Mover < 0 || int(saved.Board.Mover) >= seats {
		return nil, errors.New("duel snapshot is damaged: its seats do not add up")
	}
	return state{rules: r, board: saved.Board, start: saved.Start, held: saved.Held, waits: saved.Waits}, nil
}
