package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"duelbot/bot/internal/chat"
)

const matchColumns = `matches.id, network, society, channel, parent, locale, game, settings, terms, seed, seats, opener, friendly, ranked,
	turn_clock * 1000000, response_clock * 1000000, paused, annulled,
	opened_at, started_at, ended_at, coalesce(ending, ''), coalesce(winner, 0)`

// ErrDamagedMatch says that a match's row was found, but cannot be understood.
var ErrDamagedMatch = errors.New("its seats or settings are damaged")

// scanMatch reads matchColumns, and any further columns into more.
func scanMatch(row scanner, more ...any) (Match, error) {
	var (
		m                            Match
		settings, terms, seed, seats []byte
		opened, started, ended       sql.NullInt64
	)
	c := &m.Channel
	err := row.Scan(append([]any{
		&m.ID, &c.Network, &c.Society, &c.ID, &c.Parent, &c.Locale, &m.Game, &settings, &terms, &seed, &seats, &m.Opener,
		&m.Friendly, &m.Ranked, &m.TurnClock, &m.ResponseClock, &m.Paused, &m.Annulled, &opened, &started, &ended, &m.Ending, &m.Winner,
	}, more...)...)
	if err != nil {
		return m, err
	}
	copy(m.Seed[:], seed)
	m.OpenedAt, m.StartedAt, m.EndedAt = decodeTime(opened), decodeTime(started), decodeTime(ended)
	m.Seats, err = decodeSeats(seats)
	if err := errors.Join(err, json.Unmarshal(settings, &m.Settings), json.Unmarshal(terms, &m.Terms)); err != nil {
		return m, fmt.Errorf("match %d: %w: %w", m.ID, ErrDamagedMatch, err)
	}
	return m, nil
}

// Live is a match that has not ended.
type Live struct {
	Match
	// Inputs is how many inputs it has had, and Snapshot the state after the last.
	Inputs   int
	Snapshot []byte
	// Damage is set if the match could be read only in part. Its id and channel are known even so.
	Damage error
}

// LiveNetworks lists the networks that have an open challenge or a running duel.
func (s *Store) LiveNetworks() ([]string, error) {
	networks, err := queryAll(s.readers, scanOne[string], "SELECT DISTINCT network FROM matches WHERE ended_at IS NULL")
	if err != nil {
		return nil, fmt.Errorf("load running matches: %w", err)
	}
	return networks, nil
}

// LiveMatches returns a network's open challenges and running duels.
func (s *Store) LiveMatches(network string) ([]Live, error) {
	live, err := queryAll(s.readers, func(row scanner) (l Live, err error) {
		if l.Match, err = scanMatch(row, &l.Inputs, &l.Snapshot); errors.Is(err, ErrDamagedMatch) {
			l.Damage, err = err, nil
		}
		return l, err
	}, `SELECT `+matchColumns+`, coalesce(seq + 1, 0), state
		FROM matches INDEXED BY one_match_a_channel
		LEFT JOIN inputs ON inputs.id = (SELECT id FROM inputs WHERE match = matches.id ORDER BY seq DESC LIMIT 1)
		LEFT JOIN snapshots ON input = inputs.id
		WHERE network = ? AND ended_at IS NULL`, network)
	decks, decksErr := s.liveDecks(network)
	if err := errors.Join(err, decksErr); err != nil {
		return nil, fmt.Errorf("load running matches: %w", err)
	}
	for i := range live {
		live[i].Decks = decks[live[i].ID]
	}
	return live, nil
}

// liveDecks gives [Match.Decks] by match.
func (s *Store) liveDecks(network string) (map[int64][][]byte, error) {
	type seatDeck struct {
		match  int64
		packed []byte
	}
	all, err := queryAll(s.readers, func(row scanner) (d seatDeck, err error) {
		err = row.Scan(&d.match, &d.packed)
		return d, err
	}, `SELECT id, packed FROM matches INDEXED BY one_match_a_channel CROSS JOIN match_decks ON match = id
		WHERE network = ? AND ended_at IS NULL ORDER BY id, seat`, network)
	decks := map[int64][][]byte{}
	for _, d := range all {
		decks[d.match] = append(decks[d.match], d.packed)
	}
	return decks, err
}

func scanPlainMatch(row scanner) (Match, error) { return scanMatch(row) }

// History returns up to limit of a channel's finished duels, the latest first. A game's
// name or a player's id narrows them down. A damaged row is left out, so that it hides no other.
func (s *Store) History(channel chat.Channel, game, player string, limit int) ([]Match, error) {
	matches, err := queryAll(s.readers, scanPlainMatch, `SELECT `+matchColumns+` FROM matches
		WHERE network = ?1 AND channel = ?2 AND started_at IS NOT NULL AND ended_at IS NOT NULL
			AND json_valid(seats) AND json_valid(settings) AND json_valid(terms)
			AND (?3 = '' OR EXISTS (SELECT 1 FROM json_each(seats) WHERE value ->> 'player' = ?3)) AND ?4 IN ('', game)
		ORDER BY id DESC LIMIT ?5`, channel.Network, channel.ID, player, game, limit)
	if err != nil {
		return nil, fmt.Errorf("load the duels in %s: %w", channel.ID, err)
	}
	return matches, nil
}

// LastDuel returns the latest of a channel's finished duels.
func (s *Store) LastDuel(channel chat.Channel) (Match, bool, error) {
	matches, err := s.History(channel, "", "", 1)
	if len(matches) == 0 {
		return Match{}, false, err
	}
	return matches[0], true, nil
}

// NextDuel returns the first match that started and has at least the given id.
func (s *Store) NextDuel(id int64) (Match, bool, error) {
	m, found, err := queryOne(s.readers, scanPlainMatch,
		`SELECT `+matchColumns+` FROM matches WHERE id >= ? AND started_at IS NOT NULL ORDER BY id LIMIT 1`, id)
	if err != nil {
		return m, false, fmt.Errorf("load duel %d: %w", id, err)
	}
	return m, found, nil
}

// Duel returns a match that started.
func (s *Store) Duel(id int64) (Match, bool, error) {
	m, found, err := s.NextDuel(id)
	return m, found && m.ID == id, err
}

// Inputs returns a match's record in order.
func (s *Store) Inputs(match int64) ([]Input, error) {
	inputs, err := queryAll(s.readers, func(row scanner) (in Input, err error) {
		var at sql.NullInt64
		err = row.Scan(&in.Seq, &at, &in.Kind, &in.Actor, &in.Seat, &in.Text, &in.Prompt, &in.Turn, &in.Brief, &in.Interim,
			&in.BackTo, &in.Events, &in.Snapshot)
		in.At = decodeTime(at)
		return in, err
	}, `SELECT seq, at, kind, actor, seat, text, prompt, turn, brief, interim, back_to, events, state
		FROM inputs LEFT JOIN snapshots ON input = id WHERE match = ? ORDER BY seq`, match)
	if err != nil {
		return nil, fmt.Errorf("load the record of match %d: %w", match, err)
	}
	return inputs, nil
}

// RankedSince counts the ranked results that m's players have had together since a time.
func (s *Store) RankedSince(m Match, since time.Time) (int, error) {
	count, _, err := queryOne(s.readers, scanOne[int], "SELECT count(*) FROM matches WHERE society = ? AND game = ? AND lineup = ? AND ended_at > ? AND NOT annulled",
		m.Channel.Society, m.Game, lineup(m.Seats), since.UnixMilli())
	if err != nil {
		return 0, fmt.Errorf("count ranked matches: %w", err)
	}
	return count, nil
}
