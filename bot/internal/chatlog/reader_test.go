package chatlog_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/internal/chatlog"
)

// told reads a log and writes each line as "number speaker|text".
func told(t *testing.T, log string) (lines []string, format string) {
	t.Helper()
	got, format, err := read(strings.NewReader(log), chatlog.DefaultLimits())
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range got {
		text := fmt.Sprintf("%d %s|%s", line.Number, line.Speaker, line.Text)
		if line.NewName != "" {
			text += "becomes " + line.NewName
		}
		if line.Action {
			text += "|action"
		}
		if line.Edited {
			text += "|edited"
		}
		lines = append(lines, text)
	}
	return lines, format
}

type cases map[string]struct {
	log, format string
	want        []string
}

func (c cases) run(t *testing.T) {
	t.Helper()
	for name, test := range c {
		t.Run(name, func(t *testing.T) {
			got, format := told(t, test.log)
			if !slices.Equal(got, test.want) || format != test.format {
				t.Errorf("got  %s %q\nwant %s %q", format, got, test.format, test.want)
			}
		})
	}
}

func TestTimestampsAreSkippedInFrontOfAnyShape(t *testing.T) {
	for _, stamp := range []string{
		"", "21:04 ", "21:04:05 ", "9:04 PM ", "9:04pm ", "21h04 ", "[21:04] ", "[21:04]", "(21:04:05) ", "[9:04:05 PM] ",
		"2024-03-04 21:04:05 ", "2024-03-04T21:04:05.123-03:00 ", "2024-03-04 21:04:05 -0300 ", "[2024-03-04] [21:04] ",
		"[04/03/2024 21:04] ", "[3/4/24, 9:04\u202fPM] ", "04/03/2024 21:04 - ", "21:04 | ", "04.03.2024 ", "Mar  4 21:04:05 ",
		"déc. 04 21:04:05 ", "Mon Mar 04 21:04:05 2024 ", "4 de março de 2024 às 21:04 ", "21:04\t",
	} {
		for _, speech := range []string{"<@Lira> oi 9:04", "Lira> oi 9:04", "Lira: oi 9:04"} {
			if got, _ := told(t, stamp+speech); !slices.Equal(got, []string{"1 Lira|oi 9:04"}) {
				t.Errorf("%q: %q", stamp+speech, got)
			}
		}
	}
}

func TestPlainFormats(t *testing.T) {
	cases{
		"empty": {"", "Nick> text", nil},
		"prose": {"só texto\na -> b\n> citação", "Nick> text", []string{"1 |só texto", "2 |a -> b", "3 |> citação"}},
		"headings outnumber moves": {
			"Sintaxe: !DUELO\nSintaxe: !ATAQUE\nSintaxe: !FURIA\nJogador1: Datura (DAT) PV:15\nDAT> !DUELO\nDatura começa: 15",
			"Nick> text",
			[]string{"1 |Sintaxe: !DUELO", "2 |Sintaxe: !ATAQUE", "3 |Sintaxe: !FURIA", "4 |Jogador1: Datura (DAT) PV:15", "5 DAT|!DUELO", "6 |Datura começa: 15"},
		},
		"totals under a header": {
			"Ana:\nFURIA\nAna: 12\nBia: 12\n\nBia:\nFURIA\nAna: 9\nBia: 9\n\nAna:\ngg",
			"Nick ⏎ text",
			[]string{"2 Ana|FURIA", "3 Ana|Ana: 12", "4 Ana|Bia: 12", "7 Bia|FURIA", "8 Bia|Ana: 9", "9 Bia|Bia: 9", "12 Ana|gg"},
		},
		"headings among colons": {
			"Jogador1: Datura (DAT) PV:15\nBolts of Samhain: !DUELO\nDatura inflige um ataque: 14\nhttps://example.org\nDAT:ATAQUE",
			"Nick: text",
			[]string{"1 Jogador1|Datura (DAT) PV:15", "2 Bolts of Samhain|!DUELO", "3 |Datura inflige um ataque: 14", "4 |https://example.org", "5 DAT|ATAQUE"},
		},
		"transcript": {
			"# duelo: 7\n= Lira> desiste\nAna Maria> !DUELO\n    Bru: DUPLO [15/15]\nBru>ATAQUE",
			"Nick> text",
			[]string{"1 |# duelo: 7", "2 |= Lira> desiste", "3 Ana Maria|!DUELO", "4 |Bru: DUPLO [15/15]", "5 Bru|ATAQUE"},
		},
		"a title with a date": {"Final — 24/03/2022\nLira> oi", "Nick> text", []string{"1 |Final — 24/03/2022", "2 Lira|oi"}},
		"nicks like dates":    {"21:04 42> oi\nmar> 4 21:04\n[14/15]", "Nick> text", []string{"1 42|oi", "2 mar|4 21:04", "3 |[14/15]"}},
		"codes":               {"<Lira> \x0304,5a\x03,b\x03123\x04ff00AAc\x1b[1;31md\x1f\x16", "<Nick> text", []string{"1 Lira|a,b3cd"}},
	}.run(t)
}

