package monsters

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"duelbot/games"
	"duelbot/games/internal/pile"
	"duelbot/games/monsters/internal/cards"
)

const importedDeck = `3 Scroll;3 Totem Pole;3 Tripwire;3 Call on the Fallen;3 Last Word;3 Rook - Ash the Swift;3 Rook - Ember the Shy;
3 Postman;3 Gale Lord;3 Scarecrow;3 Doorman;3 Seek;2 Lurker;2 Barter;1 Paladin;1 Centaur`

// twins is two duels with the same public history, which differ in what the viewer cannot see.
type twins struct {
	t      *testing.T
	a, b   *state
	viewer games.Seat
	random *rand.Rand
}

// TestHiddenCardsChangeNothingThatTheOpponentSees forks running duels, exchanges
// hidden cards in one of the two, and types the same into both.
func TestHiddenCardsChangeNothingThatTheOpponentSees(t *testing.T) {
	decks := New().(games.Decked).BuiltInDecks()
	lists := []string{decks[0].List, decks[1].List, importedDeck}
	compared := 0
	for seed := range 36 {
		settings := fmt.Sprint("casual=true rules=", []presetName{guide, official}[seed%2], " respond=", preferences[seed%4])
		s := startMatch(t, testRules(t, settings, importedCards), byte(seed), lists[seed%3], lists[seed/3%3]).state
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		for s.Result == nil {
			if random.IntN(3) == 0 {
				w := twins{t: t, a: s, viewer: games.Seat(random.IntN(2)), random: random}
				w.b = w.exchanged()
				compared += w.play()
			}
			next, _, err := s.Apply(s.Wait.Seat, s.Choose(s.Wait.Seat, random))
			must(t, err)
			s = next.(*state)
		}
	}
	if compared < 5000 {
		t.Errorf("only %d moves were compared before a reveal", compared)
	}
}

// shape is what Setting a card gives away: its zone, and its Tributes.
func (s *state) shape(c id) string {
	printed := s.print(c)
	return fmt.Sprint(printed.Traits&(cards.Monster|cards.Field), printed.InExtraDeck(), printed.Traits.All(cards.Monster|cards.Ritual), s.rules.tributes(printed.Level))
}

// exchanged deals the other player's hidden cards afresh, and now and then the viewer's Deck.
func (w twins) exchanged() *state {
	p := w.a.fork(0)
	piles := [][]id{pile.Keep(p.held(other(w.viewer), allZones...), func(c id) bool { return !p.sees(w.viewer, c) && p.card(c).Owner != w.viewer })}
	if w.random.IntN(4) == 0 {
		piles = append(piles, p.Sides[w.viewer].Deck)
	}
	for _, hidden := range piles {
		// A card whose effect is under way has been seen.
		hidden = pile.Keep(hidden, func(c id) bool {
			return !slices.ContainsFunc(p.Chain, func(l link) bool { return l.Card.ID == c }) &&
				!slices.ContainsFunc(slices.Concat(p.Ready, p.Pending), func(t trigger) bool { return t.Card.ID == c }) &&
				!slices.ContainsFunc(p.Recent, func(h happening) bool { return h.Card.ID == c })
		})
		for _, c := range hidden {
			d := hidden[w.random.IntN(len(hidden))]
			if p.shape(c) == p.shape(d) || !p.card(c).Down && !p.card(d).Down && p.print(c).InExtraDeck() == p.print(d).InExtraDeck() {
				p.card(c).Print, p.card(d).Print = p.card(d).Print, p.card(c).Print
			}
		}
	}
	return p.state
}

// play returns how many moves the twins took alike.
func (w twins) play() (moves int) {
	for ; w.a.Result == nil && moves < 12; moves++ {
		w.same("the prompt", []any{w.a.Prompt(), w.a.Status(), w.a.Choices(nil)}, []any{w.b.Prompt(), w.b.Status(), w.b.Choices(nil)})
		for range 2 {
			w.typeIn(w.viewer, w.probe())
		}
		seat := w.a.Wait.Seat
		line := w.a.Choose(seat, w.random).String()
		if w.random.IntN(10) == 0 {
			line = ""
		}
		next, alike := w.typeIn(seat, line)
		if !alike {
			return moves
		}
		w = next
	}
	return moves
}

// probe is a line with which the viewer might fish.
func (w twins) probe() string {
	oneOf := func(words ...string) string { return words[w.random.IntN(len(words))] }
	theirs := w.a.decks[other(w.viewer)].Cards
	card := oneOf("om1", "om2", "os1", "os2", "of", "oh1", "oh7", "od1", "d1", "ox1", "oh", "os", theirs[w.random.IntN(len(theirs))].Name)
	return strings.ReplaceAll(oneOf(
		"board", "grave", "options", "hand", "extra", "search", "read _", "attack _", "attack m1 _", "activate h1 on _", "activate s1 _", "summon h1 using _",
		"pick _", "yes _", "special _", "destroy _", "equip _ m1", "stats _ +1", "position _ def", "move _ to field", "negate _", "bounce _", "by _: coin", "by m1: special _",
	), "_", card)
}

