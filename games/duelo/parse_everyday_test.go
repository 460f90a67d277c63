package duelo

import (
	"testing"

	"duelbot/games"
)

func TestEverydayWaysToTypeACommand(t *testing.T) {
	for want, lines := range map[string][]string{
		"[14/15]": {
			"!atacar", "!ataco", "!Ataca!!", "!atk", "!ataque na Ana", "!ataco a @Ana.", "!attack at Ana", "!ataque contra a Ana kkkk",
			"!ataque nela", "!attack the enemy", "!ataque 🔥🔥", "!ataque ⚔️ 👍🏽", "!ataque :D", "!ataque :fire:", "!ataque <:pog:123>", "!ataque…",
			"!ataque, por favor", "!ataque de novo hahaha", "!attack now lol", "!ataque e passo a vez", "!enveneno", "!veneno na Ana", "!veneno nela rsrs",
		},
		"[15/14]": {"!defendo", "!defender", "!defesa em mim", "!defend myself", "!cancelo"},
		"[12/12]": {"!furia em todos", "!fúria na Ana"},
		"[15/15]": {"!dobro", "!duplicar", "!bomba huehue", "!multi xD"},
	} {
		for _, line := range lines {
			newDuel(t, 2).play("Bia> " + line + " => " + want)
		}
	}
}

func TestEverydayWaysToJoinCommands(t *testing.T) {
	for _, line := range []string{
		"!ataque e veneno", "!attack and poison", "!ataco a Ana e depois enveneno", "!ataque, depois um veneno kkk", "!attack & poison",
		"!attack Ana and then !poison", "!ataque x2", "!ataque na Ana 2x", "!ataco e ataco de novo", "!ataque e mais um ataque e fim",
	} {
		newDuel(t, 2).play("Bia> !DUPLO => [15/15]\nAna> !BOMBA => [15/15]\nBia> " + line + " => [13/15]")
	}
}

func TestADoubtfulLineIsNotPlayed(t *testing.T) {
	for code, lines := range map[string][]string{
		"question": {"!ataque?", "!ataque？", "!ataque na Ana?", "!bomba tira quanto?", "!bomba tira quanto", "!ataque 🤔", "!ataco kkk?!", "!fim?", "!ataque e veneno?"},
		"negation": {"!ataque não", "!ataque n", "!attack no", "!attack, no wait", "!ataque na Ana não", "!ataque ❌", "!ataco nada", "!furia (mentira)"},
		"unknown_word": {
			"!ataque depois", "!ataque depois do veneno", "!ataque ou veneno", "!ataque é fraco", "!copia o ataque", "!cancela o escudo",
			"!ataque em todos", "!ataque em mim", "!ataque na", "!ataque no Zed",
		},
		"one_or_two":      {"!dobrar ataque", "!copio furia"},
		"takes_no_target": {"!bomba na Ana", "!veneno na Bia"},
		"too_many":        {"!ataque x3"},
	} {
		for _, line := range lines {
			newDuel(t, 2).play("Bia> !DUPLO => [15/15]\nAna> !BOMBA => [15/15]\nBia> " + line + " => refused " + code)
		}
	}
	newDuel(t, 2).play("Ana> !bomba tira quanto? => refused question")
}

func TestPassingPlaysWhatIsHeldAndNeverAnEmptyTurn(t *testing.T) {
	newDuel(t, 2).play(`
		Bia> !passar => refused no_command
		Bia> !pass my turn => refused no_command
		Bia> !DUPLO => [15/15]
		Ana> !BOMBA => [15/15]
		Bia> !ataco => held
		Bia> passo => talk
		Bia> !passo a vez => [14/15]`)
}

func TestEverydayWordsWithoutThePrefixAreTalk(t *testing.T) {
	for _, line := range []string{"ataco", "defendo", "ataque na Ana", "ataque kkk", "ataque 🔥", "ataque e fim", "ataque x2", "ataque não", "passar"} {
		newDuel(t, 2).play("Bia> " + line + " => talk")
	}
}

func TestEverydayTargetsAtALargerTable(t *testing.T) {
	for line, want := range map[string]string{
		"!ataque no Cid de Bivar": "[15/15/14/15]", "!ataco o Bivar": "[15/15/14/15]", "!ataque na Fernanda": "[14/15/15/15]",
		"!ataque O Defensor": "[15/15/15/14]", "!ataque kkk": "[15/15/15/14]", "!ataque no Lima": "refused unknown_word",
		"!ataque nele": "refused target_needed", "!veneno no Cid": "refused takes_no_target",
	} {
		d := newDuel(t, 4)
		d.players = []games.Player{{Short: "Fer", Name: "Fernanda Lima"}, {Short: "Bia", Name: "Bia Lima"}, testPlayers[2], {Short: "kkk", Name: "O Defensor"}}
		d.play("Bia> " + line + " => " + want)
	}
}
