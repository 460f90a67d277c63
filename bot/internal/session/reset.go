package session

import (
	"slices"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/names"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// annul strikes a finished duel from the ranking and gives its stakes back.
func (r *request) annul() error {
	id, err := r.takeNumber()
	if err != nil {
		return err
	}
	m, err := r.duelHere(int64(id))
	switch {
	case err != nil:
		return err
	case m.EndedAt.IsZero():
		return refuse("not_finished", nil)
	case m.Annulled:
		return refuse("annulled", nil)
	}
	if err := r.impartial(m.Match); err != nil {
		return err
	}
	record, err := r.store.Inputs(m.ID)
	if err != nil {
		return err
	}

	ruling := r.ruling(store.AnnulRuling)
	ruling.Inputs = len(record)
	var (
		paid   payment
		refund func(stakes, gained []int) []int
	)
	if staked, ok := m.rules.(games.Staked); ok && m.Ending == games.Won {
		refund = func(stakes, gained []int) []int {
			paid = payment{points: withEntry(staked, gained)}
			paid.amounts = staked.Refund(stakes, paid.points)
			return paid.amounts
		}
	}
	if err := r.store.Annul(m.Match, ruling, refund); err != nil {
		return err
	}
	r.say(m, chat.Play, announcement(ruling, games.Args{"ID": games.Number(id), "Players": m.versus()}))
	if paid.amounts != nil {
		r.say(m, chat.Play, paid.describe(m))
	}
	return nil
}

// takePlayer removes the first argument, which names someone at the table, in the
// channel or in the ranking.
func (r *request) takePlayer(game games.Game) (chat.User, error) {
	user, name := r.takeName()
	switch {
	case user.ID != "":
		return user, nil
	case name == "":
		return user, r.usage()
	case r.match != nil:
		if seat, found := r.match.seatNamed(user, name); found && r.match.Seats[seat].Computer() {
			return user, refuse("no_player", nil)
		} else if found {
			return r.match.Seats[seat].User, nil
		}
	}
	if user, found := r.findPresent(name); found {
		return user, nil
	}
	player, found, err := r.store.FindPlayer(r.league(game), name)
	if err == nil && !found {
		err = refuse("no_player", nil)
	}
	return chat.User{ID: player.ID, Name: player.Nick}, err
}

// checkSocietyAdmin keeps one channel's operator from changing a whole network's ranking.
func (r *request) checkSocietyAdmin() error {
	switch {
	case !r.network.SocietyAdmins && !r.network.Local && !r.inForce.Administers(r.From):
		return refuse("society_admins_only", nil)
	case r.match != nil:
		// Clearing standings changes what a duel under way is played for.
		return r.impartial(r.match.Match)
	}
	return nil
}

func (r *request) reset() error {
	if err := r.checkSocietyAdmin(); err != nil {
		return err
	}
	game, _ := r.gameOr(r.takeTitle())
	user, err := r.takePlayer(game)
	if err != nil {
		return err
	}
	ruling := r.ruling(store.ResetRuling)
	ruling.Subject = user.ID
	if err := r.store.Reset(r.league(game), user.ID, ruling); err != nil {
		return err
	}
	r.say(nil, chat.Play, announcement(ruling, games.Args{"Who": games.Text(names.Display(user.Name))}))
	return nil
}

func (r *request) season() error {
	if err := r.checkSocietyAdmin(); err != nil {
		return err
	}
	game, rules := r.gameOr(r.takeTitle())
	if _, word := r.takeName(); !slices.Contains([]string{"confirm", "confirmar"}, games.Fold(word)) {
		return r.usage()
	}
	final, err := r.rankingLine(game, rules)
	if err != nil {
		return err
	}
	ruling := r.ruling(store.SeasonRuling)
	if err := r.store.NewSeason(r.league(game), ruling); err != nil {
		return err
	}
	if final != nil {
		r.say(nil, chat.Play, phrase("ranking.final", games.Args{"Rows": final}))
	}
	r.say(nil, chat.Play, announcement(ruling, nil))
	return nil
}
