package store

import (
	"database/sql"
	"fmt"
	"time"

	"duelbot/bot/internal/chat"
)

// Bar keeps a player from the duels of one channel.
type Bar struct {
	// Player is an id, and Nick the name that the player had.
	Player, Nick string
	// Address is the player's user@host, on IRC. The bar holds for anyone who comes from it.
	Address string
	// Until is zero for a bar without an end.
	Until time.Time
}

// SetBars carries out a [BarRuling] or an [UnbarRuling] on each of some players, in the ruling's channel.
func (s *Store) SetBars(bars []Bar, ruling Ruling) error {
	c := ruling.Channel
	err := s.writer.write(func(tx *tx) error {
		for _, bar := range bars {
			err := tx.exec("DELETE FROM bars WHERE network = ? AND channel = ? AND (player = ? OR until <= ?)",
				c.Network, c.ID, bar.Player, ruling.At.UnixMilli())
			if err == nil && ruling.Kind == BarRuling {
				err = tx.exec("INSERT INTO bars (network, channel, player, nick, address, until) VALUES (?, ?, ?, ?, ?, ?)",
					c.Network, c.ID, bar.Player, bar.Nick, bar.Address, encodeTime(bar.Until))
			}
			if err != nil {
				return err
			}
			ruling.Subject = bar.Player
			if err := insertRulings(tx, 0, ruling); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return fmt.Errorf("store a bar: %w", err)
	}
	return nil
}

// Bars lists the bars that are in force in one channel.
func (s *Store) Bars(network, channel string, now time.Time) ([]Bar, error) {
	bars, err := queryAll(s.readers, func(row scanner) (bar Bar, err error) {
		var until sql.NullInt64
		err = row.Scan(&bar.Player, &bar.Nick, &bar.Address, &until)
		bar.Until = decodeTime(until)
		return bar, err
	}, "SELECT player, nick, address, until FROM bars WHERE network = ? AND channel = ? AND (until IS NULL OR until > ?) ORDER BY nick",
		network, channel, now.UnixMilli())
	if err != nil {
		return nil, fmt.Errorf("load the bars in %s: %w", channel, err)
	}
	return bars, nil
}

// Holds reports whether the bar is on a user's id or address.
func (b Bar) Holds(user chat.User) bool {
	return b.Player == user.ID || b.Address != "" && b.Address == user.Address()
}