func TestIRCLogs(t *testing.T) {
	cases{
		"added headings": {
			"Jogador1: Datura (DAT) PV:15\n21:04 < Lira> oi\n# nota",
			"irssi", []string{"1 |Jogador1: Datura (DAT) PV:15", "2 Lira|oi", "3 |# nota"},
		},
		"banner names the client": {"Session Start: hoje\n[21:04:05] <Lira> oi", "mIRC", []string{"2 Lira|oi"}},
		"continuation": {
			"[2024-03-04T21:04:05.000Z] <Lira> oi\n[2024-03-04T21:04:05.000Z] | Bru: ATAQUE\n" +
				"[2024-03-04T21:04:05.000Z] * Lira ri\n[2024-03-04T21:04:05.000Z] | muito",
			"The Lounge", []string{"1 Lira|oi", "2 Lira|Bru: ATAQUE", "3 Lira|ri|action"},
		},
		"own nick is known only from the second change": {
			"21:04 < Lira> oi\n21:04 -!- You're now known as Bru\n21:05 -!- You're now known as Bru2\n" +
				"--- Log opened\n21:06 -!- You're now known as Bru3",
			"irssi", []string{"1 Lira|oi", "3 Bru|becomes Bru2"},
		},
		"a join alone does not give the own nick": {
			"--- Log opened\n21:04 -!- Lira [u@h] has joined #c\n21:04 -!- You're now known as Bru\n21:04 < Lira> oi",
			"irssi", []string{"4 Lira|oi"},
		},
		"actions among the client's reports": {
			"[21:04] * Now talking in #magos\n[21:04] * Topic is 'FURIA 12/12'\n[21:04] * Tom (t@example.org) has joined #magos\n[21:04] <Lira> oi\n" +
				"[21:04] * Tom ataca [14/15]\n[21:04] * Lira sets mode: +o Tom\n[21:05] * Tom has quit (desisto)\n[21:05] * Lira is now known as Bru",
			"mIRC", []string{"4 Lira|oi", "5 Tom|ataca [14/15]|action", "8 Lira|becomes Bru"},
		},
		"an action in private, and another request": {
			":Lira!u@h PRIVMSG #c :oi\n:Tom!u@h PRIVMSG Lira :\x01ACTION ataca\x01\n:Tom!u@h PRIVMSG #c :\x01VERSION\x01",
			"raw IRC", []string{"1 Lira|oi"},
		},
		"a list above the log is no action": {"* regra um\n<Lira> oi", "<Nick> text", []string{"2 Lira|oi"}},
		"talk is no rename": {
			"[21:04] <Bru> Lira is now known as Boba\n[21:04] * Lira is now known as a boba",
			"mIRC", []string{"1 Bru|Lira is now known as Boba"},
		},
	}.run(t)
}

