package duelo

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"duelbot/games"
)

func TestD10AtaqueHitsOneOpponentWhoIsNamedAmongSeveral(t *testing.T) {
	newDuel(t, 3).play(`
		Bia> !ATAQUE => refused target_needed
		Bia> !ATAQUE Bia => refused bad_target
		Bia> !ATAQUE [-1 Ana -1 Cid] => refused target_needed
		Bia> !ATAQUE [def 1 Ana] => refused target_needed
		Bia> !ATAQUE Cid => [15/15/14]
		Cid> !DEFESA => [15/15/13]
		Ana> !VENENO => [15/14/13]
		Bia> !FURIA => [12/11/13]
		Cid> !FURIA => [9/8/10]
		Ana> !MULTI => [9/8/10]
		Bia> !ATAQUE [-1 Ana] => [8/8/10]
		Cid> !BOMBA => [8/8/10]
		Ana> !ATAQUE => [7/7/9]`)
	newDuel(t, 4, "life=1").play(`
		Bia> !ATAQUE Ana => [0/1/1/1]
		Cid> !ATAQUE Ana => refused bad_target
		Cid> !ATAQUE [-1 Ana] => refused bad_target`)
}

func TestD11FuriaHitsEveryone(t *testing.T) {
	newDuel(t, 2).play(`
		Bia> !BOMBA => [15/15]
		Ana> !FURIA => [12/12]
		Bia> !FURIA => [8/8]`)
}

func TestD12PoisonGrowsAndNeverResets(t *testing.T) {
	newDuel(t, 2).play(`
		Bia> !VENENO => [14/15]
		Ana> !VENENO => [13/14]
		Bia> !VENENO => [11/12]
		Ana> !CANCELA => [10/12]
		Bia> !VENENO => [7/9]
		Ana> !BOMBA => [7/9]
		Bia> !MULTI => [7/9]
		Ana> !VENENO => [2/4]`)
}

func TestD13AShieldCoversTheOpponentsTurnThenTheCasters(t *testing.T) {
	newDuel(t, 2).play(`
		Bia> !DEFESA => [15/14]
		Ana> !FURIA => [12/14]
		Bia> !FURIA => [9/14]
		Ana> !ATAQUE => [9/13]`)
	newDuel(t, 2, "shield_turns=1").play(`
		Bia> !DEFESA => [15/14]
		Ana> !FURIA => [12/14]
		Bia> !FURIA => [9/11]`)
}

func TestD13AShieldIsUpAtOnceAndBombaLengthensIt(t *testing.T) {
	newDuel(t, 2).play(`
		Bia> !DUPLO => [15/15]
		Ana> !BOMBA => [15/15]
		Bia> !DEFESA FURIA => [12/14]
		Ana> !DEFESA => [11/14]
		Bia> !FURIA => [11/14]
		Ana> !FURIA => [11/11]
		Bia> !FURIA => [11/8]
		Ana> !ATAQUE => [11/7]
		Bia> !FURIA => [8/4]`)
}

func TestD13TheLongerShieldStandsAndBlocksNoCost(t *testing.T) {
	d := newDuel(t, 2).play(`
		Bia> !DUPLO => [15/15]
		Ana> !MULTI => [15/15]
		Bia> !BOMBA BOMBA => [15/15]
		Ana> !MULTI => [15/15]
		Bia> !BOMBA => [15/15]
		Ana> !MULTI => [15/15]
		Bia> !DEFESA => [15/14]
		Ana> !MULTI => [15/14]
		Bia> !DEFESA => [15/13]`)
	if left := d.board().Mages[1].Shield; left != 3 {
		t.Errorf("the shield has %d turns left, want the 3 of the first", left)
	}
}

