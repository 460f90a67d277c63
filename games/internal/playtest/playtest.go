// Package playtest plays typed lines of a two-player card game as the bot does,
// for the tests of that game's rules.
package playtest

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"

	"duelbot/games"
	"duelbot/games/gametest"
)

const seats = 2

// ErrCutShort ends a line whose player is no longer awaited.
var ErrCutShort = errors.New("the game turned to the other player before the line's end")

// Wording returns a check that fails unless every phrase in a value has an
// English sentence in a game, and that sentence's arguments.
func Wording(game func() games.Game) func(*testing.T, games.Value) {
	var once sync.Once
	var english gametest.Sentences
	return func(t *testing.T, value games.Value) {
		t.Helper()
		once.Do(func() { english = gametest.Messages(t, game().Messages())["en.yaml"] })
		english.Check(t, value)
	}
}

// Rules returns a game's rules with settings as in a challenge: "wall=5 casual=true".
func Rules(t *testing.T, game games.Game, settings string) games.Rules {
	t.Helper()
	rules := game.Rules()
	for setting := range strings.FieldsSeq(settings) {
		key, value, _ := strings.Cut(setting, "=")
		var err error
		if rules, err = rules.With([]games.Setting{{Key: key, Value: value}}); err != nil {
			t.Fatal(err)
		}
	}
	return rules
}

// Match is a match under test.
type Match struct {
	T     *testing.T
	Rules games.Rules
	Setup games.Setup
	// Check is from [Wording].
	Check func(*testing.T, games.Value)
	// Moved is given each new state, and the events that led to it.
	Moved func(games.State, []games.Event)
}

// Start deals from two deck lists.
func (m *Match) Start(seed byte, lists ...string) {
	m.T.Helper()
	m.Setup = games.Setup{Seats: seats, Seed: [32]byte{seed}}
	for _, list := range lists {
		packed, err := m.Rules.(games.Dealer).Pack(list)
		if refusal, _ := errors.AsType[games.Refusal](err); err != nil {
			m.T.Fatalf("pack %q: %v %v", list, err, refusal.Args)
		}
		m.Setup.Decks = append(m.Setup.Decks, packed)
	}
	first, events, err := m.Rules.Start(m.Setup)
	m.must(err)
	m.Take(first, events)
}

// Take moves on to a state by way of its snapshot, so that whatever a restart
// would lose fails the test that relies on it.
func (m *Match) Take(next games.State, events []games.Event) games.State {
	m.T.Helper()
	m.must(next.(games.Simulated).Audit())
	saved := m.snapshot(next)
	restored, err := m.Rules.Restore(m.Setup, saved)
	m.must(err)
	if !bytes.Equal(saved, m.snapshot(restored)) {
		m.T.Fatal("a restored state has another snapshot")
	}
	m.Moved(restored, events)
	public, secrets := games.Separate(events, seats)
	for _, heard := range append(secrets, public) {
		for _, phrase := range m.Rules.Narrate(heard) {
			m.Check(m.T, phrase)
		}
	}
	return restored
}

// Apply plays a move, and returns the state that the match is then in.
func (m *Match) Apply(s games.State, seat games.Seat, move games.Move) (games.State, error) {
	m.T.Helper()
	before := m.snapshot(s)
	next, events, err := s.Apply(seat, move)
	if !bytes.Equal(before, m.snapshot(s)) {
		m.T.Fatalf("%q changed the state that it was applied to", move)
	}
	if err != nil {
		return s, err
	}
	return m.Take(next, events), nil
}

// Play plays a line as far as it goes. One that starts with "/msg " is said in
// private. It returns the answers to the line's queries.
func (m *Match) Play(s games.State, seat games.Seat, line string) ([]games.Answer, error) {
	m.T.Helper()
	text, private := strings.CutPrefix(line, "/msg ")
	moves, err := s.Parse(seat, games.Line{Text: text, Marked: true, Private: private, Prefix: "!"})
	var answers []games.Answer
	for i := 0; i < len(moves) && err == nil; i++ {
		if q, asks := moves[i].(games.Query); asks {
			var answer games.Answer
			answer, err = q.Answer(s, seat)
			m.Check(m.T, games.List(answer.Lines))
			answers = append(answers, answer)
		} else if i > len(answers) && !s.Prompt().Admits(seat) {
			err = ErrCutShort
		} else {
			s, err = m.Apply(s, seat, moves[i])
		}
	}
	if refusal, refused := errors.AsType[games.Refusal](err); refused {
		m.Check(m.T, refusal.Phrase)
	}
	return answers, err
}

// Heard is what a seat is told of some events, in a form to search for names and
// the IDs of phrases. A spectator hears what is public.
func (m *Match) Heard(seat games.Seat, events []games.Event) string {
	public, secrets := games.Separate(events, seats)
	told := m.Rules.Narrate(public)
	if seat != games.Spectator {
		told = append(told, m.Rules.Narrate(secrets[seat])...)
	}
	return fmt.Sprint(told)
}

// WantTold checks whether a text, such as an answer or what a seat heard, has a name.
func WantTold(t *testing.T, text, name string, told bool) {
	t.Helper()
	if strings.Contains(text, name) != told {
		t.Errorf("%q is told: %t, want %t, in %s", name, !told, told, text)
	}
}

func (m *Match) snapshot(s games.State) []byte {
	m.T.Helper()
	data, err := s.Snapshot()
	m.must(err)
	return data
}

func (m *Match) must(err error) {
	m.T.Helper()
	if err != nil {
		m.T.Fatal(err)
	}
}
