package session

import (
	"errors"
	"slices"
	"strings"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/bot/internal/names"
	"duelbot/games"
)

// request is a message being answered at its table.
type request struct {
	*table
	chat.Message
	// command is what the message asks for, word what it called it, and args the rest.
	command    command.Command
	word, args string
	// tail is all that follows the word, as it was typed.
	tail string
	// chatty says that the line had no prefix and was no slash command, so it may be talk to the bot.
	chatty bool
	// sender is From as the network gave it. [request.recognise] sets own, and may give From another id.
	sender chat.User
	own    *ownership
	// direct says that the message came in private. Channel is then that of the
	// sender's match with secrets, if there is one.
	direct bool
	// unseen says that the text is the sender's secret, as it is in private.
	unseen bool
}

// handlers carry out the commands other than moves. An error is a
// [games.Refusal] for the sender, or a failure.
var handlers = map[command.ID]func(*request) error{
	command.Duel:      (*request).duel,
	command.Join:      (*request).join,
	command.Start:     (*request).startEarly,
	command.Decline:   (*request).decline,
	command.Rematch:   (*request).rematch,
	command.Status:    (*request).status,
	command.Resign:    (*request).resign,
	command.Leave:     (*request).leave,
	command.Password:  (*request).setPassword,
	command.Login:     (*request).login,
	command.Bind:      (*request).bind,
	command.Undo:      (*request).undo,
	command.Hint:      (*request).hint,
	command.Analyse:   (*request).analyse,
	command.Profile:   (*request).profile,
	command.Ranking:   (*request).ranking,
	command.Character: (*request).character,
	command.School:    (*request).school,
	command.Help:      (*request).help,
	command.Rules:     (*request).describeRules,
	command.Ping:      (*request).ping,
	command.Language:  (*request).language,
	command.Config:    (*request).config,
	command.History:   (*request).history,
	command.Replay:    (*request).replay,
	command.Judge:     (*request).judge,
	command.Call:      (*request).call,
	command.Object:    (*request).object,
	command.Deck:      (*request).deck,
	command.Card:      (*request).card,
	command.Term:      (*request).term,
	command.Play:      (*request).usage,
	command.Pause:     (*request).pause,
	command.Resume:    (*request).resume,
	command.Rewind:    (*request).rewind,
	command.Life:      (*request).correctLife,
	command.Remove:    (*request).remove,
	command.Award:     (*request).award,
	command.Abort:     (*request).abort,
	command.Annul:     (*request).annul,
	command.Bar:       (*request).bar,
	command.Unbar:     (*request).unbar,
	command.Reset:     (*request).reset,
	command.Season:    (*request).season,
}

func (t *table) receive(message chat.Message) {
	r := &request{table: t, Message: message, sender: message.From, direct: message.Private(), unseen: message.Private()}
	defer func() {
		r.address()
		r.hurry()
	}()
	if r.direct && t.key.channel != "" {
		r.Channel = t.channel
	} else if t.channel != message.Channel {
		t.channel, t.inForce = message.Channel, t.settings.For(message.Channel)
	}
	if t.cutOff && (!r.direct || t.network.Local) {
		// Hearing the channel proves that the link is back.
		t.reconnect()
	}
	if !r.direct {
		// Someone may have left while the bot was away.
		t.dropAbsent()
	}
	if t.inForce.Administers(r.From) {
		r.Rank = chat.Admin
	} else if t.inForce.Moderates(message) {
		r.Rank = max(r.Rank, chat.Moderator)
	}
	if r.Click != "" {
		r.click()
	} else {
		r.read()
	}
}

// address keeps the replies to an unseen line from the channel, all but the course of the duel.
func (r *request) address() {
	if !r.unseen {
		return
	}
	for i := range r.replies {
		reply := &r.replies[i]
		reply.Detached = true
		if reply.To == nil && (reply.Kind != chat.Play || r.Private()) {
			reply.To = &r.From
		}
	}
}

// playing is the name of the game in progress, if any.
func (t *table) playing() string {
	if t.match == nil || !t.match.started() {
		return ""
	}
	return t.match.Game
}

// mayPlayHere applies the admins' list of channels. A match under way may finish.
func (t *table) mayPlayHere() bool {
	allowed := t.inForce.Channels
	return len(allowed) == 0 || t.match != nil || t.channel.ID == "" ||
		slices.Contains(allowed, t.channel.ID) || slices.Contains(allowed, t.channel.Parent)
}

// obey is the one gate that every command passes.
func (r *request) obey() error {
	// "!LIFE" without a new total asks for the totals.
	if r.command.ID == command.Life && (r.args == "" || r.Rank < r.command.Rank && !strings.ContainsAny(r.args, "0123456789")) {
		r.command, _ = r.commands.Find(string(command.Status), "")
	}
	switch c := r.command; {
	case c.Scope == command.InChannel && r.direct, c.Scope == command.AtTable && r.Private():
		return refuse("in_private", nil)
	case c.Scope == command.InSociety && r.Channel.Society == "":
		return refuse("no_society", nil)
	case r.Rank < c.Rank && c.Rank == chat.Admin:
		return refuse("admins_only", nil)
	case r.Rank < c.Rank:
		return refuse("moderators_only", nil)
	}
	if r.command.Scope != command.Anywhere {
		if err := r.recognise(); err != nil {
			return err
		}
	}
	if err := r.checkMeant(); err != nil {
		return err
	}
	return handlers[r.command.ID](r)
}

// limited runs a command unless the sender is over the rate limit.
func (r *request) limited(run func() error) {
	if r.admit() {
		r.report(r.match, run())
	}
}

// turnDown refuses the message, unless the sender is over the rate limit.
func (r *request) turnDown(refusal error) { r.limited(func() error { return refusal }) }

func (r *request) admit() bool {
	if r.network.Local {
		return true
	}
	admitted, warn := r.limiter.admit(r.playerKey(), r.clock.Now())
	if warn {
		r.report(nil, refuse("too_fast", nil))
	}
	return admitted
}

// report tells the sender why nothing happened. Seats in a refusal are those of m.
func (r *request) report(m *match, err error) {
	if err == nil {
		return
	}
	refusal, refused := errors.AsType[games.Refusal](err)
	switch {
	case refused:
	case errors.Is(err, errGame):
		// It can be repeated at will, and so must win no time.
		r.logFailure(err)
		refusal.Phrase = phrase("refused.game_failed", nil)
	default:
		r.logFailure(err)
		refusal.Phrase = phrase("refused.store", nil)
		// Nobody loses on time for moves that the bot could not take.
		r.restartClock()
	}
	line := phrase("to", games.Args{"Who": games.Text(names.Display(r.From.Name)), "What": refusal.Phrase})
	if refusal.Secret {
		r.tell(m, r.From, chat.Aside, line).Secret = true
	} else {
		r.say(m, chat.Aside, line)
	}
}