// outcome is what the viewer learns from a line.
type outcome struct {
	next   *state
	heard  []any
	events []games.Event
	err    error
}

// input plays a line, or lets the clock run out if it is empty.
func (w twins) input(s *state, seat games.Seat, line string) outcome {
	out := outcome{next: s}
	next := games.State(s)
	if line == "" {
		next, out.events = s.Timeout()
	} else if moves, err := s.Parse(seat, games.Line{Text: line, Marked: true}); err != nil {
		out.err = err
	} else if q, asks := moves[0].(games.Query); asks {
		answer, err := q.Answer(s, seat)
		out.heard, out.err = append(out.heard, answer), err
	} else {
		next, out.events, out.err = s.Apply(seat, moves[0])
	}
	if out.next = next.(*state); out.err != nil && (seat == w.viewer || !refusalOf(out.err).Secret) {
		out.heard = append(out.heard, refusalOf(out.err))
	}
	public, secrets := games.Separate(out.events, len(seats))
	out.heard = append(out.heard, public, secrets[w.viewer])
	return out
}

func (w twins) typeIn(seat games.Seat, line string) (twins, bool) {
	a, b := w.input(w.a, seat, line), w.input(w.b, seat, line)
	if seat != w.viewer && (a.err == nil) != (b.err == nil) {
		// The player has no such move in the twin, so the public moves part here.
		if !refusalOf(b.err).Secret {
			w.t.Fatalf("%q is refused in public for a hidden reason: %v", line, b.err)
		}
		return w, false
	}
	next := w
	if next.a, next.b = a.next, b.next; next.cameToLight() || w.announces(a.events) || w.announces(b.events) {
		return w, false
	}
	w.same(fmt.Sprintf("%q from seat %d", line, seat), a.heard, b.heard)
	return next, true
}

// cameToLight reports whether a card that differs now lies where the viewer may see it.
func (w twins) cameToLight() bool {
	for c := id(1); int(c) < min(len(w.a.Cards), len(w.b.Cards)); c++ {
		if w.a.card(c).Print == w.b.card(c).Print {
			continue
		}
		for _, s := range []*state{w.a, w.b} {
			if s.sees(w.viewer, c) && s.card(c).zone != cards.MainDeck || w.a.card(c).zone != w.b.card(c).zone && s.card(c).Down || s.card(c).Down && w.a.shape(c) != w.b.shape(c) {
				return true
			}
		}
	}
	return false
}

// announces reports whether a rule had cards shown that stay hidden, or shown to be missing.
func (w twins) announces(events []games.Event) bool {
	return slices.ContainsFunc(events, func(e games.Event) bool {
		return slices.Contains([]string{"does.reveal", "does.pay_return", "news.nothing"}, e.Kind()) ||
			e.Kind() == "news.to_hand" && w.a.Wait.Kind == waitChoice
	})
}

func (w twins) same(what string, a, b []any) {
	w.t.Helper()
	if !reflect.DeepEqual(a, b) {
		w.t.Fatalf("for seat %d, hidden cards change %s:\n%+v\n%+v", w.viewer, what, a, b)
	}
}

func TestAnUndoAcrossADrawReshuffles(t *testing.T) {
	d := layImported(t, scene{ann: half{hand: "Scroll", monsters: "Soldier", deck: "Pawn, Scout, Brute, Wall, Knight, Baron"}})
	d.ann("activate Scroll; move m1 to bottom")
	before := d.state
	revert := func(salt int) *state {
		d.events = nil
		d.take(game{}.Revert(before, d.state, salt))
		return d.state
	}

	d.ann("lp +100")
	if again := revert(1); !slices.Equal(again.Sides[ann].Deck, before.Sides[ann].Deck) {
		t.Error("an undo that crossed nothing reshuffled")
	}
	d.hears(games.Spectator, "reshuffled", false)

	d.ann("draw")
	first := revert(2)
	d.hears(games.Spectator, "reshuffled", true)
	d.ann("draw")
	second := revert(3)
	for _, pair := range [][2]*state{{before, first}, {first, second}} {
		if slices.Equal(pair[0].Sides[ann].Deck, pair[1].Sides[ann].Deck) {
			t.Error("a Deck that was seen kept its order")
		}
	}
	if deck := second.Sides[ann].Deck; second.print(deck[len(deck)-1]).Name != "Soldier" {
		t.Error("a card that was put at the bottom moved")
	}
}

func TestAChoiceFromHiddenCardsIsAskedEvenWithOneAnswer(t *testing.T) {
	d := lay(t, scene{ann: half{hand: "Seek", deck: "Pawn", short: true}})
	d.ann("activate Seek")
	d.want("wait: choice ann")
	d.hears(bob, "Pawn", false)
}
