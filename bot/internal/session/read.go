package session

import (
	"strings"
	"unicode/utf8"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/bot/internal/lang"
	"duelbot/games"
)

// maxLineLength is the most characters that a command or move can have, unless it holds a deck or a log.
const maxLineLength = 400

// read decides whether a line is a command, a move or talk.
func (r *request) read() {
	line := chat.Clean(r.Text)
	typed, marked := r.cutPrefix(line)
	r.chatty = !marked && !r.Unseen
	marked = marked || r.Addressed
	text := r.identify(typed, marked || r.direct)
	// What is bare may be an answer to the game, so the game reads it first.
	bare := r.direct && !marked
	var wrapper string
	if (marked || r.direct) && r.wrapsLine() {
		wrapper, r.unseen = text, r.unseen || r.Unseen
		inner, prefixed := games.CutPrefix(r.args, r.inForce.Prefix)
		typed, bare = inner, !prefixed
		text = r.identify(typed, true)
	}
	if r.Unseen && r.command.ID == command.Move && r.match != nil && r.match.hidden() {
		r.unseen = true
	}
	switch {
	case r.unseen, r.holdsPassword():
	case marked:
		r.remember(r.From.Name, r.inForce.Prefix+text)
	default:
		r.remember(r.From.Name, text)
	}

	short := utf8.RuneCountInString(typed) <= maxLineLength
	switch {
	case !r.mayPlayHere() && (r.command.ID != command.Config || !marked):
		if r.Addressed {
			r.turnDown(refuse("channel", nil))
		}
	case !marked && !r.direct:
		if short {
			r.move(games.Line{Text: text})
		}
	case r.holdsPassword() && r.direct:
		r.dispatch(text, short)
	// As typed, since the name of a card may start with a verb.
	case bare && short && r.match.isPlayedBy(r.From) && r.move(games.Line{Text: typed}):
	case r.direct && r.continuesDeck(line):
		r.limited(func() error { return r.continueDeck(line) })
	case wrapper != "" && r.wrapperIsMove(bare):
		r.dispatch(r.identify(wrapper, true), short)
	case bare && r.unseen && r.mayBeMistaken():
		r.turnDown(refuse("unmarked", games.Args{"Command": r.typed(r.command.Verb)}))
	default:
		r.dispatch(text, short)
	}
}

// cutPrefix removes the prefix. A phone may put a space after it and a thumb may double it, which
// is forgiven where that is hardly talk: from a player, or before a command that stands alone.
func (r *request) cutPrefix(line string) (typed string, marked bool) {
	if typed, marked = games.CutPrefix(line, r.inForce.Prefix); !marked {
		return line, false
	}
	mended, _ := games.CutPrefix(strings.TrimPrefix(typed, " "), r.inForce.Prefix)
	word, args := command.Split(mended)
	if _, known := r.commands.Find(word, r.playing()); known && (args == "" && typed[0] == ' ' || r.involved()) {
		return mended, true
	}
	return typed, true
}

// dispatch carries out a line that was meant for the bot.
func (r *request) dispatch(text string, short bool) {
	switch c := r.command; {
	case c.ID == "", c.ID == command.Move && r.match != nil && c.Game.Name() != r.match.Game:
		// A card game may take a line that starts with no verb, as Japanese puts that last.
		if !short || !r.match.isPlayedBy(r.From) || !r.match.hidden() || !r.move(games.Line{Text: text, Marked: true}) {
			r.unknown()
		}
	case !r.Addressed && !r.direct && r.isOtherBots():
	case !short && c.ID != command.Deck && c.ID != command.Judge:
		r.turnDown(refuse("too_long", games.Args{"Max": games.Number(maxLineLength)}))
	case c.ID == command.Move && r.match == nil && r.suggestRuling():
	case c.ID == command.Move && !r.Private():
		if !r.move(games.Line{Text: text, Marked: true}) && (r.unseen || r.involved() && !command.IsOtherBots(r.word)) {
			r.turnDown(refuse("unknown", nil))
		}
	default:
		r.limited(r.obey)
	}
}

// isOtherBots reports whether a command of ours is more likely meant for another bot, as music bots have "play" and "leave".
func (r *request) isOtherBots() bool {
	_, hasNicks := r.network.Adapter.(chat.Nicknames)
	return r.command.ID == command.Play || r.command.ID == command.Leave && !r.involved() || r.command.ForNicks() && !hasNicks
}

// identify looks up the command that a text starts with, which is zero if there is
// none. A text that is meant for the bot comes back with a space after the command.
func (r *request) identify(text string, meant bool) string {
	if meant {
		text = r.commands.Space(text, r.playing())
	}
	r.word, r.args = command.Split(text)
	r.tail = text[len(r.word):]
	r.command, _ = r.commands.Find(r.word, r.playing())
	if r.command.ID == command.Move && r.match != nil {
		r.command, _ = r.commands.Find(r.word, r.match.Game)
	}
	if r.command.Game == nil {
		r.narrowArgs()
	}
	if r.Channel.Society == "" && r.Channel.Locale == "" {
		r.followCommandsLanguage()
	}
	return text
}

// narrowArgs spares the bot's commands from full-width input. Mentions stay as they
// are, to be found again.
func (r *request) narrowArgs() {
	r.args = command.Narrow(r.args)
	for _, user := range r.Mentions {
		mention := "@" + chat.Clean(user.Name)
		r.args = strings.ReplaceAll(r.args, command.Narrow(mention), mention)
	}
}

// mayBeMistaken reports whether a player's line only starts like a command that acts in
// public. "Call of the Wild" would put a secret in the channel, as the reason for a call.
func (r *request) mayBeMistaken() bool {
	c := r.command
	acts := c.Game == nil && c.ID != command.Status && (c.Scope == command.AtTable || c.ID == command.Join)
	return acts && r.args != "" && r.match.isPlayedBy(r.From)
}

// wrapperIsMove reports whether "/play h1" is the game's own verb of that name,
// because what follows it is no command here.
func (r *request) wrapperIsMove(bare bool) bool {
	if r.match == nil || r.commands.Reserves(r.word, r.match.Game) && (!bare || !r.mayBeMistaken()) {
		return false
	}
	play, _ := r.commands.Find(string(command.Play), r.playing())
	return play.ID == command.Move
}

// wrapsLine reports whether the command only carries another line in its arguments.
// The slash command does so even in a game that has a verb of its name.
func (r *request) wrapsLine() bool {
	if r.Unseen {
		return r.word == string(command.Play)
	}
	return r.command.ID == command.Play && r.args != "" && r.match != nil && r.match.hidden()
}

// followCommandsLanguage lets a command's name choose the language where no server does.
func (r *request) followCommandsLanguage() {
	for _, language := range []lang.Language{r.inForce.Language, lang.English, lang.Portuguese} {
		if language.Name(r.command.Verb) == games.Fold(r.word) {
			r.inForce.Language = language
			return
		}
	}
}
