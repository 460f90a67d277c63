package store

import (
	"database/sql"
	"fmt"
	"time"

	"duelbot/bot/internal/chat"
)

// RulingKind is what a ruling did. Its values are stored, and written in transcripts.
type RulingKind string

// The kinds of ruling. A player's call for a moderator is kept among them, and so
// is an objection that came to one.
const (
	CallRuling   RulingKind = "call"
	ObjectRuling RulingKind = "object"
	PauseRuling  RulingKind = "pause"
	ResumeRuling RulingKind = "resume"
	RewindRuling RulingKind = "rewind"
	LifeRuling   RulingKind = "life"
	RemoveRuling RulingKind = "remove"
	AwardRuling  RulingKind = "award"
	AbortRuling  RulingKind = "abort"
	AnnulRuling  RulingKind = "annul"
	BarRuling    RulingKind = "bar"
	UnbarRuling  RulingKind = "unbar"
	ResetRuling  RulingKind = "reset"
	SeasonRuling RulingKind = "season"
	BindRuling   RulingKind = "bind"
)

// Ruling is an act of a moderator or an admin: who, when and why.
type Ruling struct {
	At      time.Time
	Channel chat.Channel
	Kind    RulingKind
	// ByID and ByName are whoever made it.
	ByID, ByName string
	// Inputs is how many inputs its match had had. Any change it made is the next.
	Inputs int
	// Subject is the abbreviation of the seat that it is about or, outside a match, a player's id.
	Subject string
	// Amount is the turn or the life that it names, or the seconds that a bar lasts.
	Amount int
	Reason string
}

// insertRulings adds to the record of a match, or with 0 to that of none.
func insertRulings(tx *tx, match int64, rulings ...Ruling) error {
	for _, r := range rulings {
		err := tx.exec(`INSERT INTO rulings (at, network, society, channel, match, inputs, kind, by_id, by_name, subject, amount, reason)
			VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
			r.At.UnixMilli(), r.Channel.Network, r.Channel.Society, r.Channel.ID, sql.NullInt64{Int64: match, Valid: match != 0},
			r.Inputs, string(r.Kind), r.ByID, r.ByName, r.Subject, r.Amount, r.Reason)
		if err != nil {
			return err
		}
	}
	return nil
}

// Rulings returns those made on a match, in order.
func (s *Store) Rulings(match int64) ([]Ruling, error) {
	rulings, err := queryAll(s.readers, func(row scanner) (r Ruling, err error) {
		var at sql.NullInt64
		c := &r.Channel
		err = row.Scan(&at, &c.Network, &c.Society, &c.ID, &r.Inputs, &r.Kind, &r.ByID, &r.ByName, &r.Subject, &r.Amount, &r.Reason)
		r.At = decodeTime(at)
		return r, err
	}, `SELECT at, network, society, channel, inputs, kind, by_id, by_name, subject, amount, reason
		FROM rulings WHERE match = ? ORDER BY id`, match)
	if err != nil {
		return nil, fmt.Errorf("load the rulings on match %d: %w", match, err)
	}
	return rulings, nil
}
