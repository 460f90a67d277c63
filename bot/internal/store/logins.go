package store

import (
	"fmt"
	"time"
)

// loginMemory is longer than any platform's window for counting logins.
const loginMemory = 48 * time.Hour

// Logins remembers when the bot logged in to a network that rations logins.
type Logins struct {
	store   *Store
	network string
}

// Logins returns the login history of a network.
func (s *Store) Logins(network string) Logins { return Logins{store: s, network: network} }

// NoteLogin records a login and forgets the old ones.
func (l Logins) NoteLogin(at time.Time) error {
	err := l.store.writer.write(func(tx *tx) error {
		if err := tx.exec("DELETE FROM logins WHERE at < ?", at.Add(-loginMemory).UnixMilli()); err != nil {
			return err
		}
		return tx.exec("INSERT INTO logins (network, at) VALUES (?, ?)", l.network, at.UnixMilli())
	})
	if err != nil {
		return fmt.Errorf("store a login: %w", err)
	}
	return nil
}

// LoginsSince returns the logins from a time on, oldest first.
func (l Logins) LoginsSince(since time.Time) ([]time.Time, error) {
	times, err := queryAll(l.store.readers, func(row scanner) (time.Time, error) {
		var millis int64
		err := row.Scan(&millis)
		return time.UnixMilli(millis), err
	}, "SELECT at FROM logins WHERE network = ? AND at >= ? ORDER BY at", l.network, since.UnixMilli())
	if err != nil {
		return nil, fmt.Errorf("load logins: %w", err)
	}
	return times, nil
}
