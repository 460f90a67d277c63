package session

import (
	"strings"
	"sync/atomic"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/lang"
	"duelbot/bot/internal/settings"
	"duelbot/games"
)

// maxBlip is the longest outage that players need not hear of, on a network that replays.
const maxBlip = 15 * time.Second

// table is one channel. It exists while the channel has a match or a job.
type table struct {
	*Hub
	network *Network
	key     tableKey
	// home is the channel as first seen, and never changes.
	home chat.Channel

	// The hub's mutex guards these.
	queue   []job
	running bool
	dropped int
	// inPlay says that the table had a match after its last job.
	inPlay bool

	// Only the running job touches these.
	channel chat.Channel
	inForce settings.Settings
	match   *match
	cutOff  bool
	// cutOffAt is zero when the outage is the bot's own restart.
	cutOffAt time.Time
	timer    timer
	replies  []chat.Reply
	// unsent counts each seat's answers that are still on their way, for [request.hurry].
	unsent map[games.Seat]*atomic.Int32
	// news is what the channel is to be told once the bot has reached it.
	news []chat.Reply
	// answer is that of the running job, which may hand it on to a later one.
	answer func([]chat.Reply)
	// seated is who [whereabouts] has at this table.
	seated []chat.User
	// thinking says that the computer has a move in the making, or rests after one that failed.
	thinking bool
}

func phrase(id string, args games.Args) games.Phrase { return games.Phrase{ID: id, Args: args} }

func refuse(id string, args games.Args) error {
	return games.Refusal{Phrase: phrase("refused."+id, args)}
}

// say adds a reply, and returns it so that the caller can add to it. Seats in
// the value are those of m, which may be nil.
func (t *table) say(m *match, kind chat.Kind, value games.Value) *chat.Reply {
	t.replies = append(t.replies, chat.Reply{Channel: t.channel, Kind: kind, Text: t.render(m, value)})
	return &t.replies[len(t.replies)-1]
}

func (t *table) render(m *match, value games.Value) chat.Text {
	voice := lang.Voice{Language: t.inForce.Language, Command: t.spell}
	if m != nil {
		for _, seat := range m.Seats {
			voice.Seats = append(voice.Seats, lang.Speaker{Name: seat.Name, Short: seat.Short, User: seat.User})
		}
	}
	text, err := t.catalog.Render(value, voice)
	if err != nil {
		t.log.Error("a message could not be worded", "error", err)
	}
	return text
}

// spell writes a command word as it has to be typed in this channel.
func (t *table) spell(word string) string {
	game, _ := t.game()
	c, known := t.commands.Find(word, game.Name())
	if t.network.SlashOnly {
		if known {
			word = t.commands.InMenu(c, t.inForce.Language)
		}
		return "/" + word
	}
	// A game does not know the channel's language, and so offers its moves in English.
	if known && word == c.English {
		word = t.inForce.Language.Name(c.Verb)
	}
	return t.inForce.Prefix + word
}

// typed is a verb as a command to type.
func (t *table) typed(verb games.Verb) games.Code {
	return games.Code("!" + strings.ToUpper(t.inForce.Language.Name(verb)))
}

// game is the one being played, or else the one that a challenge would be for.
func (t *table) game() (games.Game, games.Rules) {
	if t.match != nil {
		return t.match.game, t.match.rules
	}
	return t.games[t.inForce.Game], t.inForce.Rules[t.inForce.Game]
}

// rulesOf is the rules of a game here: those of the match, if it is of that game.
func (t *table) rulesOf(game games.Game) games.Rules {
	if t.match != nil && t.match.Game == game.Name() {
		return t.match.rules
	}
	return t.inForce.Rules[game.Name()]
}

// link stops the clock while the bot is cut off, and reposts the match when it is back.
func (t *table) link(up bool) {
	if t.cutOff != up {
		return
	}
	if !up {
		t.cutOff, t.cutOffAt = t.match != nil, t.clock.Now()
		t.restartClock()
		return
	}
	blip := t.network.Replays && !t.cutOffAt.IsZero() && t.clock.Now().Sub(t.cutOffAt) < maxBlip
	if t.reconnect(); t.match != nil && !blip {
		t.postStatus(chat.Play, phrase("resumed", nil))
	}
}

// reconnect starts the clock afresh after an outage, and with it the stop for a call.
func (t *table) reconnect() {
	t.cutOff = false
	t.replies, t.news = append(t.replies, t.news...), nil
	if t.match != nil && t.match.called() {
		t.match.calledUntil = t.clock.Now().Add(t.inForce.Clock.Call)
	}
	t.restartClock()
}

// removed calls off the match of a channel that is gone. Nobody is left there to be told.
func (t *table) removed() {
	if t.news = nil; t.match == nil {
		return
	}
	m := t.match.clone()
	m.Ending = games.CalledOff
	if _, err := t.end(m, nil); err != nil {
		t.logFailure(err)
	}
}

// logFailure notes an error that is no player's fault.
func (t *table) logFailure(err error) {
	t.log.Error("a command failed", "network", t.key.network, "channel", t.key.channel, "error", err)
}
