package session

import (
	"errors"
	"slices"
	"strings"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/bot/internal/lang"
	"duelbot/bot/internal/settings"
	"duelbot/games"
	"duelbot/internal/textfile"
)

const completionTimeout = 2 * time.Second

// Complete implements [chat.Sink].
func (h *Hub) Complete(c chat.Completion) []string {
	found := make(chan []string, 1)
	if !h.post(c.Channel, c.From, job{run: func(t *table) { found <- t.complete(c) }}) {
		return nil
	}
	select {
	case values := <-found:
		return values
	case <-time.After(completionTimeout):
		return nil
	}
}

func (t *table) complete(c chat.Completion) []string {
	var values []string
	switch cmd, _ := t.commands.Find(c.Command, t.playing()); {
	case c.Param == "game":
		values = t.titles()
	case c.Param == "encoding":
		values = textfile.Common()
	case c.Param == "deck":
		values = t.completeDeck(c)
	case c.Param == command.ComputerWord:
		for _, level := range command.Levels() {
			values = append(values, t.inForce.Language.Name(level))
		}
	case cmd.ID == command.Deck:
		for _, action := range deckActions() {
			values = append(values, t.inForce.Language.Name(action.Verb))
		}
	case cmd.ID == command.Help:
		values = t.titles()
		for _, topic := range t.commands.All() {
			if name := t.inForce.Language.Name(topic.Verb); !slices.Contains(values, name) {
				values = append(values, name)
			}
		}
	case cmd.ID == command.Language:
		values = t.optionValues(settings.LanguageKey)
	case cmd.ID == command.Config:
		values = t.completeConfig(c)
	default:
		values = t.completeMove(c)
	}
	typed := games.Fold(c.Typed)
	return slices.DeleteFunc(values, func(value string) bool { return !strings.HasPrefix(games.Fold(value), typed) })
}

func (t *table) titles() (titles []string) {
	for _, game := range t.commands.Games() {
		titles = append(titles, string(t.titleOf(game)))
	}
	return titles
}

func (t *table) completeDeck(c chat.Completion) (names []string) {
	var named games.Game
	for _, word := range c.Before {
		if game, titled := t.commands.Titled(word); titled {
			named = game
		}
	}
	shelf, err := t.openShelf(c.From, named, named != nil)
	if err != nil {
		if _, refused := errors.AsType[games.Refusal](err); !refused {
			t.logFailure(err)
		}
		return nil
	}
	for _, box := range shelf[:t.atHand(shelf[0].game, len(shelf))] {
		names = append(names, box.names()...)
	}
	return names
}

func (t *table) completeConfig(c chat.Completion) []string {
	if c.Param == "setting" {
		var names []string
		for _, o := range t.options(t.inForce.Game) {
			names = append(names, string(t.optionName(o)))
		}
		return names
	}
	if len(c.Before) == 0 {
		return nil
	}
	o, _ := t.findOption(t.inForce.Game, c.Before[0])
	reset := defaultWords[0]
	if t.inForce.Language == lang.Portuguese {
		reset = defaultWords[1]
	}
	return append(t.optionValues(o.key), reset)
}

// optionValues lists the values that a setting suggests when it is given none,
// leaving out those that only describe a range.
func (t *table) optionValues(key string) []string {
	try := func(value string) error {
		_, err := t.inForce.With(settings.Layer{{Key: key, Value: value}})
		return err
	}
	var values []string
	if bad, ok := errors.AsType[*games.SettingError](try("")); ok && !bad.UnknownKey {
		for _, value := range bad.Allowed {
			if value = strings.Trim(value, `"`); try(value) == nil {
				values = append(values, value)
			}
		}
	}
	return values
}

// completeMove offers the words that would keep the sender's move legal. Trying
// moves out could probe a secret, so games with secrets get none.
func (t *table) completeMove(c chat.Completion) []string {
	m := t.match
	if m == nil || !m.started() || m.hidden() || !m.awaits(c.From) {
		return nil
	}
	seat, _ := m.seatOf(c.From)
	var words []string
	for _, s := range m.Seats {
		words = append(words, s.Short)
	}
	for _, verb := range m.game.Verbs() {
		words = append(words, t.inForce.Language.Name(verb))
	}

	var values []string
	settled := c.Typed[:strings.LastIndex(c.Typed, " ")+1]
	for _, word := range words {
		line := games.Line{Text: c.Command + " " + settled + word, Marked: true, Prefix: t.inForce.Prefix, Players: m.Players()}
		if moves, err := m.state.Parse(seat, line); err == nil {
			if _, asks := moves[0].(games.Query); asks {
				continue
			}
			if _, _, err := m.state.Apply(seat, moves[0]); err == nil {
				values = append(values, settled+word)
			}
		}
	}
	return values
}
