package session

import (
	"cmp"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/bot/internal/names"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

func (r *request) league(game games.Game) store.League {
	return store.League{Society: r.Channel.Society, Game: game.Name()}
}

func (r *request) character() error {
	return r.changeCharacter(func(characters games.Characters, c *games.Character) error {
		chosen, err := characters.ParseCharacter(r.args)
		if err != nil {
			return err
		}
		if r.commands.Reserves(chosen.Short, r.command.Game.Name()) {
			return refuse("short_is_command", games.Args{"Short": games.Text(chosen.Short)})
		}
		if command.IsComputerName(chosen.Name) {
			return refuse("computers_name", nil)
		}
		c.Name, c.Short = chosen.Name, chosen.Short
		if chosen.School != "" {
			c.School = chosen.School
		}
		return nil
	})
}

func (r *request) school() error {
	return r.changeCharacter(func(characters games.Characters, c *games.Character) (err error) {
		if r.args == "-" {
			c.School = ""
		} else {
			c.School, err = characters.ParseSchool(r.args)
		}
		return err
	})
}

func (r *request) changeCharacter(change func(games.Characters, *games.Character) error) error {
	game := r.command.Game
	characters, _ := game.(games.Characters) // the command table made this command from it
	if r.args == "" {
		r.say(nil, chat.Aside, r.inForce.Rules[game.Name()].Explain(r.command.Verb))
		return nil
	}
	if err := r.needOwnProfile(); err != nil {
		return err
	}
	player, err := r.store.Player(r.league(game), r.From)
	if err != nil {
		return err
	}
	if err := change(characters, &player.Character); err != nil {
		return err
	}
	if err := r.claimProfile(); err != nil {
		return err
	}
	if err := r.store.SetCharacter(r.league(game), r.From, player.Character); err != nil {
		return err
	}
	id := "profile.changed"
	if r.match != nil {
		if _, seated := r.match.seatOf(r.From); seated {
			id = "profile.changed_next"
		}
	}
	r.say(nil, chat.Answer, phrase(id, games.Args{
		"Who": games.Text(names.Display(r.From.Name)), "Character": characters.DescribeCharacter(r.characterOf(game, player, nil)),
	}))
	return nil
}

func (r *request) profile() error {
	game, rules := r.gameOr(r.takeTitleAround())
	player, err := r.namedPlayer(game)
	if err != nil {
		return err
	}
	nick := games.Text(names.Display(player.Nick))
	parts := []games.Value{nick}
	if characters, ok := game.(games.Characters); ok {
		parts[0] = characters.DescribeCharacter(r.characterOf(game, player, nil))
		if player.Character.Name != "" {
			parts[0] = phrase("profile.plays_as", games.Args{"Who": nick, "Character": parts[0]})
		}
	}
	parts = append(parts, record(rules, player))
	if player.Ranked() {
		position, err := r.store.Position(r.league(game), player)
		if err != nil {
			return err
		}
		parts = append(parts, phrase("profile.position", games.Args{"Position": games.Number(position)}))
	}
	r.say(nil, chat.Answer, r.about(game, games.Parts(parts...)))
	return nil
}

// namedPlayer is the standing of whoever the command names, or else of its sender.
func (r *request) namedPlayer(game games.Game) (store.Player, error) {
	if r.args == "" {
		if err := r.needOwnProfile(); err != nil {
			return store.Player{}, err
		}
		return r.store.Player(r.league(game), r.From)
	}
	p, err := r.takeProfile(game)
	if err != nil {
		return store.Player{}, err
	}
	return r.store.Player(r.league(game), chat.User{ID: p.profile, Name: cmp.Or(p.record.Nick, p.user.Name)})
}

// takeProfile removes the name of someone whose record is asked for, in some games.
func (r *request) takeProfile(among ...games.Game) (person, error) {
	found, err := r.takeName(recordsOf(among...))
	if err != nil {
		return person{}, err
	}
	if found.fits == nil && command.IsFiller(games.Fold(found.typed)) {
		// "!perfil meu"
		return r.presentPerson(r.sender)
	}
	isSender := func(p person) bool { return p.profile == r.From.ID }
	return r.only(those(found.likeliest(isSender, person.recorded), func(p person) bool { return p.profile != "" }), found)
}

// record is a player's points and ranked results.
func record(rules games.Rules, player store.Player) games.Value {
	var parts []games.Value
	if staked, ok := rules.(games.Staked); ok {
		parts = append(parts, staked.Points(games.Number(pointsOf(rules, player))))
	}
	count := func(id string, n int) { parts = append(parts, phrase(id, games.Args{"Count": games.Number(n)})) }
	count("profile.wins", player.Wins)
	count("profile.losses", player.Losses)
	if player.Draws > 0 {
		count("profile.draws", player.Draws)
	}
	return games.Joined{Separator: ", ", Values: parts}
}

// about names a game before a line, unless it is the usual one here.
func (t *table) about(game games.Game, line games.Value) games.Value {
	if game.Name() == t.inForce.Game {
		return line
	}
	return games.Parts(game.Title().Summary, line)
}

// challengeTo is what to type for a duel of a game.
func (t *table) challengeTo(game games.Game) games.Code {
	duel, _ := t.commands.Find(string(command.Duel), "")
	if game.Name() == t.inForce.Game {
		return t.typed(duel.Verb)
	}
	return t.typed(duel.Verb) + " " + games.Code(t.titleOf(game))
}
