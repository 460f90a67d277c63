package duelo

import (
	"errors"
	"testing"

	"duelbot/games"
)

func TestEveryWayOfTypingAMove(t *testing.T) {
	for _, typed := range []string{
		"!FURIA ATAQUE", "!furia !ataque", "fúria ataque", "FÚRIA, Ataque", "!fury attack", "!FURIA!ATAQUE",
		"!FURIA + ATAQUE!", "furia !ataque", "!ＦＵＲＩＡ ！ＡＴＡＱＵＥ", "!fu\u0301ria ataque ana", "!furia ataque @Ana",
		"FURIA [ -3] ATAQUE [ -1 inimigo]", "FURIA[-3 Ana -3 Bia]ATAQUE[1 Ana][ 11 / 12 ]", "furia +1 ataque+2",
		"!FURIA [def 1 Ana] ATAQUE [-1 Bia]", "furia [12/12] ataque [11/12]", "!furia ataque fim",
	} {
		d := newDuel(t, 2).play("Bia> !DUPLO => [15/15]\nAna> !BOMBA => [15/15]\nBia> " + typed + " => [11/12]")
		if d.lastTurn().WrongClaim {
			t.Errorf("%q: a right claim was called wrong", typed)
		}
	}
}

func TestEverySpellHasItsEnglishName(t *testing.T) {
	for english, want := range map[string]spell{
		"attack": attack, "fury": fury, "poison": poison, "defend": defend, "double": double,
		"bomb": bomb, "multi": multi, "cancel": cancel, "copy": mimic,
	} {
		if got, _ := spellNamed(english); got != want {
			t.Errorf("%s is %q, want %s", english, got, want)
		}
	}
}

func TestTalkIsNoMove(t *testing.T) {
	newDuel(t, 2).play(`
		Ana> ataque => talk
		Bia> que ataque bonito => talk
		Bia> ataque bonito => talk
		Bia> ataque? => talk
		Bia> fúria! => talk
		Bia> ataque [risos] => talk
		Bia> furia Ana => talk
		Bia> Ana => talk
		Bia> +1 => talk
		Bia> [14/15] => talk
		Bia> , => talk
		Bia> ataque => [14/15]`)
}

func TestAWrongClaimIsNotedAndTheMoveStands(t *testing.T) {
	for _, claim := range []string{"[15/14]", "[14/15/15]", "[99999999999999999999/15]"} {
		if !newDuel(t, 2).play("Bia> ATAQUE [-5 Bia] " + claim + " => [14/15]").lastTurn().WrongClaim {
			t.Errorf("%s passed for right", claim)
		}
	}
	if newDuel(t, 2, "life=2").play("Bia> FURIA [-1/-1] => [0/0] Bia wins").lastTurn().WrongClaim {
		t.Error("totals below 0 were called wrong")
	}
}

func TestATargetGoesByAbbreviationNameOrNick(t *testing.T) {
	for _, target := range []string{"cid", "CÍD", "Cid de Bivar", "cid[m]", "@cid[m]", "[-1 Cid de Bivar]", "[Cid]", "[-1 Bia -1 Cid]"} {
		newDuel(t, 3).play("Bia> !ATAQUE " + target + " => [15/15/14]")
	}
}

func TestNoNameCanHijackAnotherPlayersLine(t *testing.T) {
	d := newDuel(t, 4)
	d.players = []games.Player{
		{Short: "Ana", Name: "Gêmea", Nick: "1"},
		{Short: "Bia", Name: "Bia"},
		{Short: "Cid", Name: "Gêmea", Nick: "Ana"},
		{Short: "Dan", Name: "Ana ataque", Nick: "furia"},
	}
	d.play(`
		Bia> !ATAQUE gêmea => refused same_name
		Bia> !DUPLO => [15/15/15/15]
		Cid> !ATAQUE [-1 Bia] => [15/14/15/15]
		Dan> !FURIA => [12/11/12/12]
		Ana> !BOMBA => [12/11/12/12]
		Bia> !ATAQUE Ana ATAQUE Ana => [10/11/12/12]`)
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"COPIA (duplo, furia) ATAQUE [3/4]", "ataque cid[m] [-1 Cid] +1", "furia [", "copia((", "+ + +", "@"} {
		f.Add(seed)
	}
	ready, _, _ := typeLine(opening(New().Rules(), games.Setup{Seats: 3}), 1, "!DUPLO", testPlayers[:3])
	f.Fuzz(func(t *testing.T, text string) {
		for _, line := range []string{text, "!" + text} {
			_, _, err := typeLine(ready, 2, line, testPlayers[:3])
			if _, refused := errors.AsType[games.Refusal](err); err != nil && !refused && !errors.Is(err, games.ErrTalk) {
				t.Errorf("%q: %v", line, err)
			}
		}
	})
}

func TestTheLongestNameIsTheTarget(t *testing.T) {
	for target, want := range map[string]string{
		"Dark": "[14/15/15/15]", "Dark_Elf": "[14/15/15/15]", "[-1 Dark_Lord]": "[15/15/14/15]", "dark_lord": "[15/15/14/15]",
		"Dark2": "[15/15/14/15]", "Dark Moon": "[15/15/15/14]", "Dark|away": "[15/15/15/14]",
	} {
		d := newDuel(t, 4)
		d.players = []games.Player{
			{Short: "Dark", Nick: "Dark_Elf"}, {Short: "Bia"}, {Short: "Dark2", Nick: "Dark_Lord"}, {Short: "DM", Name: "Dark Moon", Nick: "Dark|away"},
		}
		d.play("Bia> !ATAQUE " + target + " => " + want)
	}
}
