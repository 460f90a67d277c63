package judge_test

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/internal/chatlog"
	"duelbot/bot/internal/judge"
)

// withNotes is a gist that also has each note, as line:kind.
func withNotes(reports []judge.Report) string {
	text := gist(reports)
	for _, r := range reports {
		for _, note := range r.Notes {
			text += fmt.Sprintf(" (%d:%s)", note.Line, note.Kind)
		}
	}
	return text
}

func TestReadingLinesByHand(t *testing.T) {
	const open = "A> !DUELO / "
	for _, c := range []struct{ name, log, want string }{
		{"a typo", "B> ATAQUE [14/15] / A> FUIRA [11/12]", "[11/12] B to move (3:guessed)"},
		{"talk around a move", "B> !ATAQUE toma essa", "[14/15] A to move (2:with_talk)"},
		{"a question", "B> !ATAQUE / A> furia?", "[14/15] A to move (3:passed_over)"},
		{"a question with the prefix", "B> !ATAQUE / A> !furia? / A> !ATAQUE", "[14/14] B to move (3:passed_over)"},
		{"a negation", "B> !ATAQUE / A> não vou de furia", "[14/15] A to move (3:passed_over)"},
		{"a supposition with the right totals", "B> !ATAQUE / A> se eu der furia fica 11/12", "[14/15] A to move (3:passed_over)"},
		{"a question that the totals show was a move", "B> ATAQUE 14/15 / A> furia? / B> ATAQUE 10/12", "[10/12] A to move (3:guessed)"},
		{"a word, then a clear move", "B> !ATAQUE / A> defesa / A> FURIA [11/12]", "[11/12] B to move (3:passed_over)"},
		{"a line struck out whole", "B> !ATAQUE / A> ~~FURIA~~ / A> ATAQUE", "[14/14] B to move (3:passed_over)"},
		{"a score in talk beside a move", "B> !ATAQUE / A> toma ataque, o jogo tá 2x0", "[14/14] B to move (3:with_talk) (3:guessed)"},

		{"a comment does not excuse a second move", "B> !ATAQUE / A> que ataque bonito / B> !ATAQUE", "[13/15] A to move 4:out_of_turn (3:passed_over)"},
		{"nor does a question", "B> !ATAQUE / A> bomba? / B> !ATAQUE", "[13/15] A to move 4:out_of_turn (3:passed_over)"},
		{"a line that we cannot read is shown", "B> !ATAQUE / A> bola de fogo! / B> !ATAQUE", "[13/15] A to move 4:out_of_turn (3:passed_over)"},
		{"even as the first move", "B> bola de fogo! / A> !FURIA / B> !ATAQUE", "[11/12] A to move 3:out_of_turn (2:passed_over)"},
		{"twice in a duel of bare words", "B> ataque / A> furia / B> bomba / B> duplo / A> ataque", "[11/11] B to move 5:out_of_turn"},
		{"an extra command after a comma", "B> vou de ataque, bomba 14x15", "[14/15] A to move 2:too_many_commands (2:with_talk)"},
		{"an extra command after a joining word", "B> ataque e toma furia / A> !ATAQUE", "[11/11] B to move 2:too_many_commands (2:with_talk)"},

		{"own life first", "B> ATAQUE 15/14 / A> FURIA 11/12 / B> ATAQUE 12/10", "[10/12] A to move (2:order)"},
		{"totals swapped once", "B> ATAQUE 15/14 / A> FURIA 11/12 / B> ATAQUE 10/12", "[10/12] A to move 2:wrong_totals"},
		{"totals swapped later", "B> ATAQUE 14/15 / A> FURIA 11/12 / B> ATAQUE 12/10 / A> BOMBA 10/12", "[10/12] B to move 4:wrong_totals"},
		{"totals swapped, and nothing to go by", "B> ATAQUE [15/14]", "[14/15] A to move 2:wrong_totals"},
		{"a tie bears no order out", "B> ATAQUE 15/14 / A> ATAQUE 14/14 / B> FURIA 11/11", "[11/11] A to move 2:wrong_totals"},
		{"an order that both keep to", "B> ATAQUE 15/14 / A> ATAQUE 14/14 / B> ATAQUE 14/13 / A> FURIA 11/10", "[10/11] B to move (2:order) (5:order)"},
		{"a wrong total on a line of its own", "B> FURIA / B> A: 12 / B> B: 13", "[12/12] A to move 2:wrong_totals"},
		{"a score in another notation", "B> furia 12/12 / A> furia 9/9 / A> FURIA 2x0", "[9/9] B to move (4:passed_over)"},
		{"a wrong sum in another notation", "B> furia 12/12 / A> furia 9/9 / B> furia 7x6 / A> furia 3/3", "[3/3] B to move 4:wrong_totals"},
		{"a wrong sum with own life first", "B> ATAQUE 15/14 / A> FURIA 11/12 / B> ATAQUE 12/9", "[10/12] A to move 4:wrong_totals (2:order)"},
		{"a wrong sum with labels", "B> ATAQUE eu 15 vc 14 / A> FURIA eu 12 vc 11", "[11/12] B to move 3:wrong_totals"},
		{"a start that the totals show", "B> FURIA 7x7 / A> ATAQUE 7x6", "[7/6] B to move (1:start)"},
		{"a slip is no other start", "B> FURIA 11x11 / A> ATAQUE 11x10", "[12/11] B to move 2:wrong_totals"},

		{"sent twice", "B> !ATAQUE [14/15] / B> !ATAQUE [14/15] / B> !ATAQUE [14/15]", "[14/15] A to move (3:resent) (4:resent)"},
		{"a copy that comes late", "B> ataque 14/15 / A> furia 11/12 / B> ataque 14/15 / B> furia 8/9", "[8/9] A to move (4:resent)"},
		{"the same move on the next turn", "B> MULTI [15/15] / A> MULTI [15/15] / B> MULTI [15/15]", "[15/15] A to move"},
		{"the same words with new totals", "B> ataque 14/15 / B> ataque 13/15", "[13/15] A to move 3:out_of_turn"},

		{"totals that one command gives", "B> ATAQUE [14/15] / A> bola de fogo [11/12] / B> ATAQUE [10/12]", "[10/12] A to move (3:guessed)"},
		{"totals that two commands give", "B> duplo 15/15 / A> ataque 15/14 / B> 🔥🔥 9/8 / A> furia 6/5", "[6/5] B to move (4:guessed)"},
		{"totals that are only supposed", "B> ATAQUE [14/15] / A> se fosse [11/12]", "[14/15] A to move (3:passed_over)"},
		{"again", "B> ataque / A> furia / B> de novo / A> furia", "[7/9] B to move (4:guessed)"},
		{"me too", "B> ataque / A> eu tb / B> furia", "[11/11] A to move (3:guessed)"},
		{"me too, with nothing to bear it out", "B> !ataque / A> eu tb", "[14/15] A to move (3:passed_over)"},

		{"giving up", "B> !FURIA / A> !FURIA / B> ok, eu me rendo", "[9/9] A wins (4:resigned)"},
		{"giving up the duel", "B> !FURIA / A> !FURIA / A> desisto desse duelo", "[9/9] B wins (4:resigned)"},
		{"refusing to", "B> !FURIA / A> !FURIA / B> não desisto", "[9/9] B to move (4:passed_over)"},
		{"threatening to", "B> !FURIA / A> !FURIA / B> se errar de novo eu desisto", "[9/9] B to move (4:passed_over)"},
		{"asking", "B> !FURIA / A> !FURIA / B> !desisto?", "[9/9] B to move (4:passed_over)"},
		{"giving up something else", "B> !FURIA / A> !FURIA / B> desisto de entender esse jogo", "[9/9] B to move (4:passed_over)"},
		{"taking it back", "B> !FURIA / A> !FURIA / B> desisto / B> mentira kkk / A> ah / A> ok / A> blz / A> flw", "[9/9] B to move (4:passed_over)"},
		{"saying that it is no joke", "B> !FURIA / A> !FURIA / B> desisto / B> não é brincadeira", "[9/9] A wins (4:resigned)"},
		{"the opponent cannot take it back", "B> !FURIA / A> !FURIA / B> desisto / A> mentira", "[9/9] A wins (4:resigned)"},
		{"promising to play on", "B> !FURIA / A> !FURIA / B> I give up / B> I'll move later", "[9/9] B to move (4:passed_over)"},
		{"promising another duel", "B> !FURIA / A> !FURIA / B> desisto / B> amanhã jogo outra", "[9/9] A wins (4:resigned)"},
		{"meaning it the second time", "B> !FURIA / A> !FURIA / B> desisto / B> zoeira / B> tá, desisto", "[9/9] A wins (4:passed_over) (6:resigned)"},
		{"another subject", "B> !FURIA / A> !FURIA / B> esse teclado, desisto", "[9/9] B to move (4:passed_over)"},
		{"another subject on the next line", "B> !FURIA / A> !FURIA / B> desisto / B> o juiz é péssimo", "[9/9] B to move (4:passed_over)"},
		{"another subject as the reason", "B> !FURIA / A> !FURIA / B> net lixo, desisto, vc ganhou", "[9/9] A wins (4:resigned)"},
		{"the duel as the subject", "B> !FURIA / A> !FURIA / B> essa jogada acabou comigo, desisto / B> sou muito ruim", "[9/9] A wins (4:resigned)"},
		{"answering an onlooker in a break", "B> !FURIA / A> !FURIA / A> continuamos amanhã / C> choveu / B> desisto", "[9/9] B to move (6:passed_over)"},
		{"an onlooker giving up", "B> !FURIA / A> !FURIA / C> desisto", "[9/9] B to move"},
	} {
		if got := withNotes(judgeLog(t, lines(open+c.log), judge.Options{})); got != "A×B "+c.want {
			t.Errorf("%s:\n got %s\nwant A×B %s", c.name, got, c.want)
		}
	}
}