func TestBridges(t *testing.T) {
	for _, said := range []string{"<Lira> oi", "[net] <@Lira> oi", "<L\u200bi\u200dra> oi", "**<Lira>** oi", "<\x0304Lira\x0f> oi"} {
		if got, _ := told(t, "<+ponte> "+said); !slices.Equal(got, []string{"1 Lira|oi"}) {
			t.Errorf("%q: %q", said, got)
		}
	}
	for _, said := range []string{
		"DAT: ATAQUE [-1 BoS] [14/15] · BoS to move", "DAT> ATAQUE", "<@123> ATAQUE", "<@&123> oi", "<#123> oi",
		"<:fogo:123> oi", "<https://example.org> oi", "<3 a> b", "[14/15] <Lira> oi",
	} {
		if got, _ := told(t, "<duelbot> "+said); !slices.Equal(got, []string{"1 duelbot|" + said}) {
			t.Errorf("%q: %q", said, got)
		}
	}
	cases{"a quote is not relayed": {
		"<Lira> ATAQUE\n<Bru> errado:\n<Bru> <Lira> ATAQUE",
		"<Nick> text", []string{"1 Lira|ATAQUE", "2 Bru|errado:", "3 Bru|<Lira> ATAQUE"},
	}}.run(t)
}

func TestDiscordLogs(t *testing.T) {
	cases{
		"copied": {
			"solto\nAna Maria — Today at 9:04 PM\num — dois\n[9:05 PM]\ntrês\n(edited)\n[14/15]\n" +
				"duelbot\nAPP\n — 21:04\nDAT: ATAQUE\nBoS> x (edited)Monday, March 4, 2024 9:04 PM",
			"Discord copy",
			[]string{"1 |solto", "3 Ana Maria|um — dois", "5 Ana Maria|três|edited", "7 Ana Maria|[14/15]", "11 duelbot|DAT: ATAQUE", "12 duelbot|BoS> x|edited"},
		},
		"copied in the compact view": {"[21:04]Lira: oi (editado)", "Nick: text", []string{"1 Lira|oi|edited"}},
		"TXT": {
			"[04/03/2024 21:04] lira\num\n\n[21:04] dois\n[04/03/2024 21:04] três\n\n[04/03/2024 21:05] duelbot\nDAT: ATAQUE",
			"DiscordChatExporter TXT",
			[]string{"2 lira|um", "4 lira|[21:04] dois", "5 lira|[04/03/2024 21:04] três", "8 duelbot|DAT: ATAQUE"},
		},
		"CSV": {
			"AuthorID,Author,Date,Content\n1,lira,hoje,\"um\n\n\"\"dois\"\"\"\n\n,,,\nAuthorID,Author,Date,Content\n2,bru,hoje,três",
			"DiscordChatExporter CSV", []string{"2 lira|um", `4 lira|"dois"`, "8 bru|três"},
		},
		"escaped Markdown":     {"Author,Content\nbot," + `[Bru\_ 2 def\*] \o\\`, "DiscordChatExporter CSV", []string{`2 bot|[Bru_ 2 def*] \o\`}},
		"a CSV header in talk": {"Lira> oi\nAuthor,Content\nBru> oi", "Nick> text", []string{"1 Lira|oi", "2 |Author,Content", "3 Bru|oi"}},
		"JSON": {
			`{"messages":[{"author":{"name":"lira#1234"},"type":"Reply",` + "\n" + `"content":"um\r\n\"d\u00f3is\" \ud83d\udd25\\"}]}` + "\n" +
				`{"messages":[{"type":"Call","content":"Started a call.","author":{}},{"content":"três","author":{"name":"bru"}}]}`,
			"DiscordChatExporter JSON", []string{"2 lira|um", `2 lira|"dóis" 🔥\`, "3 bru|três"},
		},
	}.run(t)
}
