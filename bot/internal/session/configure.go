package session

import (
	"errors"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/bot/internal/lang"
	"duelbot/bot/internal/settings"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// option is a setting that admins can change from chat.
type option struct {
	games.Verb
	key string
	// game is the one whose setting it is, and empty for the bot's own.
	game string
	// societyWide options exist only where admins have authority over the society.
	societyWide bool
}

var ownOptions = []option{
	{Verb: games.Verb{English: "language", Portuguese: "idioma", Aliases: []string{"lingua", "lang"}}, key: settings.LanguageKey},
	{Verb: games.Verb{English: "prefix", Portuguese: "prefixo"}, key: settings.PrefixKey},
	{Verb: games.Verb{English: "game", Portuguese: "jogo"}, key: settings.GameNameKey},
	{Verb: games.Verb{English: "clock", Portuguese: "relogio", Aliases: []string{"turn", "turno", "tempo", "time"}}, key: settings.TurnKey},
	{Verb: games.Verb{English: "response", Portuguese: "resposta"}, key: settings.ResponseKey},
	{Verb: games.Verb{English: "challenge", Portuguese: "desafio"}, key: settings.ChallengeKey},
	{Verb: games.Verb{English: "moderator", Portuguese: "moderador"}, key: settings.ModeratorRoleKey, societyWide: true},
	{Verb: games.Verb{English: "channels", Portuguese: "canais"}, key: settings.ChannelsKey, societyWide: true},
}

var (
	hereWords    = []string{"here", "aqui"}
	defaultWords = []string{"default", "padrao"}
	// everywhereWords clear the list of channels.
	everywhereWords = []string{"all", "todos"}
)

// settingAliases are the other words that people try for settings which games commonly have.
var settingAliases = map[string][]string{
	"life":           {"vida", "pv", "hp", "lp"},
	"lp":             {"vida", "pv", "hp", "life"},
	"wall":           {"muralha", "muro"},
	"min_life":       {"vida_minima"},
	"max_turns":      {"turnos", "max_turnos"},
	"ranked_per_day": {"ranqueados_por_dia"},
	"rules":          {"regras", "regra"},
}

// settingKey is the setting of some rules that a folded word stands for, or else the word itself.
func settingKey(rules games.Rules, word string) string {
	settings := rules.Settings()
	if !slices.ContainsFunc(settings, func(s games.Setting) bool { return s.Key == word }) {
		for _, s := range settings {
			if slices.Contains(settingAliases[s.Key], word) {
				return s.Key
			}
		}
	}
	return word
}

// options lists what can be set here: the bot's own settings, then a game's.
func (t *table) options(game string) []option {
	_, cards := t.commands.Decked()
	options := slices.DeleteFunc(slices.Clone(ownOptions), func(o option) bool {
		return o.societyWide && !t.network.SocietyAdmins || o.key == settings.ResponseKey && !cards
	})
	for _, s := range t.inForce.Rules[game].Settings() {
		verb := games.Verb{English: s.Key, Portuguese: s.Key, Aliases: settingAliases[s.Key]}
		if s.Key == "rules" {
			verb.Portuguese = "regras"
		}
		options = append(options, option{Verb: verb, key: settings.GameKey(game, s.Key), game: game})
	}
	return options
}

func (t *table) findOption(game, word string) (option, bool) {
	options := t.options(game)
	i := slices.IndexFunc(options, func(o option) bool { return slices.Contains(o.Names(), games.Fold(word)) })
	if i < 0 {
		return option{}, false
	}
	return options[i], true
}

func (r *request) language() error {
	if r.args == "" {
		return refuse("language_usage", games.Args{"Languages": languageList()})
	}
	o, _ := r.findOption(r.inForce.Game, "language")
	return r.choose(o, r.args, true)
}

// settingJoint is what people put between a setting and its value: "vida=20", "vida: 20", "vida para 20".
var settingJoint = regexp.MustCompile(`^(\pL[\pL_]*)(?: ?[=:] ?| (?:para|pra|to) )(\S)`)

func (r *request) config() error {
	game := r.inForce.Game
	if named, titled := r.takeTitle(); titled {
		game = named.Name()
	}
	words := strings.Fields(settingJoint.ReplaceAllString(r.args, "$1 $2"))
	here := !r.network.SocietyAdmins
	for _, end := range []int{len(words) - 1, 0} {
		if len(words) > 0 && slices.Contains(hereWords, games.Fold(words[end])) {
			here, words = true, slices.Delete(words, end, end+1)
		}
	}
	if len(words) == 0 {
		r.showOptions(r.options(game))
		return nil
	}
	o, found := r.findOption(game, words[0])
	switch {
	case !found:
		return refuse("no_setting", nil)
	case len(words) == 1:
		r.showOptions([]option{o})
		return nil
	}
	return r.choose(o, strings.Join(words[1:], " "), here && !o.societyWide)
}

func (r *request) choose(o option, value string, here bool) error {
	switch folded := games.Fold(value); {
	case slices.Contains(defaultWords, folded), o.key == settings.ChannelsKey && slices.Contains(everywhereWords, folded):
		value = ""
	case o.game != "" && strings.HasPrefix(value, "+"):
		return refuse("whole_value", nil)
	case o.game != "":
		if amount, rest, found := command.CutAmount(value); found && !amount.Relative && rest == "" {
			value = strconv.Itoa(amount.Number)
		}
	case o.key == settings.ModeratorRoleKey:
		if len(r.MentionedRoles) != 1 {
			return refuse("role_usage", nil)
		}
		value = r.MentionedRoles[0]
	case o.key == settings.ChannelsKey:
		if len(r.MentionedChannels) == 0 {
			return refuse("channels_usage", nil)
		}
		value = strings.Join(r.MentionedChannels, " ")
	}

	place, done := chat.Place{Network: r.Channel.Network, Society: r.Channel.Society}, "config.set_society"
	if here {
		place.Channel, done = r.Channel.ID, "config.set_here"
	}
	err := r.settings.Choose(store.Choice{Place: place, Setting: games.Setting{Key: o.key, Value: value}})
	if bad, ok := errors.AsType[*games.SettingError](err); ok {
		return refuse("setting_value", games.Args{"Setting": r.optionName(o), "Allowed": games.Text(strings.Join(bad.Allowed, ", "))})
	} else if err != nil {
		return err
	}

	r.inForce = r.settings.For(r.Channel)
	r.say(nil, chat.Answer, phrase(done, games.Args{"Setting": r.describeOption(o)}))
	return nil
}

func (r *request) showOptions(options []option) {
	var parts []games.Value
	for _, o := range options {
		parts = append(parts, r.describeOption(o))
	}
	r.say(nil, chat.Aside, phrase("config.show", games.Args{"Settings": games.Parts(parts...)}))
}

func (t *table) optionName(o option) games.Text { return games.Text(t.inForce.Language.Name(o.Verb)) }

// describeOption is an option's name and the value in force in this channel.
func (t *table) describeOption(o option) games.Value {
	return games.Words(t.optionName(o), t.optionValue(o))
}

func (t *table) optionValue(o option) games.Value {
	switch s := t.inForce; o.key {
	case settings.LanguageKey:
		return games.Text(s.Language)
	case settings.PrefixKey:
		return games.Text(s.Prefix)
	case settings.GameNameKey:
		return games.Text(s.Game)
	case settings.TurnKey:
		return limitOf(s.Clock.Turn)
	case settings.ResponseKey:
		return limitOf(s.Clock.ForResponse())
	case settings.ChallengeKey:
		return limitOf(s.Clock.Challenge)
	case settings.ModeratorRoleKey:
		return links(strings.Fields(s.ModeratorRole), chat.RoleLink, "config.no_role")
	case settings.ChannelsKey:
		return links(s.Channels, chat.ChannelLink, "config.all_channels")
	default:
		own := s.Rules[o.game].Settings()
		return games.Text(own[slices.IndexFunc(own, func(g games.Setting) bool { return g.Key == o.English })].Value)
	}
}

// links shows roles or channels, or the phrase none if there are none.
func links(ids []string, style chat.Style, none string) games.Value {
	if len(ids) == 0 {
		return phrase(none, nil)
	}
	var list games.List
	for _, id := range ids {
		list = append(list, lang.Span{Text: games.Text(id), Style: style})
	}
	return list
}
