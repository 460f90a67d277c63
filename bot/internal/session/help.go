package session

import (
	"strings"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/bot/internal/lang"
	"duelbot/games"
)

// helpRest is how long the full help stays fresh in a channel. Whoever asks
// again sooner gets it privately.
const helpRest = time.Minute

type helpKey struct {
	table    tableKey
	language lang.Language
}

func (r *request) ping() error {
	r.say(nil, chat.Answer, phrase("pong", nil))
	return nil
}

func (r *request) help() error {
	if r.args != "" {
		return r.explain()
	}
	game, rules := r.game()
	var common, privileged []games.Value
	for _, c := range r.commands.All() {
		switch {
		case c.ID == command.Move, c.ID == command.Help, c.Rank > r.Rank, c.Game != nil && c.Game.Name() != game.Name():
		case c.Rank == chat.Member:
			common = append(common, r.typed(c.Verb))
		default:
			privileged = append(privileged, r.typed(c.Verb))
		}
	}
	example := games.Text(r.inForce.Language.Name(game.Verbs()[0]))
	commands := []games.Value{phrase("help.commands", games.Args{"Commands": games.Words(common...), "Example": example})}
	if privileged != nil {
		commands = append(commands, phrase("help.moderation", games.Args{"Commands": games.Words(privileged...)}))
	}

	var to *chat.User
	key, now := helpKey{table: r.key, language: r.inForce.Language}, r.clock.Now()
	if _, _, fresh := r.helped.get(key, now); fresh && !r.network.Local {
		to = &r.From
	} else {
		r.helped.put(key, struct{}{}, now, helpRest)
	}
	for _, line := range rules.Primer() {
		r.say(nil, chat.Aside, line).To = to
	}
	r.say(nil, chat.Aside, games.Words(commands...)).To = to
	return nil
}

func (r *request) explain() error {
	topic, _ := command.CutPrefix(r.args, r.inForce.Prefix)
	topic, _ = games.CutWord(strings.TrimLeft(topic, "!/"))
	game, rules := r.game()
	c, found := r.commands.Find(topic, game.Name())
	if !found {
		if name, near := r.commands.Suggest(topic, game.Name()); near {
			c, found = r.commands.Find(name, game.Name())
		}
	}
	switch {
	case !found:
		return refuse("no_topic", nil)
	case c.Game == nil:
		r.say(nil, chat.Aside, phrase("explain."+c.English, games.Args{"MaxSeats": games.Number(rules.MaxSeats())}))
	case c.Game.Name() == game.Name():
		r.say(nil, chat.Aside, rules.Explain(c.Verb))
	default:
		r.say(nil, chat.Aside, r.inForce.Rules[c.Game.Name()].Explain(c.Verb))
	}
	return nil
}

func (r *request) describeRules() error {
	_, rules := r.game()
	clock := r.inForce.Clock
	if r.match != nil {
		clock.Turn = r.match.TurnClock
	}
	r.say(nil, chat.Answer, games.Parts(rules.Describe(), phrase("clock.limits", games.Args{
		"Turn": limitOf(clock.Turn), "Challenge": limitOf(clock.Challenge),
	})))
	return nil
}

func limitOf(d time.Duration) games.Value {
	if d == 0 {
		return phrase("clock.unlimited", nil)
	}
	return lang.Duration(d)
}
