package duelo

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"duelbot/games"
	"duelbot/games/gametest"
)

func TestEveryGamesChecks(t *testing.T) { gametest.Run(t, New(), gametest.FromMenu) }

// The example duel of Rodrigo Franco's draft, with Ana as BoS and Bia as DAT.
func TestTheAuthorsExampleUnderBothPresets(t *testing.T) {
	turns := []struct{ line, exemplo, texto string }{
		{"Bia> ATAQUE [-1 Ana] [14/15]", "[14/15]", "[14/15]"},
		{"Ana> DEFESA [13/15]", "[13/15]", "[13/15]"},
		{"Bia> CANCELA [Ana 2 def*] [13/14]", "[13/14]", "[13/13]"},
		{"Ana> FURIA [-3 Bia -3 Ana] [10/11]", "[10/11]", "[10/10]"},
		{"Bia> BOMBA [10/11]", "[10/11]", "[10/10]"},
		{"Ana> DUPLO [10/11]", "[10/11]", "[10/10]"},
		{"Bia> FURIA +1 [-4 Ana -4 Bia] [6/7]", "[6/7]", "[6/6]"},
		{"Ana> COPIA (duplo, furia) ATAQUE [3/4]", "[3/4]", "[3/2]"},
		{"Bia> ATAQUE [1 Ana] [2/4]", "[2/4]", "[2/2]"},
		{"Ana> FURIA [-3 Bia] ATAQUE [-1 Bia] [0/0]", "[0/0] Ana wins", "[0/0] Ana wins"},
	}
	exemplo, texto := newDuel(t, 2), newDuel(t, 2, "rules=texto")
	for _, turn := range turns {
		texto.play(turn.line + " => " + turn.texto)
		if exemplo.play(turn.line + " => " + turn.exemplo).lastTurn().WrongClaim {
			t.Errorf("%s: the author's totals were called wrong", turn.line)
		}
	}
}

func TestASettingRefinesItsPresetInAnyOrder(t *testing.T) {
	for _, settings := range [][]string{{"rules=texto", "cancel_cost=4"}, {"cancel_cost=4", "rules=texto"}} {
		if r := rulesWith(t, settings...).(*rules); r.cancelCost != 4 || r.copyEndsTurn {
			t.Errorf("%v gave %+v", settings, r.preset)
		}
	}
}

