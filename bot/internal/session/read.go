package session

import (
	"unicode/utf8"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/bot/internal/lang"
	"duelbot/games"
)

// maxLineLength is the most characters that a command or move can have, unless it holds a deck.
const maxLineLength = 400

// read decides whether a line is a command, a move or talk.
func (r *request) read() {
	line := chat.Clean(r.Text)
	if r.direct && r.continuesDeck(line) {
		r.limited(func() error { return r.continueDeck(line) })
		return
	}
	text, marked := games.CutPrefix(line, r.inForce.Prefix)
	marked = marked || r.Addressed
	r.identify(text)
	// What needs no mark may be a bare answer to the game, so the game reads it first.
	gameFirst := r.direct && !marked
	if (marked || r.direct) && r.wrapsLine() {
		text, _ = games.CutPrefix(r.args, r.inForce.Prefix)
		r.unseen, gameFirst = r.unseen || r.Unseen, true
		r.identify(text)
	}
	if r.Unseen && r.command.ID == command.Move && r.match != nil && r.match.hidden() {
		r.unseen = true
	}
	switch {
	case r.unseen:
	case marked:
		r.remember(r.From.Name, r.inForce.Prefix+text)
	default:
		r.remember(r.From.Name, text)
	}

	short := utf8.RuneCountInString(text) <= maxLineLength
	switch {
	case !r.mayPlayHere() && (r.command.ID != command.Config || !marked):
		if r.Addressed {
			r.turnDown(refuse("channel", nil))
		}
	case !marked && !r.direct:
		if short {
			r.move(games.Line{Text: text})
		}
	case gameFirst && short && r.match.isPlayedBy(r.From) && r.move(games.Line{Text: text}):
	default:
		r.dispatch(text, short)
	}
}

// dispatch carries out a line that was meant for the bot.
func (r *request) dispatch(text string, short bool) {
	switch c := r.command; {
	case c.ID == "", c.ID == command.Move && r.match != nil && c.Game.Name() != r.match.Game:
		r.unknown()
	case c.ID == command.Play && !r.Addressed && !r.direct:
		// Music bots have a command of that name.
	case !short && c.ID != command.Deck:
		r.turnDown(refuse("too_long", games.Args{"Max": games.Number(maxLineLength)}))
	case c.ID == command.Move && !r.Private():
		if !r.move(games.Line{Text: text, Marked: true}) && r.unseen {
			r.turnDown(refuse("unknown", nil))
		}
	default:
		r.limited(r.obey)
	}
}

// identify looks up the command that a text starts with. It is zero if there is none.
func (r *request) identify(text string) {
	r.word, r.args = command.Split(text)
	r.command, _ = r.commands.Find(r.word, r.playing())
	if r.command.ID == command.Move && r.match != nil {
		r.command, _ = r.commands.Find(r.word, r.match.Game)
	}
	if r.Channel.Society == "" && r.Channel.Locale == "" {
		r.followCommandsLanguage()
	}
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
