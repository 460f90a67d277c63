package session

import (
	"fmt"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// payment is points that changed hands, by seat.
type payment struct {
	// points are those from before.
	points, amounts []int
}

func withEntry(staked games.Staked, gained []int) []int {
	points := make([]int, len(gained))
	for seat, n := range gained {
		points[seat] = staked.EntryPoints() + n
	}
	return points
}

func (p payment) describe(m *match) games.Value {
	staked, _ := m.rules.(games.Staked) // nothing is paid in other games
	balances := games.Joined{Separator: ", "}
	for seat, amount := range p.amounts {
		balances.Values = append(balances.Values, describeBalance(games.Seat(seat), staked, p.points[seat]+amount, amount))
	}
	return phrase("verdict.stakes", games.Args{"Balances": balances})
}

func describeBalance(who games.Value, staked games.Staked, points, change int) games.Value {
	return phrase("verdict.balance", games.Args{"Who": who, "Points": staked.Points(games.Number(points)), "Change": signed(change)})
}

// end stores a match's ending with its last inputs and its stakes, and frees the channel.
func (t *table) end(m *match, inputs []store.Input, rulings ...store.Ruling) (paid payment, err error) {
	m.EndedAt = t.clock.Now()
	change := t.change(m, inputs, rulings)
	if staked, ok := m.rules.(games.Staked); ok && m.Ending == games.Won {
		// The points are read as they are paid, since a ruling may have changed them during the duel.
		change.Stakes = func(gained []int) []int {
			paid = payment{points: withEntry(staked, gained)}
			paid.amounts = staked.Stakes(m.Winner, paid.points)
			return paid.amounts
		}
	}
	if _, err := t.store.Save(change); err != nil {
		return payment{}, err
	}
	if m.Ranked && m.started() {
		t.ranked.release(m.Match)
	}
	t.match = nil
	t.stopClock()
	t.log.Info("duel ended", "network", m.Channel.Network, "channel", m.Channel.ID, "duel", m.ID, "game", m.Game, "ending", m.Ending)
	return paid, nil
}

// callOff ends the table's match with no result.
func (t *table) callOff(why games.Phrase) error {
	m := t.match.clone()
	m.Ending = games.CalledOff
	paid, err := t.end(m, nil)
	if err == nil {
		t.announceResult(m, why, paid)
	}
	return err
}

func (t *table) announceResult(m *match, why games.Phrase, paid payment) {
	defer t.unseal(m)
	verdict := []games.Value{phrase("verdict."+string(m.Ending), games.Args{"Winner": games.FullName(m.Winner), "Why": why})}
	if paid.amounts != nil {
		verdict = append(verdict, paid.describe(m))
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
