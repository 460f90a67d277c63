package session

import (
	"errors"
	"regexp"
	"slices"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// maxAnnulled is how many duels one command can annul.
const maxAnnulled = 20

// rangeJoint stands between the ends of "3-7" or "3 a 7". A dash between spaces sets off a reason.
var rangeJoint = regexp.MustCompile(`^(?i)(-|( (a|ao|at[eé]|to) ))`)

// annul strikes finished duels from the ranking and gives their stakes back: all that are named, or none.
func (r *request) annul() error {
	ids, err := r.takeDuelNumbers()
	if err != nil {
		return err
	}
	if err := r.checkReason(countedThings); err != nil {
		return err
	}
	var duels []*match
	for _, id := range ids {
		m, err := r.duelToAnnul(id, len(ids) > 1)
		if err != nil {
			return err
		}
		if !m.Annulled {
			duels = append(duels, m)
		}
	}
	if duels == nil {
		return refuse("annulled", games.Args{"Count": games.Number(len(ids))})
	}

	// The latest goes first, so that each winner still holds what that duel gave them.
	slices.Reverse(duels)
	var annulments []store.Annulment
	for _, m := range duels {
		annulment, err := r.annulmentOf(m)
		if err != nil {
			return err
		}
		annulments = append(annulments, annulment)
	}
	corrections, err := r.store.Annul(annulments...)
	if err != nil {
		return err
	}
	r.announceAnnulled(annulments[0].Ruling, duels)
	r.announceCorrections(duels, corrections)
	return nil
}

// takeDuelNumbers removes numbers and ranges, such as "1 2, 5-7 e #9", and returns them in order.
func (r *request) takeDuelNumbers() (ids []int, err error) {
	r.skipToDuelNumber()
	for {
		first, err := r.takeNumber()
		if err != nil {
			return nil, err
		}
		last := first
		if joint := rangeJoint.FindString(r.args); joint != "" {
			if n, rest, found := cutNumber(r.args[len(joint):]); found {
				first, last, r.args = min(first, n), max(first, n), rest
			}
		}
		if len(ids)+last-first >= maxAnnulled {
			return nil, refuse("too_many_annulled", games.Args{"Max": games.Number(maxAnnulled)})
		}
		for id := first; id <= last; id++ {
			ids = append(ids, id)
		}
		_, rest := cutJoint(r.args)
		if _, _, more := cutNumber(rest); !more {
			slices.Sort(ids)
			return slices.Compact(ids), nil
		}
		r.args = rest
	}
}

// duelToAnnul loads a duel that the sender may annul. Of several, a refusal says which one it is about.
func (r *request) duelToAnnul(id int, several bool) (*match, error) {
	m, err := r.duelHere(int64(id))
	switch {
	case err != nil:
	case m.EndedAt.IsZero():
		err = refuse("not_finished", nil)
	default:
		err = r.impartial(m.Match)
	}
	if refusal, refused := errors.AsType[games.Refusal](err); refused && several {
		err = refuse("none_annulled", games.Args{"ID": games.Number(id), "Why": refusal.Phrase})
	}
	return m, err
}

func (r *request) annulmentOf(m *match) (store.Annulment, error) {
	record, err := r.store.Inputs(m.ID)
	annulment := store.Annulment{Match: m.Match, Ruling: r.ruling(store.AnnulRuling)}
	annulment.Ruling.Inputs = len(record)
	if staked, ok := m.rules.(games.Staked); ok && m.Ending == games.Won {
		annulment.Refund = func(stakes, gained []int) []int { return staked.Refund(stakes, withEntry(staked, gained)) }
	}
	return annulment, err
}

// announceAnnulled takes the duels latest first.
func (r *request) announceAnnulled(ruling store.Ruling, duels []*match) {
	if m := duels[0]; len(duels) == 1 {
		r.say(m, chat.Play, announcement(ruling, games.Args{"ID": games.Number(m.ID), "Players": m.versus()}))
		return
	}
	var list games.List
	for _, m := range slices.Backward(duels) {
		// Each is worded by itself, since each has its own seats.
		list = append(list, phrase("ruling.annulled_duel", games.Args{"ID": games.Number(m.ID), "Players": games.Text(r.render(m, m.versus()).String())}))
	}
	r.say(nil, chat.Play, ruled(ruling, phrase("ruling.annul_several", games.Args{"Duels": list})))
}

// announceCorrections gives each player's new total once, and names those whose record had been cleared already.
func (r *request) announceCorrections(duels []*match, corrections [][]store.Correction) {
	type balance struct {
		game, player, name string
		staked             games.Staked
		change, gained     int
	}
	var (
		balances []balance
		wiped    games.List
	)
	for i, m := range duels {
		staked, hasStakes := m.rules.(games.Staked)
		for seat, c := range corrections[i] {
			s := m.Seats[seat]
			known := slices.IndexFunc(balances, func(b balance) bool { return b.game == m.Game && b.player == s.User.ID })
			switch {
			case c.Wiped && !slices.Contains(wiped, games.Value(games.Text(s.Short))):
				wiped = append(wiped, games.Text(s.Short))
			case c.Wiped, !hasStakes || m.Ending != games.Won:
			case known < 0:
				balances = append(balances, balance{m.Game, s.User.ID, s.Short, staked, c.Amount, c.Gained})
			default:
				balances[known].change += c.Amount
				balances[known].gained = c.Gained
			}
		}
	}

	var sentences []games.Value
	if balances != nil {
		totals := games.Joined{Separator: ", "}
		for _, b := range balances {
			totals.Values = append(totals.Values, describeBalance(games.Text(b.name), b.staked, b.staked.EntryPoints()+b.gained, b.change))
		}
		sentences = append(sentences, phrase("verdict.stakes", games.Args{"Balances": totals}))
	}
	if wiped != nil {
		sentences = append(sentences, phrase("ruling.wiped_already", games.Args{"Who": wiped}))
	}
	if sentences != nil {
		r.say(nil, chat.Play, games.Words(sentences...))
	}
}
