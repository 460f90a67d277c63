package session

import (
	"context"
	"errors"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/judge"
	"duelbot/games"
)

// maxRemarks is how many an analysis shows. They are the last, which decided the duel.
const maxRemarks = 4

func (r *request) hint() error {
	seat, err := r.player()
	if err != nil {
		return err
	}
	m := r.match.clone()
	advisor, advises := m.state.(games.Advisor)
	switch {
	// A hint is public, and so could give a hand away.
	case !advises || m.hidden():
		return refuse("no_hints", games.Args{"Game": m.game.Title().Summary})
	case m.Ranked:
		return refuse("ranked_hint", nil)
	case m.Paused:
		return refuse("paused", nil)
	case !m.awaits(r.From):
		return refuse("not_awaited", games.Args{"Who": listOf[games.Seat](m.state.Prompt().Seats)})
	}
	var hint games.Phrase
	return r.advise(func() { hint = advisor.Hint() }, func(r *request) error {
		if r.match.isStill(m) {
			r.say(m, chat.Play, phrase("advice.hint", games.Args{"Who": seat, "Hint": hint}))
		}
		return nil
	})
}

func (r *request) analyse() error {
	m, err := r.duelAskedFor()
	if err != nil {
		return err
	}
	analyst, analyses := m.game.(games.Analyst)
	switch {
	case !analyses:
		return refuse("no_analysis", games.Args{"Game": m.game.Title().Summary})
	case m.EndedAt.IsZero():
		return refuse("not_finished", nil)
	}
	// The record keeps no states once a duel has ended, and the judge works them out again.
	transcript, err := judge.Export(r.store, m.Match, m.game, judge.Wording{Catalog: r.catalog, Language: r.inForce.Language})
	if err != nil {
		return err
	}
	var (
		turns    []games.JudgedTurn
		analysis games.Analysis
	)
	ctx, options := r.background, judge.Options{Game: m.game, Commands: r.commands, Rules: m.rules}
	return r.advise(func() {
		if turns, err = turnsOf(ctx, transcript, options); err == nil {
			analysis, err = analyst.Analyse(turns)
		}
	}, func(r *request) error {
		if err == nil {
			r.postAnalysis(m, turns, analysis)
		}
		return r.fromGame(err)
	})
}

func turnsOf(ctx context.Context, transcript string, options judge.Options) ([]games.JudgedTurn, error) {
	judged := judgeText(ctx, transcript, options)
	if judged.err != nil {
		return nil, judged.err
	} else if judged.total == 0 || len(judged.duels[0].Turns) == 0 {
		return nil, refuse("no_turns", nil)
	}
	return judged.duels[0].Turns, nil
}

func (t *table) postAnalysis(m *match, turns []games.JudgedTurn, analysis games.Analysis) {
	words := []games.Value{phrase("advice.analysis", games.Args{"ID": games.Number(m.ID), "Players": m.versus(), "Summary": analysis.Summary})}
	remarks := analysis.Remarks
	if len(remarks) == 0 {
		words = append(words, phrase("advice.no_remarks", nil))
	} else if len(remarks) > maxRemarks {
		words = append(words, phrase("advice.last_remarks", games.Args{"Shown": games.Number(maxRemarks), "Total": games.Number(len(remarks))}))
		remarks = remarks[len(remarks)-maxRemarks:]
	}
	t.say(m, chat.Answer, games.Words(words...))
	for _, remark := range remarks {
		t.say(m, chat.Answer, phrase("advice.remark", games.Args{
			"Turn": games.Number(remark.Turn + 1), "Played": turns[remark.Turn].Action, "Why": remark.Why,
		}))
	}
}

// mayAdvise refuses advice that a player of a ranked duel would get, or read.
func (r *request) mayAdvise() error {
	switch {
	case r.inRankedDuel(r.From):
		return refuse("in_ranked", nil)
	case r.match.started() && r.match.Ranked:
		return refuse("ranked_here", nil)
	}
	return nil
}

// advise has the pool do some work, and then answers the request in a later job.
func (r *request) advise(work func(), tell func(*request) error) error {
	if err := r.mayAdvise(); err != nil {
		return err
	}
	hub, message, answer := r.Hub, r.Message, r.answer
	done := func(crashed *crash) {
		run := func(t *table) {
			r := &request{table: t, Message: message, sender: message.From}
			// A ranked duel may have begun in the meantime.
			if err := r.mayAdvise(); err != nil {
				r.report(nil, err)
			} else if crashed != nil {
				t.logCrash(crashed)
				r.report(nil, refuse("advice_failed", nil))
			} else if err := tell(r); errors.Is(err, errGame) {
				t.logFailure(err)
				r.report(nil, refuse("advice_failed", nil))
			} else {
				r.report(nil, err)
			}
		}
		if !hub.post(message.Channel, message.From, job{run: run, answer: answer}) && answer != nil {
			answer(nil)
		}
	}
	if !r.submit(task{lane: adviceLane, owner: playerKey{scope: r.Channel.Network, id: r.From.ID}, work: work, done: done}) {
		return refuse("still_thinking", nil)
	}
	r.answer = nil
	return nil
}