func TestD14DuploAddsUpAndUnusedCommandsAreLost(t *testing.T) {
	newDuel(t, 2).play(`
		Bia> !DUPLO => [15/15]
		Ana> !ATAQUE => [15/14]
		Bia> !DUPLO DUPLO => [15/14]
		Ana> !ATAQUE => [15/13]
		Bia> !ATAQUE ATAQUE ATAQUE ATAQUE => refused too_many
		Bia> !ATAQUE ATAQUE ATAQUE => [12/13]
		Ana> !DUPLO => [12/13]
		Bia> !BOMBA => [12/13]
		Ana> !ATAQUE FIM => [12/12]
		Bia> !DUPLO => [12/12]
		Ana> !ATAQUE ATAQUE => refused too_many
		Ana> !ATAQUE => [12/11]
		Bia> !ATAQUE ATAQUE ATAQUE => [9/11]`)
}

func TestD14ATurnHasTenCommandsAtMost(t *testing.T) {
	d := newDuel(t, 2)
	for range 12 {
		d.play("Bia> !BOMBA => [15/15]\nAna> !MULTI => [15/15]")
	}
	d.play("Bia> !DUPLO => [15/15]\nAna> !MULTI => [15/15]")
	d.play("Bia> !" + strings.Repeat("ATAQUE ", 11) + "=> refused too_many")
	d.play("Bia> !" + strings.Repeat("ATAQUE ", 10) + "=> [5/15]")
}

func TestD15BombaAddsUp(t *testing.T) {
	newDuel(t, 2).play(`
		Bia> !BOMBA => [15/15]
		Ana> !ATAQUE => [15/14]
		Bia> !BOMBA => [15/14]
		Ana> !ATAQUE => [15/13]
		Bia> !ATAQUE => [12/13]`)
}

func TestD16MultiSharesTheNextCommand(t *testing.T) {
	newDuel(t, 2).play(`
		Bia> !MULTI => [15/15]
		Ana> !ATAQUE => [15/14]
		Bia> !DEFESA => [15/13]
		Ana> !FURIA => [15/13]
		Bia> !FURIA => [15/13]
		Ana> !FURIA => [12/10]`)
	newDuel(t, 2).play(`
		Bia> !MULTI => [15/15]
		Ana> !MULTI => [15/15]
		Bia> !VENENO => [14/14]
		Ana> !DUPLO => [14/14]
		Bia> !MULTI FURIA => [11/11]
		Ana> !MULTI MULTI => [11/11]
		Bia> !ATAQUE => [10/11]
		Ana> !ATAQUE => [9/10]
		Bia> !BOMBA => [9/10]
		Ana> !ATAQUE => [9/9]`)
}

func TestD17CancelaClearsEveryEffectAndTheHistory(t *testing.T) {
	newDuel(t, 2).play(`
		Bia> !DUPLO => [15/15]
		Ana> !DEFESA => [14/15]
		Bia> !CANCELA ATAQUE => [13/14]
		Ana> !CANCELA => [12/14]
		Bia> !COPIA => refused nothing_to_copy
		Bia> !ATAQUE => [11/14]
		Ana> !COPIA => [11/13]`)

	d := newDuel(t, 3, "cancel_cost=2").play(`
		Bia> !DUPLO => [15/15/15]
		Cid> !BOMBA => [15/15/15]
		Ana> !MULTI => [15/15/15]
		Bia> !DUPLO DEFESA => [15/14/15]
		Cid> !CANCELA => [15/14/13]`)
	for seat, m := range d.board().Mages {
		if effects := m.effects(); len(effects) > 0 {
			t.Errorf("seat %d still has %v", seat, effects)
		}
	}
}

func TestD18CopiaRunsTheLastTwoCommandsAsTheCastersOwn(t *testing.T) {
	newDuel(t, 2).play(`
		Bia> !BOMBA => [15/15]
		Ana> !DEFESA => [14/15]
		Bia> !FURIA => [14/11]
		Ana> !COPIA => [13/8]`)
	newDuel(t, 2).play(`
		Bia> !FURIA => [12/12]
		Ana> !DEFESA => [11/12]
		Bia> !COPIA => [11/8]`)
}

