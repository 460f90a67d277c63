package session

import (
	"regexp"
	"slices"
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
	notNow = regexp.MustCompile(`\b(nao|n|nem|nada|nenhuma?|not|nope|nunca|never|jamais|depois|amanha|tarde|daqui|later|tomorrow|talvez|maybe|mas|but|so|only|se|if)\b`)
)

// checkMeant refuses a command that cannot simply be taken back, if its line may be a question
// about the command, or a no to it.
func (r *request) checkMeant() error {
	var doubtful bool
	switch c := r.command; {
	case c.ID == command.Undo && (r.match == nil || r.match.undo == nil), c.ID == command.Rematch && r.args == "":
		// These only ask the others.
	case (c.ID == command.Undo || c.ID == command.Join) && r.match != nil && r.match.undo != nil:
		// "!desfazer o quê" asks without a question mark.
		doubtful = r.hesitates() || slices.ContainsFunc(command.Words(r.ownWords()), func(word string) bool { return !command.IsFiller(word) })
	case c.ID == command.Join, c.ID == command.Start, c.ID == command.Rematch:
		// A wish for a friendly duel has an answer of its own.
		words := r.ownWords()
		doubtful = isQuestion(words) || !command.AsksFriendly(words) && (r.hesitates() || notNow.MatchString(words))
	case c.ID == command.Decline:
		// "!recuso, agora não" is twice no, where "!recuso não" takes it back.
		doubtful = isQuestion(r.ownWords()) || r.hesitates() && len(command.Words(r.ownWords())) == 1
	case c.IsRuling():
		doubtful = r.hesitates()
	case c.ID == command.Character, c.ID == command.School:
		doubtful = !r.Unseen && isQuestion(r.tail) && r.args != ""
	case c.ID == command.Call, c.ID == command.Object:
		// Their reason may well be a question, so only talk that starts like them is in doubt.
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
