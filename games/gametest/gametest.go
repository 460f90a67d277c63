// Package gametest has the checks that every game must pass.
package gametest

import (
	"bytes"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"duelbot/games"
)

const (
	matchesPerTable = 25
	// maxInputs is far beyond any match that ends.
	maxInputs = 20_000
)

// Chooser picks a legal move for an awaited seat.
type Chooser func(games.State, games.Seat, *rand.Rand) games.Move

// FromMenu is a [Chooser] for states that are a [games.Menu].
func FromMenu(state games.State, _ games.Seat, random *rand.Rand) games.Move {
	var picked games.Choice
	for menu := state.(games.Menu); picked.Move == nil || picked.Draft != nil; {
		choices := menu.Choices(picked.Move)
		picked = choices[random.IntN(len(choices))]
	}
	return picked.Move
}

// Run checks a game's wording and settings, and plays seeded random matches at
// every size of table.
func Run(t *testing.T, game games.Game, choose Chooser) {
	english := Messages(t, game.Messages())["en.yaml"]
	rules := game.Rules()

	t.Run("verbs", func(t *testing.T) { checkVerbs(t, game, english) })
	t.Run("settings", func(t *testing.T) { checkSettings(t, rules) })
	t.Run("random play", func(t *testing.T) {
		for seats := 2; seats <= rules.MaxSeats(); seats++ {
			for seed := range byte(matchesPerTable) {
				setup := games.Setup{Seats: seats, Seed: [32]byte{seed}}
				english.Check(t, rules.Preview(setup))
				p := playout{t: t, rules: rules, english: english, choose: choose, random: rand.New(rand.NewChaCha8(setup.Seed))}
				if p.play(setup); t.Failed() {
					t.Fatalf("with %d seats and seed %d", seats, seed)
				}
			}
		}
	})
}

func checkVerbs(t *testing.T, game games.Game, english Sentences) {
	rules, verbs := game.Rules(), game.Verbs()
	if characters, ok := game.(games.Characters); ok {
		name, school := characters.CharacterVerbs()
		verbs = append(verbs, name, school)
	}
	owners := map[string]string{}
	for _, verb := range verbs {
		english.Check(t, verb.Summary)
		english.Check(t, rules.Explain(verb))
		for _, name := range verb.Names() {
			if owner, taken := owners[name]; name == "" || name != games.Fold(name) || taken && owner != verb.English {
				t.Errorf("%q of %s is empty, not folded, or also a name of %q", name, verb.English, owner)
			}
			owners[name] = verb.English
		}
	}
	for _, line := range append(rules.Primer(), rules.Describe()) {
		english.Check(t, line)
	}
}

func checkSettings(t *testing.T, rules games.Rules) {
	rebuilt, err := rules.With(rules.Settings())
	if err != nil || !slices.Equal(rebuilt.Settings(), rules.Settings()) {
		t.Errorf("the settings do not rebuild the rules: %v", err)
	}
	for _, bad := range []games.Setting{{Key: "no_such_key", Value: "1"}, {Key: rules.Settings()[0].Key, Value: "no such value"}} {
		_, err := rules.With([]games.Setting{bad})
		if refused, ok := errors.AsType[*games.SettingError](err); !ok || len(refused.Allowed) == 0 {
			t.Errorf("With(%v) = %v, want a SettingError that says what is allowed", bad, err)
		}
	}
}

type playout struct {
	t       *testing.T
	rules   games.Rules
	english Sentences
	choose  Chooser
	random  *rand.Rand
}

func (p playout) play(setup games.Setup) {
	state := p.rules.Start(setup)
	for range maxInputs {
		p.english.Check(p.t, state.Status())
		if outcome, over := state.Outcome(); over {
			p.english.Check(p.t, outcome.Why)
			if len(state.Prompt().Seats) > 0 {
				p.t.Error("a match that is over still awaits someone")
			}
			return
		}
		if len(state.Prompt().Seats) == 0 {
			p.t.Fatal("a running match awaits nobody")
		}
		state = p.step(state, setup.Seats)
	}
	p.t.Errorf("the match did not end in %d inputs", maxInputs)
}

// step gives one input both to the state and to a restored copy of it, which
// must agree, and neither of which may change.
func (p playout) step(state games.State, seats int) games.State {
	before := p.snapshot(state)
	restored, err := p.rules.Restore(before)
	if err != nil {
		p.t.Fatalf("restore: %v", err)
	}
	input := p.input(state, seats)
	next, events, err := input(state)
	nextAgain, eventsAgain, errAgain := input(restored)
	if err != nil || errAgain != nil {
		p.t.Fatalf("a legal input gave %v and %v", err, errAgain)
	}
	if !bytes.Equal(p.snapshot(state), before) {
		p.t.Error("an input changed the old state")
	}
	if !bytes.Equal(p.snapshot(next), p.snapshot(nextAgain)) || !reflect.DeepEqual(p.rules.Narrate(events), p.rules.Narrate(eventsAgain)) {
		p.t.Error("a restored state plays differently")
	}
	if _, err := json.Marshal(events); err != nil {
		p.t.Errorf("events cannot be stored: %v", err)
	}
	for _, line := range p.rules.Narrate(events) {
		p.english.Check(p.t, line)
	}
	return next
}

// input picks a move, or now and then a timeout or a resignation.
func (p playout) input(state games.State, seats int) func(games.State) (games.State, []games.Event, error) {
	awaited := state.Prompt().Seats
	seat, other := awaited[p.random.IntN(len(awaited))], games.Seat(p.random.IntN(seats))
	switch chance := p.random.IntN(200); {
	case chance == 0 && state.Playing(other):
		return func(s games.State) (games.State, []games.Event, error) { return s.Resign(other) }
	case chance == 1:
		return func(s games.State) (games.State, []games.Event, error) {
			next, events := s.Timeout()
			if next.Prompt().Number == s.Prompt().Number {
				p.t.Error("a timeout did not end the wait")
			}
			return next, events, nil
		}
	}
	move := p.choose(state, seat, p.random)
	if !slices.Contains(awaited, other) {
		_, _, err := state.Apply(other, move)
		if refusal, ok := errors.AsType[games.Refusal](err); ok {
			p.english.Check(p.t, refusal.Phrase)
		} else {
			p.t.Errorf("a move by a seat that is not awaited gave %v, want a refusal", err)
		}
	}
	return func(s games.State) (games.State, []games.Event, error) { return s.Apply(seat, move) }
}

func (p playout) snapshot(state games.State) []byte {
	data, err := state.Snapshot()
	if err != nil {
		p.t.Fatalf("snapshot: %v", err)
	}
	return data
}
