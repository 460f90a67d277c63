package session

import (
	"regexp"
	"strings"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/games"
)

// These patterns are for folded text.
var (
	// flatNo is a "no" that ends its clause. "Não respondeu" is a reason, and "no" is also Portuguese for "in the".
	flatNo = regexp.MustCompile(`(^|[ ,])(nao|n|no|not|nope|nunca|never|jamais) ?($|[,.!;])`)
	// notNow is any word that takes a yes back.
	notNow = regexp.MustCompile(`\b(nao|n|nem|not|nope|nunca|never|jamais|depois|amanha|later|tomorrow|talvez|maybe|se|if)\b`)
)

// checkMeant refuses a command that cannot simply be taken back, if its line may be a question
// about the command, or a no to it.
func (r *request) checkMeant() error {
	var doubtful bool
	switch c := r.command; {
	case c.ID == command.Undo && (r.match == nil || r.match.undo == nil), c.ID == command.Rematch && r.args == "":
		// These only ask the others.
	case c.ID == command.Join, c.ID == command.Start, c.ID == command.Undo, c.ID == command.Rematch:
		doubtful = r.hesitates() || notNow.MatchString(r.ownWords())
	case c.ID == command.Decline, c.IsRuling():
		doubtful = r.hesitates()
	case c.ID == command.Character, c.ID == command.School, c.ID == command.Call, c.ID == command.Object:
		// Their text may well hold a question mark, so only talk that starts like them is in doubt.
		doubtful = r.chatty && isQuestion(r.tail)
	}
	if doubtful {
		return refuse("doubtful", games.Args{"Help": r.explanation()})
	}
	return nil
}

func isQuestion(text string) bool { return strings.ContainsAny(text, "?？¿") }

// hesitates reports whether a command is followed by a question mark or a flat no.
func (r *request) hesitates() bool {
	words := r.ownWords()
	return isQuestion(words) || flatNo.MatchString(words)
}

// ownWords is what follows the command, folded, without mentions or a ruling's reason after a colon.
func (r *request) ownWords() string {
	words := r.tail
	for _, user := range r.Mentions {
		words = strings.ReplaceAll(words, "@"+chat.Clean(user.Name), "")
	}
	if r.command.IsRuling() {
		words, _, _ = strings.Cut(words, ": ")
	}
	return games.Fold(words)
}

// standsAlone reports whether nothing follows the command but full stops and exclamation marks.
func (r *request) standsAlone() bool { return strings.Trim(r.tail, " .!．！。") == "" }
