package session

import (
	"fmt"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// stakes is what each seat gains by the match's ending, or nil if none are paid.
func (m *match) stakes() []int {
	staked, ok := m.rules.(games.Staked)
	if !ok || !m.Ranked || m.Ending != games.Won {
		return nil
	}
	points := make([]int, len(m.Seats))
	for i, seat := range m.Seats {
		points[i] = seat.Points
	}
	return staked.Stakes(m.Winner, points)
}

// end stores a match's ending with its last inputs and stakes, and frees the channel.
func (t *table) end(m *match, inputs []store.Input, stakes []int) error {
	m.EndedAt = t.clock.Now()
	if _, err := t.store.Save(m.Match, inputs, stakes); err != nil {
		return err
	}
	if m.Ranked && m.started() {
		t.ranked.release(m.Match)
	}
	t.match = nil
	t.stopClock()
	t.log.Info("match ended", "network", m.Channel.Network, "channel", m.Channel.ID, "match", m.ID, "game", m.Game, "ending", m.Ending)
	return nil
}

// callOff ends the table's match with no result.
func (t *table) callOff(why games.Phrase) error {
	m := t.match.clone()
	m.Ending = games.CalledOff
	if err := t.end(m, nil, nil); err != nil {
		return err
	}
	t.announceResult(m, why, nil)
	return nil
}

func (t *table) announceResult(m *match, why games.Phrase, stakes []int) {
	verdict := []games.Value{phrase("verdict."+string(m.Ending), games.Args{"Winner": games.FullName(m.Winner), "Why": why})}
	if staked, ok := m.rules.(games.Staked); ok && stakes != nil {
		var balances []games.Value
		for i, seat := range m.Seats {
			balances = append(balances, phrase("verdict.balance", games.Args{
				"Who":    games.Seat(i),
				"Points": staked.Points(games.Number(seat.Points + stakes[i])),
				"Change": signed(stakes[i]),
			}))
		}
		verdict = append(verdict, phrase("verdict.stakes", games.Args{"Balances": games.Joined{Separator: ", ", Values: balances}}))
	}
	if m.Ending == games.CalledOff {
		t.say(m, chat.Play, games.Words(verdict...))
		return
	}
	t.addRematchButton(m, t.say(m, chat.Play, games.Words(append(verdict, phrase("verdict.rematch", nil))...)))
}

func signed(change int) games.Text {
	if change == 0 {
		return "="
	}
	return games.Text(fmt.Sprintf("%+d", change))
}
