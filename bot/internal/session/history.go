package session

import (
	"fmt"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/judge"
	"duelbot/games"
)

// historyLength is how many duels the history shows.
const historyLength = 5

func (r *request) history() error {
	among, only := r.commands.Games(), ""
	if game, titled := r.takeTitleAround(); titled {
		among, only = []games.Game{game}, game.Name()
	}
	var player person
	if r.args != "" {
		var err error
		if player, err = r.takeProfile(among...); err != nil {
			return err
		}
	}
	duels, err := r.store.History(r.Channel, only, player.profile, historyLength)
	if err != nil {
		return err
	}
	if len(duels) == 0 {
		return refuse("no_history", nil)
	}
	var rows []games.Value
	for _, duel := range duels {
		// Each row is worded by itself, since each has its own seats.
		m := &match{Match: duel}
		rows = append(rows, games.Text(r.render(m, r.historyRow(m)).String()))
	}
	r.say(nil, chat.Answer, phrase("history.list", games.Args{"Rows": games.Parts(rows...), "ID": games.Number(duels[0].ID)}))
	return nil
}

func (t *table) historyRow(m *match) games.Value {
	result := string(m.Ending)
	if m.EndedAt.IsZero() {
		result = "running"
	}
	parts := []games.Value{m.versus(), t.kindOf(m), phrase("history."+result, games.Args{"Winner": m.Winner})}
	if m.Annulled {
		parts = append(parts, phrase("history.annulled", nil))
	}
	return phrase("history.row", games.Args{
		"ID": games.Number(m.ID), "Date": games.Text(m.StartedAt.UTC().Format(time.DateOnly)), "Duel": games.Joined{Separator: ", ", Values: parts},
	})
}

// duelHere loads a duel of this channel or of one of its threads. Others are none
// of its moderators' business, and may be private.
func (r *request) duelHere(id int64) (*match, error) {
	duel, found, err := r.store.Duel(id)
	if err != nil {
		return nil, err
	}
	if c := duel.Channel; !found || c.Network != r.Channel.Network || c.ID != r.Channel.ID && c.Parent != r.Channel.ID {
		return nil, refuse("no_such_duel", nil)
	}
	return newMatch(r.games, duel)
}

// duelAskedFor loads the duel that the request numbers, or else the one in progress or the last.
func (r *request) duelAskedFor() (*match, error) {
	id, err := r.duelToReplay()
	if err != nil {
		return nil, err
	}
	return r.duelHere(id)
}

// replay sends a duel's transcript: by default that of the duel in progress, or else the last.
func (r *request) replay() error {
	m, err := r.duelAskedFor()
	if err != nil {
		return err
	}
	// A game that can be judged from a public log has no secrets to give away, and one
	// that has them tells them apart.
	if _, open := m.game.(games.Arbiter); !open && !m.hidden() && m.EndedAt.IsZero() {
		return refuse("not_finished", nil)
	}
	transcript, err := judge.Export(r.store, m.Match, m.game, judge.Wording{Catalog: r.catalog, Language: r.inForce.Language})
	if err != nil {
		return err
	}
	r.say(m, chat.Answer, phrase("history.replay", games.Args{"Duel": r.historyRow(m)})).File = &chat.File{
		Name: fmt.Sprintf("duel-%d.txt", m.ID), Content: transcript, For: r.From,
	}
	return nil
}

func (r *request) duelToReplay() (int64, error) {
	if r.args != "" {
		r.skipToDuelNumber()
		id, err := r.takeNumber()
		return int64(id), err
	}
	if r.match != nil && r.match.started() {
		return r.match.ID, nil
	}
	last, found, err := r.store.LastDuel(r.Channel)
	if err == nil && !found {
		err = refuse("no_history", nil)
	}
	return last.ID, err
}
