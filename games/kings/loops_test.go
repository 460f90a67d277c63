package kings

import (
	"math/rand/v2"
	"strings"
	"testing"

	"duelbot/games"
)

const comesBack = "OUT: put a unit from your discard pile onto the field"

var loopingCards = invented{
	unitCard("Moth", "N1", "sword 1/1", "IN: destroy this unit", comesBack),
	// Each time round, a Gnat asks for three targets.
	unitCard("Gnat", "N1", "sword 1/1", "IN: "+strings.Repeat("one unit gets power +1; ", 3)+"destroy this unit", comesBack),
	// Each death of a Hydra brings back two.
	unitCard("Hydra", "N1", "sword 1/1", "IN: destroy all your units", comesBack, comesBack),
	unitCard("Drummer", "N1", "sword 1/1", "IN: "+strings.Repeat("all units get power +1; ", 7)+"destroy this unit", comesBack),
	unitCard("Ember", "N1", "sword 1/1", "IN: star 1 to the enemy castle; destroy this unit", comesBack),
	unitCard("Ox", "N1", "sword 0/9"),
	unitCard("Flail", "N1", "sword 1/9", "Attacks 99"),
	fieldCard("Parapet", "N1", "your castle has Armor 9"),
	fieldCard("Blight", "N1", "your units have life -1"),
	unitCard("Mayfly", "N1", "sword 1/1", comesBack),
	fieldCard("Dusk", "N1", "Turn end: put a unit from your discard pile onto the field"),
	fieldCard("Dawn", "N1", "Turn start: put a unit from your discard pile onto the field"),
	fieldCard("Treadmill", "N1", "N0: all your units get power +1"),
	counterCard("Snare", "N1", "When an enemy unit attacks: destroy that unit"),
}

// wantBounded checks the last input's events, and how often they announce a loop.
func (d *table) wantBounded(loops int) {
	d.t.Helper()
	if len(d.match.Events) > games.MaxEvents {
		d.t.Errorf("one input gave %d events", len(d.match.Events))
	}
	if got := strings.Count(d.heard(games.Spectator), "news.loop"); got != loops {
		d.t.Errorf("%d loops were announced, want %d", got, loops)
	}
}

func TestALoopIsStoppedAndAnnouncedBriefly(t *testing.T) {
	for name, own := range map[string]half{
		"Moth":    {hand: "Moth"},
		"Hydra":   {hand: "Hydra", discard: "Hydra, Hydra"},
		"Drummer": {hand: "Drummer", units: "Ox, Ox"},
		"Mayfly":  {hand: "Mayfly", magic: "Blight"},
	} {
		t.Run(name, func(t *testing.T) {
			d := lay(t, scene{cards: loopingCards, ann: own, bob: half{units: "Ox, Ox, Ox"}})
			d.ann("play h1")
			d.wantBounded(1)
			d.want("wait: open ann", "turn: 3 ann")
			if public, _ := games.Separate(d.match.Events, len(seats)); len(public) > 12 {
				t.Errorf("the channel is told %d things", len(public))
			}
		})
	}
}

func TestAfterALoopNoTimingAbilityFiresUntilTheNextTurn(t *testing.T) {
	d := lay(t, scene{cards: loopingCards, ann: half{hand: "Moth, Ember"}, bob: half{hand: "Moth"}})
	d.ann("play Moth", "play Ember")
	d.wantBounded(0)
	d.want("fired:", "wall: 15/15")
	d.nextTurn(6)
	d.bob("play Moth")
	d.wantBounded(1)
}

func TestALoopThatWinsBeforeItIsStoppedWins(t *testing.T) {
	d := lay(t, scene{cards: loopingCards, ann: half{hand: "Ember"}})
	d.ann("play Ember")
	d.wantBounded(0)
	d.want("result: ann castle")
}

func TestATimeoutMayStartALoopInEachOfTwoTurns(t *testing.T) {
	d := lay(t, scene{cards: loopingCards, ann: half{magic: "Dusk", discard: "Drummer"}, bob: half{magic: "Dawn", discard: "Drummer"}})
	d.match.Take(d.Timeout())
	d.wantBounded(2)
	d.want("turn: 4 bob", "wait: open bob")
	if heard := d.heard(games.Spectator); !strings.Contains(heard, "news.turn") || !strings.Contains(heard, "does.roll") {
		t.Errorf("the new turn is not announced: %s", heard)
	}
}

func askingLoops() map[string]scene {
	return map[string]scene{
		"choices": {cards: loopingCards, ann: half{hand: "Gnat", units: "Ox"}, bob: half{units: "Ox"}},
		"windows": {cards: loopingCards, settings: "counter_mode=ask", ann: half{hand: "Moth"}, bob: half{magic: "Snare"}},
		"both":    {cards: loopingCards, settings: "counter_mode=ask", ann: half{hand: "Gnat", units: "Ox"}, bob: half{units: "Ox", magic: "Snare"}},
	}
}

