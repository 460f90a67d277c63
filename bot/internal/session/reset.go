package session

import (
	"strings"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// checkSocietyAdmin keeps one channel's operator from changing a whole network's records.
func (r *request) checkSocietyAdmin() error {
	switch {
	case !r.network.SocietyAdmins && !r.network.Local && !r.inForce.Administers(r.From):
		return refuse("society_admins_only", nil)
	case r.match != nil:
		// Changing records changes what a duel under way is played for.
		return r.impartial(r.match.Match)
	}
	return nil
}

func (r *request) reset() error {
	if err := r.checkSocietyAdmin(); err != nil {
		return err
	}
	// A player's name may start with a game's, and is the longer of the two.
	everyone := recordsOf(r.commands.Games()...)
	var named games.Game
	if found, err := r.matchName(r.args, everyone); err != nil {
		return err
	} else if found.fits == nil || !strings.Contains(found.typed, " ") && found.rest != "" {
		named, _ = r.takeTitle()
	}
	people, err := r.takePeople(everyone, r.anyPerson)
	if err != nil {
		return err
	}
	game, err := r.gameToClear(named)
	if err != nil {
		return err
	}
	if err := r.checkReason(partOfProfile); err != nil {
		return err
	}
	var profiles []string
	for _, p := range people {
		profiles = append(profiles, p.profile)
	}
	ruling := r.ruling(store.ResetRuling)
	if err := r.store.Reset(r.league(game), profiles, ruling); err != nil {
		return err
	}
	r.say(nil, chat.Play, r.about(game, announcement(ruling, games.Args{"Who": nicksOf(people), "Count": games.Number(len(people))})))
	return nil
}

func (r *request) season() error {
	if err := r.checkSocietyAdmin(); err != nil {
		return err
	}
	named, _ := r.takeTitle()
	if !r.takeWord("confirm", "confirmar", "confirmo") {
		return r.usage()
	}
	game, err := r.gameToClear(named)
	if err != nil {
		return err
	}
	if err := r.checkReason(); err != nil {
		return err
	}
	final, err := r.rankingLine(game, r.rulesOf(game))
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
	r.say(nil, chat.Play, r.about(game, announcement(ruling, nil)))
	return nil
}

// gameToClear is the game whose records a command is about: the one that it named first, or else
// where the reason would start, or else the channel's. Where another is in the air, it asks.
func (r *request) gameToClear(named games.Game) (games.Game, error) {
	if named != nil {
		return named, nil
	}
	args := r.args
	r.skipWords("no", "na", "em", "de", "do", "in", "of")
	word, rest := games.CutWord(strings.TrimSpace(r.args))
	if game, titled := r.commands.Titled(word); titled {
		if r.args = rest; !r.hasReason() {
			return game, nil
		}
	}
	r.args = args

	usual := r.games[r.inForce.Game]
	other, _ := r.game()
	reason, _, _ := strings.Cut(args, ":")
	for word := range strings.FieldsSeq(reason) {
		if game, titled := r.commands.Titled(strings.Trim(word, ",.!")); titled && game.Name() != usual.Name() {
			other = game
		}
	}
	if other.Name() != usual.Name() {
		return nil, refuse("which_game", games.Args{"Command": r.typed(r.command.Verb), "Usual": r.titleOf(usual), "Other": r.titleOf(other)})
	}
	return usual, nil
}
