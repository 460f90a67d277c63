package session

import (
	"slices"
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
	game     string
}

func (r *request) ping() error {
	r.say(nil, chat.Answer, phrase("pong", nil))
	return nil
}

// everyMoveWords ask for a list of all of a game's verbs.
var everyMoveWords = []string{"moves", "jogadas"}

func (r *request) help() error {
	r.dropHelpTalk()
	game, rules := r.game()
	// A lone word that names both a command and a game means the command.
	if _, isCommand := r.commands.Find(r.args, game.Name()); !isCommand {
		game, rules = r.gameOr(r.takeTitleAround())
	}
	if r.args != "" {
		return r.explain(game)
	}

	var to *chat.User
	key, now := helpKey{table: r.key, language: r.inForce.Language, game: game.Name()}, r.clock.Now()
	if _, _, fresh := r.helped.get(key, now); r.unseen || fresh && !r.network.Local {
		to = &r.From
	} else {
		r.helped.put(key, struct{}{}, now, helpRest)
	}
	for _, line := range rules.Primer() {
		r.say(nil, chat.Aside, line).To = to
	}
	r.say(nil, chat.Aside, r.commandList(game)).To = to
	return nil
}

// helpTalk is what people say around the topic of a call for help, besides filler.
var helpTalk = strings.Fields("como how sobre about jogo joga jogar play faz faco funciona")

// dropHelpTalk leaves the topic of "!ajuda como atacar", and nothing of "!ajuda por favor".
func (r *request) dropHelpTalk() {
	words := strings.Fields(r.args)
	if _, isTopic := r.commands.Find(r.args, ""); isTopic {
		return
	}
	r.args = strings.Join(slices.DeleteFunc(words, func(word string) bool {
		word = games.Fold(strings.Trim(word, ",.!?"))
		c, isCommand := r.commands.Find(word, "")
		return slices.Contains(helpTalk, word) || command.IsFiller(word) && (!isCommand || c.Game != nil)
	}), " ")
}

// commandList names the commands that suit a game and the sender, and the other games.
func (r *request) commandList(game games.Game) games.Value {
	var common, privileged, sentences []games.Value
	for _, c := range r.commands.All() {
		switch {
		case c.ID == command.Move, c.ID == command.Help, c.Unlisted && (!c.ForNicks() || r.From.Proof == chat.Verified), c.Rank > r.Rank, !c.Suits(game):
		case c.ID == command.Hint && !offers[games.Advisor](game, r.rulesOf(game)):
		case c.Rank == chat.Member:
			common = append(common, r.typed(c.Verb))
		default:
			privileged = append(privileged, r.typed(c.Verb))
		}
	}
	example := games.Text(r.inForce.Language.Name(game.Verbs()[0]))
	sentences = append(sentences, phrase("help.commands", games.Args{"Commands": games.Words(common...), "Example": example}))
	if slices.ContainsFunc(game.Verbs(), func(v games.Verb) bool { return v.Unlisted }) {
		sentences = append(sentences, phrase("help.all_moves", games.Args{"Game": r.titleOf(game)}))
	}
	sentences = append(sentences, r.computerOffer(game)...)
	if privileged != nil {
		sentences = append(sentences, phrase("help.moderation", games.Args{"Commands": games.Words(privileged...)}))
	}
	var others games.List
	for _, other := range r.commands.Games() {
		if other.Name() != game.Name() {
			others = append(others, phrase("help.game", games.Args{"Title": other.Title().Summary, "Game": r.titleOf(other)}))
		}
	}
	if others != nil {
		sentences = append(sentences, phrase("help.games", games.Args{"Games": others}))
	}
	return games.Words(sentences...)
}

func (r *request) explain(game games.Game) error {
	topic, _ := games.CutPrefix(r.args, r.inForce.Prefix)
	topic, _ = games.CutWord(strings.TrimLeft(topic, "!/"))
	if slices.Contains(everyMoveWords, games.Fold(topic)) {
		r.listMoves(game)
		return nil
	}
	if command.IsComputer(topic) {
		r.say(nil, chat.Aside, phrase("help.computer", nil))
		return nil
	}
	c, found := r.commands.Find(topic, game.Name())
	if !found {
		c, found = r.commands.Suggest(topic, func(c command.Command) bool { return c.Suits(game) })
	}
	switch {
	case !found:
		return refuse("no_topic", nil)
	case c.Game != nil && c.Game.Name() != game.Name():
		for _, each := range r.commands.Meanings(topic) {
			r.say(nil, chat.Aside, inGame(each.Game, r.rulesOf(each.Game).Explain(each.Verb)))
		}
		return nil
	case c.Game != nil:
		r.say(nil, chat.Aside, r.rulesOf(c.Game).Explain(c.Verb))
		return nil
	}
	r.say(nil, chat.Aside, phrase("explain."+c.English, games.Args{
		"MaxSeats": games.Number(r.rulesOf(game).MaxSeats()), "Languages": languageList(),
	}))
	if cards, found := r.commands.Decked(game.Name()); found && c.ID == command.Deck {
		r.say(nil, chat.Aside, cards.(games.Decked).DeckHelp())
	} else if found && c.ID == command.Duel {
		r.say(nil, chat.Aside, phrase("help.terms", games.Args{"Game": r.titleOf(cards)}))
	}
	return nil
}

func (r *request) listMoves(game games.Game) {
	var names []string
	for _, verb := range game.Verbs() {
		names = append(names, r.inForce.Language.Name(verb))
	}
	r.say(nil, chat.Aside, phrase("help.moves", games.Args{"Title": game.Title().Summary, "Moves": games.Text(strings.Join(names, ", "))}))
}

func languageList() games.Text { return games.Text(strings.Join(lang.Tags(), ", ")) }

func (r *request) describeRules() error {
	game, rules := r.gameOr(r.takeTitle())
	clock := r.clockUnder(rules)
	response := clock.ForResponse()
	if r.match != nil && r.match.Game == game.Name() {
		clock.Turn, response = r.match.TurnClock, r.match.ResponseClock
	}
	parts := []games.Value{rules.Describe(), phrase("clock.limits", games.Args{"Turn": limitOf(clock.Turn), "Challenge": limitOf(clock.Challenge)})}
	if _, hidden := game.(games.Hidden); hidden {
		parts = append(parts, phrase("clock.response", games.Args{"Time": limitOf(response)}))
		parts = append(parts, phrase("clock.budget", games.Args{"Time": limitOf(turnBudget * clock.Turn)}))
	}
	r.say(nil, chat.Answer, games.Parts(parts...))
	return nil
}

func limitOf(d time.Duration) games.Value {
	if d == 0 {
		return phrase("clock.unlimited", nil)
	}
	return lang.Duration(d)
}
