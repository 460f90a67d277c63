package judge

import (
	"context"
	"errors"

	"duelbot/bot/internal/chatlog"
	"duelbot/games"
	"duelbot/internal/textfile"
)

// maxUnreadQuoted is how many characters of a line that was not understood are shown.
const maxUnreadQuoted = 120

// LogResult is what there is to say of a saved log, apart from its duels.
type LogResult struct {
	// WhyNone helps someone who expected a duel. It is nil if there was one.
	WhyNone games.Value
	// Misfit is the first line whose bytes did not fit the encoding, if no verdict depends on such a line.
	Misfit *textfile.MisfitError
}

// ReadLog is [Run] for a saved log. Bad bytes in talk stop nothing. In a duel's names or moves,
// or in a log where no duel is found, they end it with a [*textfile.MisfitError].
func ReadLog(ctx context.Context, log *chatlog.Reader, options Options, found func(Duel) error) (LogResult, error) {
	var duels, garbled int
	err := Run(ctx, log, options, func(duel Duel) error {
		if garbled = duel.Garbled; garbled > 0 {
			return errGarbled
		}
		duels++
		return found(duel)
	})
	misfit := log.Misfit()
	switch {
	case garbled > 0 && misfit != nil:
		at := *misfit
		at.Line = garbled
		return LogResult{}, &at
	case err != nil:
		return LogResult{}, err
	case duels > 0:
		return LogResult{Misfit: misfit}, nil
	case misfit != nil:
		return LogResult{}, misfit
	}
	if line, unread := log.FirstUnread(); unread && log.Spoken() == 0 {
		text := []rune(line.Text)
		quote := games.Text(text[:min(len(text), maxUnreadQuoted)])
		return LogResult{WhyNone: phrase("judging.unread", games.Args{"Line": games.Number(line.Number), "Text": quote})}, nil
	}
	return LogResult{WhyNone: phrase("judging.how", games.Args{"Format": games.Text(log.Format())})}, nil
}

var errGarbled = errors.New("a duel has bytes that are not text")