func TestD1AMageHasANameAnAbbreviationAndASchool(t *testing.T) {
	for text, want := range map[string]games.Character{
		"Bolts of Samhain (BoS)":        {Name: "Bolts of Samhain", Short: "BoS"},
		"Datura":                        {Name: "Datura"},
		"Lother( Lo ) Fogo Azul":        {Name: "Lother", Short: "Lo", School: "Fogo Azul"},
		"Inês (Inê), escola: Ilusão":    {Name: "Inês", Short: "Inê", School: "Ilusão"},
		strings.Repeat("é", 32) + "(E)": {Name: strings.Repeat("é", 32), Short: "E"},
	} {
		if got, err := (game{}).ParseCharacter(text); err != nil || got != want {
			t.Errorf("ParseCharacter(%q) = %+v, %v; want %+v", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"(BoS)":                 "name",
		"!op me":                "name",
		"Ana [15/0]":            "name",
		"Ana ［15/0］":            "name",
		"Ana (A) [1/2]":         "name",
		strings.Repeat("a", 33): "name_length",
		"Ana ()":                "abbreviation",
		"Ana (1A)":              "abbreviation",
		"Ana (A B)":             "abbreviation",
		"Ana (Seven77)":         "abbreviation",
		"Ana (A":                "abbreviation",
	} {
		_, err := game{}.ParseCharacter(text)
		if refusal, _ := errors.AsType[games.Refusal](err); refusal.ID != "duelo.refused."+want {
			t.Errorf("ParseCharacter(%q) = %v, want the refusal %s", text, err, want)
		}
	}
}

func TestD2RankedDuelsStartFromPermanentLifeAndFriendlyOnesFromTheSetting(t *testing.T) {
	r := rulesWith(t, "life=20")
	if entry := r.(games.Staked).EntryPoints(); entry != 15 {
		t.Errorf("a mage enters with %d PV", entry)
	}
	ranked := opening(r, games.Setup{Seats: 2, Points: map[games.Seat]int{0: 17, 1: 9}}).(state).board.score()
	friendly := opening(r, games.Setup{Seats: 2}).(state).board.score()
	if !slices.Equal(ranked, games.Score{17, 9}) || !slices.Equal(friendly, games.Score{20, 20}) {
		t.Errorf("ranked starts at %v and friendly at %v", ranked, friendly)
	}
}

func TestD3SeatTwoMovesFirstAndTheDeadAreSkipped(t *testing.T) {
	newDuel(t, 3, "life=2").play(`
		Ana> !BOMBA => refused not_your_turn
		Bia> !ATAQUE Cid => [2/2/1]
		Cid> !BOMBA => [2/2/1]
		Ana> !ATAQUE Cid => [2/2/0]
		Bia> !BOMBA => [2/2/0]
		Cid> !BOMBA => refused out
		Ana> !ATAQUE => [2/1/0]`)
}

func TestD4OnlyAClearMoveAcceptsAChallenge(t *testing.T) {
	opening := opening(New().Rules(), games.Setup{Seats: 2})
	for text, accepts := range map[string]bool{
		"!ataque": true, "ataque [14/15]": true, "ataque [-1 Ana]": true, "furia [ -3]": true,
		"ataque": false, "ataque Ana": false, "ataque furia": false, "[14/15]": false,
	} {
		bare, marked := strings.CutPrefix(text, "!")
		_, err := opening.Parse(1, games.Line{Text: bare, Marked: marked, Prefix: "!", Accepting: true, Players: testPlayers[:2]})
		if accepts && err != nil || !accepts && !errors.Is(err, games.ErrTalk) {
			t.Errorf("%q: %v, want accepting to be %v", text, err, accepts)
		}
	}
	newDuel(t, 8).play(`Bia> !VENENO => [14/15/14/14/14/14/14/14]`)
}

func TestD5DeathsAreCheckedOnlyAfterTheLastCommand(t *testing.T) {
	newDuel(t, 2, "life=4").play(`
		Bia> !DUPLO => [4/4]
		Ana> !ATAQUE => [4/3]
		Bia> !FURIA ATAQUE => [0/0] Bia wins`)
	newDuel(t, 2, "life=4").play(`
		Bia> !DUPLO => [4/4]
		Ana> !ATAQUE => [4/3]
		Bia> !FURIA DEFESA => [1/0] Ana wins`)
}

func TestD5ACostCanKill(t *testing.T) {
	newDuel(t, 2, "life=3").play(`
		Bia> !ATAQUE => [2/3]
		Ana> !BOMBA => [2/3]
		Bia> !ATAQUE => [1/3]
		Ana> !DEFESA => [0/3] Bia wins`)
}

func TestD5AShortLineIsHeldUntilTheTurnIsComplete(t *testing.T) {
	for ending, want := range map[string]string{
		"Bia> !ATAQUE":       "[11/12]",
		"Bia> ataque":        "[11/12]",
		"Bia> !FIM":          "[12/12]",
		"Bia> done":          "[12/12]",
		"Bia> [12/12]":       "[12/12]",
		"clock> rings":       "[12/12]",
		"Bia> !ATAQUE BOMBA": "refused too_many_held",
		"Ana> !ATAQUE":       "refused not_your_turn",
	} {
		d := newDuel(t, 2).play(`
			Bia> !DUPLO => [15/15]
			Ana> !DUPLO => [15/15]`)
		waiting := d.state.Prompt().Number
		if d.play(`Bia> !FURIA => held`); d.position() != "[15/15]" || d.state.Prompt().Number != waiting {
			t.Fatal("holding a command played it, or restarted the clock")
		}
		d.play(ending + " => " + want)
	}
	newDuel(t, 2).play(`
		Bia> !DUPLO => [15/15]
		Ana> !ATAQUE => [15/14]
		Bia> !COPIA => [14/14]`)
	newDuel(t, 2, "rules=texto").play(`
		Bia> !DUPLO => [15/15]
		Ana> !ATAQUE => [15/14]
		Bia> !COPIA => held`)
}

func TestD5HeldCommandsGoWithTheirTarget(t *testing.T) {
	newDuel(t, 4).play(`
		Bia> !DUPLO => [15/15/15/15]
		Cid> !BOMBA => [15/15/15/15]
		Dan> !BOMBA => [15/15/15/15]
		Ana> !BOMBA => [15/15/15/15]
		Bia> !ATAQUE Cid => held
		Cid> resigns => [15/15/0/15]
		Bia> !ATAQUE Ana ATAQUE Dan => [14/15/0/14]`)
}

func TestD6AnEmptySeatShowsLife(t *testing.T) {
	got := rulesWith(t, "life=12").Preview(games.Setup{Seats: 3, Points: map[games.Seat]int{0: 17}})
	if !slices.Equal(got.(games.Score), games.Score{17, 12, 12}) {
		t.Errorf("the opening shows %v", got)
	}
}

func TestD7TheLastMageAliveWinsOrElseTheMover(t *testing.T) {
	newDuel(t, 2, "life=1").play(`
		Bia> !ATAQUE => [0/1] Bia wins
		Ana> !ATAQUE => refused over`)
	newDuel(t, 2).play(`
		Bia> !FURIA => [12/12]
		Ana> !FURIA => [9/9]
		Bia> !FURIA => [6/6]
		Ana> !FURIA => [3/3]
		Bia> !FURIA => [0/0] Bia wins`)
}

func TestD8TheWinnerTakesOnePVFromEachLoserAboveTheMinimum(t *testing.T) {
	if got := rulesWith(t).(games.Staked).Stakes(1, []int{15, 5, 6, 5, 4}); !slices.Equal(got, []int{-1, 2, -1, 0, 0}) {
		t.Errorf("stakes are %v", got)
	}
}

func TestD8LeavingPutsAMageOutOnceEveryoneHasMoved(t *testing.T) {
	for _, leaves := range []string{"Ana> resigns", "Bia> resigns", "clock> rings"} {
		newDuel(t, 2).play("Bia> !ATAQUE => [14/15]\n" + leaves + " => [14/15] called_off")
	}
	newDuel(t, 4).play(`
		Bia> !BOMBA => [15/15/15/15]
		Cid> !BOMBA => [15/15/15/15]
		Dan> !BOMBA => [15/15/15/15]
		Ana> !BOMBA => [15/15/15/15]
		Dan> resigns => [15/15/15/0]
		Dan> resigns => refused out
		clock> rings => [15/0/15/0]
		Cid> !ATAQUE => [13/0/15/0]
		Cid> resigns => [13/0/0/0] Ana wins`)
}

func TestD8AMageWhoDiedBeforeMovingIsNotWaitedFor(t *testing.T) {
	newDuel(t, 3, "life=1").play(`
		Bia> !ATAQUE Cid => [1/1/0]
		Ana> !BOMBA => [1/1/0]
		Bia> resigns => [1/0/0] Ana wins`)
}

func TestD9ADuelUndecidedAtTheTurnLimitIsADraw(t *testing.T) {
	d := newDuel(t, 2)
	for range 99 {
		d.play("Bia> !MULTI => [15/15]\nAna> !MULTI => [15/15]")
	}
	d.play("Bia> !MULTI => [15/15]\nAna> !MULTI => [15/15] draw")
	newDuel(t, 2, "max_turns=1", "life=1").play(`Bia> !ATAQUE => [0/1] Bia wins`)
}

func TestADamagedSnapshotIsAnError(t *testing.T) {
	for _, data := range []string{``, `{"v":2}`, `{"v":1}`, `{"v":1,"start":[1,1],"board":{"mover":2,"mages":[{},{}]}}`} {
		if _, err := New().Rules().Restore(games.Setup{}, []byte(data)); err == nil {
			t.Errorf("%q was restored", data)
		}
	}
}
