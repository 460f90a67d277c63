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
	// Amount is the turn or the life that it names.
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

// SetBar carries out a [BarRuling] or an [UnbarRuling] in the ruling's channel.
func (s *Store) SetBar(user chat.User, ruling Ruling) error {
	c := ruling.Channel
	err := s.writer.write(func(tx *tx) error {
		err := tx.exec("DELETE FROM bars WHERE network = ? AND channel = ? AND player = ?", c.Network, c.ID, user.ID)
		if err == nil && ruling.Kind == BarRuling {
			err = tx.exec("INSERT INTO bars (network, channel, player, nick) VALUES (?, ?, ?, ?)", c.Network, c.ID, user.ID, user.Name)
		}
		if err != nil {
			return err
		}
		return insertRulings(tx, 0, ruling)
	})
	if err != nil {
		return fmt.Errorf("store a bar: %w", err)
	}
	return nil
}

// Barred lists the players barred in one channel, by id and the name that they had.
func (s *Store) Barred(network, channel string) ([]chat.User, error) {
	users, err := queryAll(s.readers, func(row scanner) (u chat.User, err error) {
		err = row.Scan(&u.ID, &u.Name)
		return u, err
	}, "SELECT player, nick FROM bars WHERE network = ? AND channel = ? ORDER BY nick", network, channel)
	if err != nil {
		return nil, fmt.Errorf("load the bars in %s: %w", channel, err)
	}
	return users, nil
}
