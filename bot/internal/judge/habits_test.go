package judge_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duelbot/bot/internal/judge"
	"duelbot/games"
)

func pick[T any](random *rand.Rand, from []T) T { return from[random.IntN(len(from))] }

func drawRandom(t *rapid.T) *rand.Rand {
	return rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
}

// fill replaces each {a|b} in a template with one of its choices, and each # with a score.
func fill(random *rand.Rand, template string) string {
	for {
		end := strings.Index(template, "}")
		if end < 0 {
			break
		}
		start := strings.LastIndex(template[:end], "{")
		template = template[:start] + pick(random, strings.Split(template[start+1:end], "|")) + template[end+1:]
	}
	highest := pick(random, []int{3, 4, 5, 14, 17})
	for strings.Contains(template, "#") {
		template = strings.Replace(template, "#", fmt.Sprint(random.IntN(highest)), 1)
	}
	return strings.Join(strings.Fields(template), " ")
}

// sportsTalk is what a channel says on a match day.
var sportsTalk = []string{
	"{o|esse|nosso|} {ataque|defesa} do {Flamengo|Palmeiras|Vasco|Grêmio} {tá|é} {horrível|uma bomba|bom demais}, #{x| a |-}#",
	"FURIA {#x#|# x #|#-#|# a #|#/#} {NAVI|Liquid|MIBR|LOUD|}",
	"{FURIA|furia|Fúria} {ganhou|perdeu|fechou|abriu|virou} {de|por|} #x# {na Mirage|no Inferno|ontem|}",
	"{vamo|VAMO|bora|go} FURIA{|!!!| 🔥} {#x#|}",
	"{que|baita|linda} {defesa|ataque|bomba} {do goleiro|do Cássio|do meio da rua|} {#x#|}",
	"{ataque|defesa|FURIA|bomba}{|!|!!!|?| kkkk}",
	"{ataque|defesa|FURIA} #{x|-|/}#",
	"#x# {no ataque|na defesa|pra FURIA|e a defesa dormindo|}",
	"{plantou|defusou|olha} a bomba, #{x|-}#",
	"{ataque|defesa} # {defesa|ataque} #",
	"{cancela|copia} {o jogo|a tática|isso aí} {dia #/#|às #:30|}",
	"{duplo|multi} kill {do KSCERATO|do yuurih|} {#/#|[#/#]|(#-#)|}",
	"{desisto|eu desisto} {desse time|de torcer|}",
	"{sem|com essa} defesa {não dá|vai ser #x#}",
	"{alguém viu o jogo?|bom dia|kkkkk|juiz ladrão|que veneno essa torcida|placar: #x#|[#/#]}",
}

func TestTalkIsNeverADuel(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		random := drawRandom(t)
		// Two people who keep to a few kinds of line look most like a duel.
		nicks := tableNicks[:rapid.IntRange(2, 4).Draw(t, "people")]
		kinds := rapid.SliceOfN(rapid.SampledFrom(sportsTalk), 3, 15).Draw(t, "kinds")
		var log strings.Builder
		for range 300 {
			fmt.Fprintf(&log, "%s> %s\n", pick(random, nicks), fill(random, pick(random, kinds)))
		}
		if reports := judgeLog(t, log.String(), judge.Options{}); len(reports) > 0 {
			from := reports[0].Line - 1
			t.Fatalf("%s\n%s", gist(reports), strings.Join(strings.Split(log.String(), "\n")[from:min(from+20, 300)], "\n"))
		}
	})
}