func TestALoopThroughQuestionsIsStopped(t *testing.T) {
	const finishing = 4 // the ability under way may still ask
	for name, sc := range askingLoops() {
		t.Run(name, func(t *testing.T) {
			d := lay(t, sc)
			d.ann("play h1")
			announced := 0
			for asked := 0; d.Wait.Kind != waitOpen; asked++ {
				if asked > maxQuestions+finishing {
					t.Fatalf("the loop goes on after %d questions", asked)
				}
				d.say(d.Wait.Seat, map[waitKind]string{waitChoice: "pick ou1", waitCounter: "pass"}[d.Wait.Kind])
				announced += strings.Count(d.heard(games.Spectator), "news.loop")
			}
			if announced != 1 {
				t.Errorf("the loop was announced %d times", announced)
			}
		})
	}
}

func TestRepeatedTimeoutsReachTheNextTurn(t *testing.T) {
	for name, sc := range askingLoops() {
		t.Run(name, func(t *testing.T) {
			d := lay(t, sc)
			d.ann("play h1")
			for timeouts := 0; d.Prompt().Turn == 3; timeouts++ {
				if timeouts > maxQuestions+2 {
					t.Fatalf("the turn goes on after %d timeouts", timeouts)
				}
				if d.match.Take(d.Timeout()); len(d.match.Events) > games.MaxEvents {
					t.Fatalf("a timeout gave %d events", len(d.match.Events))
				}
			}
		})
	}
}

func TestRulingsAndResigningWorkInsideALoop(t *testing.T) {
	d := lay(t, askingLoops()["choices"])
	d.ann("play h1")
	for name, input := range map[string]func(games.Seat) (games.State, []games.Event, error){
		"Resign": d.Resign, "Remove": d.Remove,
		"SetLife": func(seat games.Seat) (games.State, []games.Event, error) { return d.SetLife(seat, 0) },
	} {
		next, _, err := input(ann)
		must(t, err)
		if _, over := next.Outcome(); over != (name != "SetLife") || next.(*state).Fired != d.Fired {
			t.Errorf("%s went on with the loop, or ended the duel wrongly", name)
		}
	}
}

func TestAVolleyStopsAtTheBudgetAndCanGoOn(t *testing.T) {
	d := lay(t, scene{cards: loopingCards, ann: half{units: "Flail, Flail, Flail"}, bob: half{magic: "Parapet"}})
	d.ann("attack all")
	d.wantBounded(1)
	d.ann("attack all")
	d.wantBounded(0)
	d.refuse(ann, "attack all", "no_attacker")
}

func TestAFreeAbilityCannotBeUsedForEver(t *testing.T) {
	d := lay(t, scene{cards: loopingCards, ann: half{units: "Ox", magic: "Treadmill"}})
	random := rand.New(rand.NewPCG(1, 2))
	for range maxActions {
		must(t, d.match.Apply(ann, d.Choose(ann, random))) // the computer is as greedy as a player could be
	}
	d.refuse(ann, "activate s1", "action_limit")
	d.want("u1: 50/9")
	d.nextRound()
	d.ann("activate s1")
}

// wideScene has many moves, each of which starts a loop through wide choices.
func wideScene() scene {
	oxen := copiesOf(4, "Ox")
	return scene{
		cards: loopingCards, settings: "unit_slots=5",
		ann: half{hand: copiesOf(40, "Gnat") + ", " + copiesOf(40, "Drummer"), units: oxen, size: 10}, bob: half{units: oxen + ", Ox"},
	}
}

func TestTheComputerThinksWithinItsBudget(t *testing.T) {
	d := lay(t, wideScene())
	c := newComputer(d.state, ann, 1)
	move := c.nextMove()
	if limit := thinkingSteps + 2*games.MaxSteps; *c.steps < thinkingSteps/2 || *c.steps > limit {
		t.Errorf("the computer took %d steps, and may take %d", *c.steps, limit)
	}
	must(t, d.match.Apply(ann, move))
}

func TestOptionsAreListedWithinABudget(t *testing.T) {
	d := lay(t, wideScene())
	legal, steps := d.legalWithin(ann, nil)
	if len(legal) < 80 || steps < listingSteps || steps > listingSteps+2*games.MaxSteps {
		t.Errorf("%d orders were listed in %d steps", len(legal), steps)
	}
}

func TestDuelsOfLoopingDecksEnd(t *testing.T) {
	const list = "1 Regent\n3 Moth\n3 Gnat\n3 Hydra\n3 Drummer\n3 Mayfly\n2 Blight\n2 Dusk\n2 Dawn\n2 Treadmill\n3 Snare\n3 Ox"
	for seed := range byte(4) {
		mode := []string{"auto", "ask"}[seed%2]
		d := startMatch(t, testRules(t, "casual=true turn_cap=5 counter_mode="+mode, loopingCards...), seed, list, list)
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		for inputs := 0; d.Result == nil; inputs++ {
			if d.match.Events = nil; random.IntN(8) == 0 {
				d.match.Take(d.Timeout())
			} else {
				seat := d.awaited()[0]
				must(t, d.match.Apply(seat, d.anyMove(seat, random)))
			}
			if len(d.match.Events) > games.MaxEvents || inputs > 2000 {
				t.Fatalf("seed %d: input %d gave %d events", seed, inputs, len(d.match.Events))
			}
		}
	}
}
