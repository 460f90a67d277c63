package session

import (
	"slices"

	"duelbot/bot/internal/command"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// unknown answers a word that is no command here. Mostly it is another bot's, and gets silence.
func (r *request) unknown() {
	if suggestion := r.nearMiss(); suggestion != nil {
		r.turnDown(suggestion)
	} else if r.Addressed || r.direct && r.match.isPlayedBy(r.From) {
		r.turnDown(refuse("unknown", nil))
	}
}

// nearMiss is a refusal that suggests what the sender meant, or nil. Only those whom the
// table's match concerns get one.
func (r *request) nearMiss() error {
	m := r.match
	if m == nil || !r.Addressed && !r.direct && command.IsOtherBots(r.word) {
		return nil
	}
	suits := func(c command.Command) bool { return c.Rank <= r.Rank && c.Suits(m.game) && c.ID != r.command.ID }
	if !r.involved() {
		if m.started() || !slices.Contains(m.Seats, store.Seat{}) {
			return nil
		}
		// An open challenge concerns everyone, but only so far.
		suits = func(c command.Command) bool { return c.ID == command.Join || c.ID == command.Move && c.Suits(m.game) }
	}
	if answer, isAnswer := command.YesOrNo(r.word); isAnswer {
		return r.suggestAnswer(answer)
	}
	if meant, found := r.commands.Suggest(r.word, suits); found {
		return refuse("near_miss", games.Args{"Command": r.typed(meant.Verb)})
	}
	// "!vou atacar", "!meu perfil"
	if next, _ := games.CutWord(r.args); command.IsFiller(games.Fold(r.word)) {
		if meant, found := r.commands.Suggest(next, suits); found {
			return refuse("near_miss", games.Args{"Command": r.typed(meant.Verb)})
		}
	}
	if r.command.ID == command.Move && r.involved() {
		return refuse("other_games_move", games.Args{"Game": m.game.Title().Summary})
	}
	return nil
}

// suggestRuling names the ruling that a moderator means by a game's verb when no duel is on, if there is one.
func (r *request) suggestRuling() (suggested bool) {
	meant, found := r.commands.Suggest(r.word, func(c command.Command) bool {
		return c.Rank <= r.Rank && c.IsRuling() && slices.Contains(c.Slips, games.Fold(r.word))
	})
	if found {
		r.turnDown(refuse("near_miss", games.Args{"Command": r.typed(meant.Verb)}))
	}
	return found
}

// suggestAnswer answers a bare yes or no, which could be to anything and so does nothing.
func (r *request) suggestAnswer(yes bool) error {
	meant := command.Decline
	switch m := r.match; {
	case !r.involved():
		return nil
	case m.started() && m.undo == nil:
		return refuse("yes_or_no", nil)
	case yes && m.started():
		meant = command.Undo
	case yes:
		meant = command.Join
	}
	c, _ := r.commands.Find(string(meant), "")
	return refuse("near_miss", games.Args{"Command": r.typed(c.Verb)})
}

// involved reports whether the sender has a seat at this table, or has one kept for them.
func (r *request) involved() bool {
	return r.match != nil && slices.ContainsFunc(r.match.Seats, func(s store.Seat) bool {
		return s.Taken && s.User.Is(r.From) || keptFor(s, r.From)
	})
}