var (
	// In these, S0 and S1 are the totals by seat, ME and YOU by who writes, and N0, N1 and FOE are nicks.
	totalsHabits = []string{
		"[S0/S1]", "S0xS1", "S0 x S1", "PV S0/S1", "[PV S0/S1]", "S0-S1", "S0 a S1", "(S0|S1)", "[S0xS1]", "(S0, S1)", "- S0/S1", "=> S0:S1",
		"eu ME vc YOU", "N0 S0 N1 S1", "N1: S1, N0: S0", "[ME/YOU]", "MExYOU", "[S1/S0]", "\nS0/S1", "\n[S0/S1]", "\nplacar S0 x S1",
		"(N0 S0 x S1 N1)", "❤️ S0 | S1",
	}
	// oneTotalHabits cannot show a duel that has no challenge.
	oneTotalHabits = []string{"(ME)", "(YOU)", "pv ME", "vc fica com YOU", "to com ME", ""}
	moveHabits     = []string{
		"MOVE", "!MOVE", "*MOVE*", "**MOVE**", "_MOVE_", "`MOVE`", "MOVE!!!", "🔥 MOVE 🔥", "FOE: MOVE", "@FOE MOVE", "/me lança MOVE em FOE",
		"{toma|lá vai|segura essa:|vou de|agora|} MOVE {kkk|haha|neles|}", "~~{BOMBA|FURIA}~~ MOVE", "MOVE :fire:", "<@123456789> MOVE", "uso MOVE",
	}
	joinerHabits = []string{" ", " e ", ", ", " + ", "! ", " e depois "}
	playersTalk  = []string{
		"kkkk", "boa", "pera, telefone", "que {ataque|defesa|furia} hein", "{ataque|furia|veneno} tira quanto?", "não vou usar {defesa|furia}",
		"se eu der furia eu morro", "vc usou {bomba|duplo} antes?", "o ataque do Vasco fez 2x1 ontem", "não desisto", "desisto de entender esse jogo",
		"sua vez", "essa defesa é roubada", "volto em 5 min",
	}
)

// typist writes a player's moves in their own way.
type typist struct{ totals, move, joiner string }

func (p typist) write(random *rand.Rand, turn playedTurn) string {
	commands := strings.Fields(turn.text)
	for i, word := range commands {
		switch last := len(word) - 1; random.IntN(12) {
		case 0:
			commands[i] = word + strings.Repeat(word[last:], 3)
		case 1:
			commands[i] = word[:2] + word[3:4] + word[2:3] + word[4:]
		case 2, 3, 4:
			commands[i] = strings.ToLower(word)
		}
	}
	// Nothing else would show that a duel's last turn had commands to spare.
	if slices.Contains(oneTotalHabits, p.totals) && slices.Contains(turn.life, 0) {
		commands = append(commands, "FIM")
	}
	life := func(seat games.Seat) string { return fmt.Sprint(turn.life[seat]) }
	text := strings.NewReplacer(
		"MOVE", strings.Join(commands, p.joiner), "FOE", tableNicks[1-turn.seat], "N0", tableNicks[0], "N1", tableNicks[1],
		"S0", life(0), "S1", life(1), "ME", life(turn.seat), "YOU", life(1-turn.seat),
	).Replace(fill(random, p.move) + " " + p.totals)
	nick := tableNicks[turn.seat] + "> "
	return nick + strings.ReplaceAll(text, "\n", "\n"+nick) + "\n"
}

// typedDuel is a random legal duel of two, and the ways in which they type.
type typedDuel struct {
	turns   []playedTurn
	typists [2]typist
	opening string
	random  *rand.Rand
}

