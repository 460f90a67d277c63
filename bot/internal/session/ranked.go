package session

import (
	"sync"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// rankedWindow is the "day" of the daily limit on ranked matches.
const rankedWindow = 24 * time.Hour

// rankedPlayers keeps each player to one ranked match at a time in a league, so
// that the same points are never staked twice.
type rankedPlayers struct {
	mu      sync.Mutex
	playing map[rankedKey]bool
}

type rankedKey struct {
	league store.League
	player string
}

func (p *rankedPlayers) has(league store.League, player string) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.playing[rankedKey{league, player}]
}

// claim takes all of a match's players, or none and names one who is busy.
func (p *rankedPlayers) claim(m store.Match) (busy games.Seat, claimed bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for i, seat := range m.Seats {
		if p.playing[rankedKey{m.League(), seat.User.ID}] {
			return games.Seat(i), false
		}
	}
	if p.playing == nil {
		p.playing = map[rankedKey]bool{}
	}
	for _, seat := range m.Seats {
		p.playing[rankedKey{m.League(), seat.User.ID}] = true
	}
	return 0, true
}

func (p *rankedPlayers) release(m store.Match) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, seat := range m.Seats {
		delete(p.playing, rankedKey{m.League(), seat.User.ID})
	}
}

// pointsOf is a player's permanent points, in a game that has them.
func pointsOf(rules games.Rules, player store.Player) int {
	if staked, ok := rules.(games.Staked); ok {
		return staked.EntryPoints() + player.Gained
	}
	return 0
}

// unrank makes a match friendly, and returns the reason.
func (m *match) unrank(reason string, args games.Args) games.Value {
	m.Ranked = false
	return phrase("unranked."+reason, args)
}

// checkRanked makes m friendly if the sender, who just sat down, cannot play for the ranking.
func (r *request) checkRanked(m *match, seat games.Seat) (unranked games.Value) {
	switch user := m.Seats[seat].User; {
	case !m.Ranked:
		return nil
	case user.Proof == chat.Guest:
		return m.unrank("guest", games.Args{"Who": seat})
	case r.own.stranger:
		return m.unrank("stranger", games.Args{"Nick": games.Text(user.Name)})
	case r.ranked.has(m.League(), user.ID):
		return m.unrank("busy", games.Args{"Who": seat})
	}
	return nil
}

// claimRanked decides whether a full table plays ranked. If so it claims the
// players, and the caller must release them unless the match starts.
func (t *table) claimRanked(m *match) (unranked games.Value, err error) {
	if !m.Ranked {
		return nil, nil
	}
	if busy, claimed := t.ranked.claim(m.Match); !claimed {
		return m.unrank("busy", games.Args{"Who": busy}), nil
	}
	if unranked, err = t.checkDailyLimit(m); err == nil && m.Ranked {
		err = t.readPoints(m)
	}
	if err != nil || !m.Ranked {
		t.ranked.release(m.Match)
	}
	return unranked, err
}

// checkDailyLimit makes m friendly if its players have played enough today.
func (t *table) checkDailyLimit(m *match) (unranked games.Value, err error) {
	staked, ok := m.rules.(games.Staked)
	if !ok || staked.RankedPerDay() == 0 {
		return nil, nil
	}
	played, err := t.store.RankedSince(m.Match, t.clock.Now().Add(-rankedWindow))
	if err != nil || played < staked.RankedPerDay() {
		return nil, err
	}
	return m.unrank("daily_limit", games.Args{"Count": games.Number(staked.RankedPerDay())}), nil
}

// readPoints reads everyone's points, which no other match can change once they are claimed.
func (t *table) readPoints(m *match) error {
	for i, seat := range m.Seats {
		player, err := t.store.Player(m.League(), seat.User)
		if err != nil {
			return err
		}
		m.Seats[i].Points = pointsOf(m.rules, player)
	}
	return nil
}

func (t *table) explainUnranked(m *match, reason games.Value) {
	if reason != nil {
		t.say(m, chat.Play, phrase("unranked.because", games.Args{"Reason": reason}))
	}
}
