package store

import (
	"cmp"
	"database/sql"
	"fmt"
	"time"

	"duelbot/games"
)

// The reasons for a ledger row.
const (
	forStakes = "stakes"
	forRefund = "refund"
)

// settle enters a finished match in the ranking, and pays its stakes.
func settle(tx *tx, m Match, stakes func(gained []int) []int) error {
	if err := countResult(tx, m); err != nil || stakes == nil {
		return err
	}
	gained, err := gainedBySeat(tx, m)
	if err != nil {
		return err
	}
	return pay(tx, m, m.EndedAt, forStakes, stakes(gained))
}

// result is what the match adds to a seat's wins, losses and draws.
func (m Match) result(seat int) (wins, losses, draws int) {
	switch {
	case m.Ending == games.Drawn:
		return 0, 0, 1
	case m.Winner == games.Seat(seat):
		return 1, 0, 0
	}
	return 0, 1, 0
}

// countResult adds a match to its players' wins, losses and draws.
func countResult(tx *tx, m Match) error {
	for i, seat := range m.Seats {
		wins, losses, draws := m.result(i)
		nick := cmp.Or(seat.FirstNick, seat.User.Name)
		key := games.Fold(nick)
		err := tx.exec(`INSERT INTO players (society, game, player, nick, nick_key, wins, losses, draws)
			VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
			ON CONFLICT DO UPDATE SET wins = wins + ?6, losses = losses + ?7, draws = draws + ?8`,
			m.Channel.Society, m.Game, seat.User.ID, nick, key, wins, losses, draws)
		if err == nil {
			// Apart, since setting a nick rewrites its index even if it is the same.
			err = tx.exec("UPDATE players SET nick = ?4, nick_key = ?5 WHERE society = ?1 AND game = ?2 AND player = ?3 AND nick != ?4",
				m.Channel.Society, m.Game, seat.User.ID, nick, key)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// bySeat reads a number for each seat, by a query whose last argument is the player.
func bySeat(tx *tx, m Match, query string, args ...any) ([]int, error) {
	numbers := make([]int, len(m.Seats))
	for i, seat := range m.Seats {
		var err error
		if numbers[i], err = tx.number(query, append(args, seat.User.ID)...); err != nil {
			return nil, err
		}
	}
	return numbers, nil
}

func gainedBySeat(tx *tx, m Match) ([]int, error) {
	return bySeat(tx, m, "SELECT gained FROM players WHERE society = ? AND game = ? AND player = ?", m.Channel.Society, m.Game)
}

// pay moves points. Every change to a player's points has a ledger row.
func pay(tx *tx, m Match, at time.Time, reason string, amounts []int) error {
	for i, amount := range amounts {
		if amount == 0 {
			continue
		}
		society, player := m.Channel.Society, m.Seats[i].User.ID
		err := tx.exec("INSERT INTO ledger (at, society, game, player, amount, reason, match) VALUES (?, ?, ?, ?, ?, ?, ?)",
			at.UnixMilli(), society, m.Game, player, amount, reason, m.ID)
		if err == nil {
			err = tx.exec("UPDATE players SET gained = gained + ? WHERE society = ? AND game = ? AND player = ?", amount, society, m.Game, player)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// Reset makes players newcomers again, character and all.
func (s *Store) Reset(league League, players []string, ruling Ruling) error {
	return s.clearStandings(func(tx *tx) error {
		for _, player := range players {
			ruling.Subject = player
			if err := wipe(tx, league, sql.NullString{String: player, Valid: true}, ruling); err != nil {
				return err
			}
		}
		return nil
	})
}

// NewSeason clears everyone's points and results, and keeps their characters.
func (s *Store) NewSeason(league League, ruling Ruling) error {
	return s.clearStandings(func(tx *tx) error { return wipe(tx, league, sql.NullString{}, ruling) })
}

func (s *Store) clearStandings(change func(*tx) error) error {
	if err := s.writer.write(change); err != nil {
		return fmt.Errorf("clear standings: %w", err)
	}
	return nil
}

// wipe clears the standing of one player, or of all if player is null.
func wipe(tx *tx, league League, player sql.NullString, ruling Ruling) error {
	// One condition for both would read the whole league to find one player.
	these := " WHERE society = ?1 AND game = ?2 AND ?3 IS NULL"
	if player.Valid {
		these = " WHERE society = ?1 AND game = ?2 AND player = ?3"
	}
	at := ruling.At.UnixMilli()
	err := tx.exec(`INSERT INTO ledger (at, society, game, player, amount, reason)
		SELECT ?4, society, game, player, -gained, ?5 FROM players`+these+" AND gained != 0",
		league.Society, league.Game, player, at, string(ruling.Kind))
	if err == nil {
		err = tx.exec("UPDATE players SET gained = 0, wins = 0, losses = 0, draws = 0, since = ?4"+these, league.Society, league.Game, player, at)
	}
	if err == nil && player.Valid {
		err = tx.exec("UPDATE players SET name = '', name_key = '', short = '', short_key = '', school = ''"+these, league.Society, league.Game, player)
	}
	if err != nil {
		return err
	}
	return insertRulings(tx, 0, ruling)
}