func TestD19ModifiersStackAndAreSpentTogether(t *testing.T) {
	newDuel(t, 2).play(`
		Bia> !BOMBA => [15/15]
		Ana> !BOMBA => [15/15]
		Bia> !MULTI => [15/15]
		Ana> !BOMBA => [15/15]
		Bia> !ATAQUE => [13/13]
		Ana> !ATAQUE => [13/10]
		Bia> !ATAQUE => [12/10]`)
	newDuel(t, 2).play(`
		Bia> !BOMBA => [15/15]
		Ana> !BOMBA => [15/15]
		Bia> !COPIA => [15/15]
		Ana> !MULTI => [15/15]
		Bia> !ATAQUE => [11/15]`)
}

func TestD20TheHistoryHoldsWhatRanButNeverCopia(t *testing.T) {
	newDuel(t, 2).play(`
		Bia> !COPIA => refused nothing_to_copy
		Bia> !BOMBA => [15/15]
		Ana> !FURIA => [12/12]
		Bia> !COPIA => [7/7]
		Ana> !COPIA => [3/3]`)
	newDuel(t, 2).play(`
		Bia> !DUPLO => [15/15]
		Ana> !ATAQUE => [15/14]
		Bia> !FURIA COPIA(ataque, furia) => [8/8]`)
}

func TestD21CopiaMayNameItsCommandsAndATarget(t *testing.T) {
	for _, named := range []string{"(duplo, furia)", " (FÚRIA,double)", "(!duplo !furia)", "()", "(duplo e furia)", "(DUPLO, FURIA +1)"} {
		newDuel(t, 2).play("Bia> !DUPLO => [15/15]\nAna> !FURIA => [12/12]\nBia> !COPIA" + named + " => [9/9]")
	}
	d := newDuel(t, 3).play(`
		Bia> !ATAQUE Cid => [15/15/14]
		Cid> !BOMBA => [15/15/14]
		Ana> !COPIA => refused target_needed
		Ana> !COPIA(ataque) Bia => refused wrong_copy
		Ana> !COPIA(furia, bomba) Bia => refused wrong_copy`)
	if got := d.refusal.Args["Spells"]; !reflect.DeepEqual(got, games.List{games.Text(attack), games.Text(bomb)}) {
		t.Errorf("the refusal names %v", got)
	}
	d.play(`Ana> !COPIA(bomba, ataque) Bia => [15/14/14]`)
}

func TestD22AShieldShowsOnTheTurnsItCovers(t *testing.T) {
	d := newDuel(t, 2)
	for _, turn := range []struct {
		line string
		want []shield
	}{
		{"Bia> !DEFESA => [15/14]", nil},
		{"Ana> !BOMBA => [15/14]", []shield{{Seat: 1, Turns: 2}}},
		{"Bia> !BOMBA => [15/14]", []shield{{Seat: 1, Turns: 1}}},
		{"Ana> !DEFESA => [14/14]", nil},
		{"Bia> !CANCELA => [14/13]", nil},
	} {
		if got := d.play(turn.line).lastTurn().Shields; !slices.Equal(got, turn.want) {
			t.Errorf("%s shows %v, want %v", turn.line, got, turn.want)
		}
	}
	if got := d.lastTurn().Casts[0].Cancelled; !slices.Equal(got, []shield{{Seat: 0, Turns: 3}}) {
		t.Errorf("CANCELA shows %v", got)
	}
}

func TestD23ABadTurnIsRefusedWhole(t *testing.T) {
	newDuel(t, 2).play(`
		Bia> !ATAQUE ATAQUE => refused too_many
		Bia> !FIM => refused no_command
		Bia> !DUPLO => [15/15]
		Ana> !COPIA ATAQUE => refused too_many
		Ana> !BOMBA => [15/15]
		Bia> !FURIA RAIO => refused unknown_word
		Bia> !FURIA ATAQUE Zed => refused unknown_word
		Bia> !FURIA ATAQUE Bia => refused bad_target
		Bia> !FURIA Ana => refused takes_no_target
		Bia> !ATAQUE Ana Bia => refused one_target
		Bia> !FURIA FIM ATAQUE => refused after_done
		Bia> !FURIA [12/12 => refused unknown_word
		Bia> !FURIA (duplo) => refused unknown_word
		Bia> !FURIA ATAQUE => [11/12]`)
}
