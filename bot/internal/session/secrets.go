package session

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"runtime"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/lang"
	"duelbot/bot/internal/names"
	"duelbot/games"
)

// A channel hears once that a player is out of reach: once in a match, and
// otherwise once in a while.
const (
	unreachableInMatch = 365 * 24 * time.Hour
	unreachableRest    = 10 * time.Minute
)

type unreachableKey struct {
	table  tableKey
	match  int64
	player string
}

// tell adds a reply that only one user may see. If it cannot be delivered, the
// channel hears of that and of nothing more.
func (t *table) tell(m *match, user chat.User, kind chat.Kind, value games.Value) *chat.Reply {
	reply := t.say(m, kind, value)
	reply.To = &user
	if hub, channel := t.Hub, t.channel; channel.ID != "" {
		reply.Undelivered = func() { hub.post(channel, user, job{run: func(t *table) { t.reportUnreachable(user) }}) }
	}
	return reply
}

func (t *table) reportUnreachable(user chat.User) {
	key, rest, id := unreachableKey{table: t.key, player: user.ID}, unreachableRest, "secret.unreachable"
	if m := t.match; m.isPlayedBy(user) && m.hidden() {
		// The seat's id outlasts a change of nick.
		seat, _ := m.seatOf(user)
		key.match, key.player, rest, id = m.ID, m.Seats[seat].User.ID, unreachableInMatch, "secret.unreachable_player"
	}
	if _, _, told := t.unreachable.get(key, t.clock.Now()); told {
		return
	}
	t.unreachable.put(key, struct{}{}, t.clock.Now(), rest)
	if t.network.Rich {
		id += "_rich"
	}
	t.say(nil, chat.Play, phrase(id, games.Args{"Who": lang.Span{Text: games.Text(names.Display(user.Name)), Style: chat.Call, User: &user}}))
}

// confidential makes a refusal one that only the sender hears.
func confidential(err error) error {
	if refusal, refused := errors.AsType[games.Refusal](err); refused {
		refusal.Secret = true
		return refusal
	}
	return err
}

// discreet is what the log may say of a panic or of a game's error. During a match
// with secrets their text could quote one, and operators play too.
func (t *table) discreet(cause any) any {
	if _, harmless := cause.(runtime.Error); harmless || t.network.Local || t.match == nil || !t.match.hidden() {
		return cause
	}
	return fmt.Sprintf("a %T, withheld since it may quote a secret", cause)
}

// errGame marks a fault in a game, as against one in the store.
var errGame = errors.New("the game failed")

// fromGame readies an error that a game returned for the sender or the log.
func (t *table) fromGame(err error) error {
	if _, refused := errors.AsType[games.Refusal](err); err == nil || refused || errors.Is(err, games.ErrTalk) {
		return err
	}
	return fmt.Errorf("%w: %v", errGame, t.discreet(err))
}

// seal commits the bot to a match's seed, and says how to move in secret.
func (t *table) seal(m *match) games.Value {
	how := "secret.how"
	if t.network.Local {
		how = "secret.how_local"
	} else if t.network.Rich {
		how = "secret.how_rich"
	}
	hash := sha256.Sum256(m.Seed[:])
	return games.Parts(phrase(how, nil), phrase("secret.sealed", games.Args{"Hash": games.Text(hex.EncodeToString(hash[:]))}))
}

// unseal lets the players check the chance in a match that has ended.
func (t *table) unseal(m *match) {
	if m.started() && m.hidden() {
		t.say(m, chat.Play, phrase("secret.seed", games.Args{"Seed": games.Text(hex.EncodeToString(m.Seed[:]))}))
	}
}