func TestReadingWhereADuelBegins(t *testing.T) {
	const finished = "A> !DUELO [6/6] / B> FURIA [3/3] / A> FURIA [0/0] / "
	for _, c := range []struct{ name, log, want string }{
		{"two turns are too few", "A> furia 12/12 / B> furia 9/9", ""},
		{"one player is too few", "A> furia 12/12 / A> furia 9/9 / A> furia 6/6 / A> furia 3/3", ""},
		{"talk in every line", "A> FURIA 12-12 no ascent / B> furia 9-9 no bind / A> furia 6-6 no haven", ""},
		{"moves without totals", "A> furia / B> ataque / A> defesa / B> furia / A> ataque", ""},
		{"talk after a challenge", "A> !DUELO / B> FURIA 2x1 / C> que defesa / A> o ataque deles é fraco", ""},
		{"talk does not take the seat", "A> !DUELO / C> FURIA 2/1 / B> ataque 14x15", "A×B [14/15] A to move"},
		{"first moves without totals", "A> bomba / B> duplo / A> furia 11/11 / B> ataque ataque 11/9 / A> ataque 10/9", "B×A [10/9] B to move"},
		{"a wrong first sum", "A> furia 12/11 / B> furia 9/8 / A> furia 6/5 / B> ataque 6/4 / A> ataque 5/4", "B×A [5/5] B to move 1:wrong_totals"},
		{"three players", "A> furia 12/12/12 / B> furia 9/9/9 / C> furia 6/6/6 / A> furia 3/3/3", "C×A×B [3/3/3] B to move"},
		{"a new opponent", finished + "C> furia 12/12 / A> furia 9/9 / C> furia 6/6", "A×B [0/0] A wins; A×C [6/6] A to move"},
		{"a new challenge, answered loosely", finished + "C> !DUELO / B> toma furia 12x12 / C> ataque 12x11", "A×B [0/0] A wins; C×B [12/11] B to move"},
		{
			"a rematch after giving up",
			"A> !DUELO / B> furia / A> furia / B> ataque / A> ataque / B> desisto / A> furia 12/12 / B> furia 9/9 / A> furia 6/6",
			"A×B [8/8] A wins; B×A [6/6] B to move",
		},
		{
			"starting over",
			"A> !DUELO / B> furia 12/12 / A> furia 9/9 / B> furia 6/6 / A> zera aí / A> ataque 15/14 / B> ataque 14/14 / A> furia 11/11",
			"A×B [6/6] A to move; B×A [11/11] B to move",
		},
		{
			"by hand, where the bot has been",
			"X> !DUELO / bot> X challenges anyone [15/15] · !JOIN accepts / X> !RECUSAR / A> !DUELO / B> toma furia 12x12 / A> furia 9x9 / B> toma ataque 8x9",
			"A×B [8/9] A to move",
		},
		{"life in the challenge", "A> !DUELO 6 x 6 / B> furia / A> furia", "A×B [0/0] A wins"},
		{"one against one", "A> !DUELO 1x1 / B> furia / A> furia", "A×B [9/9] B to move"},
		{"CANCELA as the reply", "A> !DUELO / B> toma ataque / A> !CANCELA / B> !ATAQUE", "A×B [12/15] A to move"},
	} {
		if got := gist(judgeLog(t, lines(c.log), judge.Options{})); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestReadingResignationsAmongOtherWords(t *testing.T) {
	for _, said := range []string{
		"já deu, desisto do jogo", "não dá mais desisto", "desisto, não dá pra continuar", "this sucks, I give up", "I give up, can't continue",
		"ah que ruim, desisto", "essa doeu, desisto", "desisto / B> bom jogo", "desisto / B> esse veneno é ruim", "já volto / B> desisto",
	} {
		if got := gist(judgeLog(t, lines("A> !DUELO / B> !FURIA / A> !FURIA / B> "+said), judge.Options{})); got != "A×B [9/9] A wins" {
			t.Errorf("%s: got %s", said, got)
		}
	}
}

func TestReadingActions(t *testing.T) {
	const refereed = "<Ana> !DUELO\n<bot> Ana challenges anyone to a ranked duel [15/15] · !JOIN accepts\n<Bia> !ENTRAR\n" +
		"<bot> Ana × Bia, ranked duel [15/15] · Bia to move\n"
	for log, want := range map[string]string{
		"<Ana> !DUELO\n* Bia ataca [14/15]\n* Ana lança FURIA [11/12]\n* Bia has quit (desisto)\n": "Ana×Bia [11/12] Bia to move",
		refereed + "* Bia ataca [14/15]\n* Ana !DESISTO\n":                                         "Ana×Bia [15/15] Bia to move",
	} {
		if got := gist(judgeLog(t, log, judge.Options{})); got != want {
			t.Errorf("%s\n got %s\nwant %s", log, got, want)
		}
	}
}

func TestTalkLongAfterADuelIsNoMove(t *testing.T) {
	log := lines("A> !DUELO / B> furia / A> furia") + strings.Repeat("C> bom dia\n", 300) + lines("B> ataque neles / A> vamo FURIA / B> desisto")
	if got := gist(judgeLog(t, log, judge.Options{})); got != "A×B [9/9] B to move" {
		t.Errorf("got %s", got)
	}
}

func TestReadingAnExportHoweverItIsLaidOut(t *testing.T) {
	for _, between := range []string{"", strings.Repeat("\n", 300)} {
		var messages []string
		for line := range strings.SplitSeq("A> !DUELO / B> toma furia / A> vou de furia / B> toma ataque / A> desisto", " / ") {
			nick, text, _ := strings.Cut(line, "> ")
			messages = append(messages, fmt.Sprintf(`{"type":"Default","content":%q,"author":{"name":%q}}`, text, nick))
		}
		reports := judgeLog(t, `{"messages":[`+strings.Join(messages, ","+between)+"]}", judge.Options{})
		if got := gist(reports); got != "A×B [8/9] B wins" || reports[0].Turns[2].Line != 1+3*len(between) {
			t.Errorf("with %d line breaks between messages: %s, %+v", len(between), got, reports)
		}
	}
}

func TestReadingTheBotsLines(t *testing.T) {
	const open = "Ana> !DUELO / bot> Ana challenges anyone to a ranked duel [15/15] · !JOIN accepts / Bia> !ENTRAR / bot> Ana × Bia, ranked duel [15/15] · Bia to move / "
	const fury = "bot> Bia: FURIA [-3 Ana -3 Bia] [12/12] · Ana to move"
	for _, c := range []struct{ name, log, want string }{
		{"a word that an older bot refused", "Bia> !atacar / bot> Bia, did you mean !ATTACK? / Bia> !FURIA / " + fury, "[12/12] Ana to move (5:passed_over)"},
		{"the same as the last line", "Bia> !atacar / bot> Bia, did you mean !ATTACK?", "[15/15] Bia to move (5:passed_over)"},
		{"a word that it ignored", "Bia> !atk / Bia> !FURIA / " + fury, "[12/12] Ana to move (5:passed_over)"},
		{"a move that only the bot shows", fury, "[12/12] Ana to move"},
		{"an award by id", "Op> !AWARD <@1234> / bot> Bia wins: a moderator decided it.", "[15/15] Bia wins (5:ruling)"},
	} {
		if got := withNotes(judgeLog(t, lines(open+c.log), judge.Options{})); got != "Ana×Bia "+c.want {
			t.Errorf("%s:\n got %s\nwant Ana×Bia %s", c.name, got, c.want)
		}
	}
}

// judgeListed takes "�" for bytes that were not text.
func judgeListed(t *testing.T, log string) (listed []chatlog.Line, duel judge.Duel) {
	t.Helper()
	for line := range strings.SplitSeq(log, " / ") {
		speaker, text, _ := strings.Cut(line, "> ")
		listed = append(listed, chatlog.Line{Speaker: speaker, Text: text, Garbled: strings.Contains(line, "�")})
	}
	var duels []judge.Duel
	err := judge.Run(background, judge.Listed(listed), judge.Options{Game: game, Commands: commands}, func(d judge.Duel) error {
		duels = append(duels, d)
		return nil
	})
	if err != nil || len(duels) != 1 {
		t.Fatalf("%s: %d duels, error %v", log, len(duels), err)
	}
	return listed, duels[0]
}

func TestBadBytesCountOnlyWhereTheVerdictDependsOnThem(t *testing.T) {
	for log, want := range map[string]int{
		"A> !DUELO / B> !ATAQUE / A> F�RIA":                                    3,
		"A> !DUELO / B> F�RIA [12/12]":                                         2,
		"A> !DUELO / B> !ATAQUE / A> F�RIA / A> !ATAQUE":                       3,
		"A> !DUELO / B> !ATAQUE / A> toma ataque, voc� j� era":                 3,
		"A> !DUELO / Jo�o> oi / Jo�o> !ATAQUE":                                 3,
		"X> Jogador1: Drag�o (A) PV:15 / A> !DUELO / B> !ATAQUE":               1,
		"A> !DUELO / B> !ATAQUE / A> !FURIA / B> n�o desisto":                  4,
		"A> !DUELO / B> !ATAQUE / A> voc� vai ver / Jo�o> F�RIA / A> !FURIA":   0,
		"A> !DUELO / B> !ATAQUE / A> que ataque, voc� � bom nisso / A> !FURIA": 0,
	} {
		if _, duel := judgeListed(t, log); duel.Garbled != want {
			t.Errorf("%s: got line %d, want %d", log, duel.Garbled, want)
		}
	}
}

func TestEveryReportListsTheGuesses(t *testing.T) {
	listed, duel := judgeListed(t, "A> !DUELO / B> ataqeu 14x15 / A> furia? / A> toma <b>furia 11x12")
	report := english.Report(duel)
	digest := english.Digest(report, 1, 5, listed)
	if want := []string{"Moves that I had to guess at: “ataqeu 14x15”, “toma <b>furia 11x12”. Taken for talk: “furia?”."}; !slices.Equal(digest[1:], want) {
		t.Errorf("the digest is %q", digest)
	}
	for want, writerTo := range map[string]func(io.Writer) judge.Writer{
		"Note, line 3: A's “furia?” was taken for talk.":                                                                    english.Text,
		"“toma &lt;b&gt;furia 11x12” was read as FURIA.":                                                                    english.HTML,
		`{"line":2,"kind":"guessed","player":"B","message":"B's “ataqeu 14x15” was read as ATAQUE.","text":"ataqeu 14x15"}`: judge.JSON,
	} {
		var out strings.Builder
		if err := writerTo(&out).Add(report); err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("no %s in %s (error %v)", want, &out, err)
		}
	}
}