func drawTypedDuel(t *rapid.T, totals []string) typedDuel {
	d := typedDuel{random: drawRandom(t)}
	life := rapid.SampledFrom([]int{15, 15, 10, 20}).Draw(t, "life")
	rules, err := game.Rules().With([]games.Setting{{Key: "life", Value: fmt.Sprint(life)}})
	if err != nil {
		t.Fatal(err)
	}
	d.turns = playByHand(rules, 2, d.random)
	for i := range d.typists {
		d.typists[i] = typist{
			totals: rapid.SampledFrom(totals).Draw(t, "totals"), move: rapid.SampledFrom(moveHabits).Draw(t, "move"),
			joiner: rapid.SampledFrom(joinerHabits).Draw(t, "joiner"),
		}
		// Totals that are swapped on one line only are a fault, and no habit.
		telling := slices.DeleteFunc(slices.Clone(d.turns), func(turn playedTurn) bool { return int(turn.seat) != i || turn.life[0] == turn.life[1] })
		if len(telling) < 2 && slices.Contains([]string{"[ME/YOU]", "MExYOU", "[S1/S0]"}, d.typists[i].totals) {
			d.typists[i].totals = "[S0/S1]"
		}
	}
	d.opening = fmt.Sprintf("Lira> !DUELO [%d/%d]\n", life, life)
	if !slices.Contains(oneTotalHabits, d.typists[0].totals) && !slices.Contains(oneTotalHabits, d.typists[1].totals) {
		d.opening = rapid.SampledFrom([]string{d.opening, "Lira> !DUELO\n", "Lira> bora um duelo?\nBru> bora\n"}).Draw(t, "opening")
	}
	return d
}

func (d typedDuel) log(turns []playedTurn) string {
	log := d.opening
	talk := func() {
		for d.random.IntN(3) == 0 {
			if nick := pick(d.random, tableNicks); nick == "Lira" || nick == "Bru" {
				log += nick + "> " + fill(d.random, pick(d.random, playersTalk)) + "\n"
			} else if len(log) > len(d.opening) {
				log += nick + "> " + fill(d.random, pick(d.random, sportsTalk[:5])) + "\n"
			}
		}
	}
	for _, turn := range turns {
		log += d.typists[turn.seat].write(d.random, turn)
		talk()
	}
	return log
}

func TestALegalDuelIsCleanHoweverItIsTyped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawTypedDuel(t, slices.Concat(totalsHabits, oneTotalHabits))
		log := d.log(d.turns)
		last := d.turns[len(d.turns)-1]
		winner := last.seat
		if last.life[1-winner] > 0 {
			winner = 1 - winner
		}
		reports := judgeLog(t, log, judge.Options{})
		if len(reports) != 1 {
			t.Fatalf("%s\n%s", gist(reports), log)
		}
		if r := reports[0]; len(r.Faults) > 0 || !sameTotals(r.Turns, d.turns) || r.Winner == nil || *r.Winner != tableNicks[winner] {
			t.Fatalf("%s\n%s", gist(reports), log)
		}
	})
}

func TestAFaultIsFoundHoweverItIsTyped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		d := drawTypedDuel(t, totalsHabits)
		at := rapid.IntRange(1, len(d.turns)-2).Draw(t, "at")
		turns, culprit := slices.Clone(d.turns), d.turns[at]
		kind := rapid.SampledFrom([]string{"wrong_totals", "out_of_turn", "too_many_commands"}).Draw(t, "fault")
		switch kind {
		case "wrong_totals":
			turns[at].life = []int{culprit.life[0] + 2, culprit.life[1]}
		case "out_of_turn":
			// The same line again would be a message sent twice.
			if culprit.text == "BOMBA" {
				culprit.text = "DUPLO"
			} else {
				culprit.text = "BOMBA"
			}
			turns = slices.Insert(turns, at+1, culprit)
		default:
			turns[at].text += strings.Repeat(" MULTI", 10)
		}
		// A short duel with a fault and no challenge is too little to tell from talk.
		if len(turns) < 12 && !strings.Contains(d.opening, "!") {
			d.opening = "Lira> !DUELO\n"
		}
		log := d.log(turns)
		reports := judgeLog(t, log, judge.Options{Rules: preset(t, "exemplo")})
		if len(reports) != 1 || len(reports[0].Faults) == 0 {
			t.Fatalf("%s\n%s", gist(reports), log)
		}
		if fault := reports[0].Faults[0]; fault.Kind != kind || fault.Player != tableNicks[culprit.seat] {
			t.Fatalf("%s\n%s", gist(reports), log)
		}
	})
}
