package chatlog_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"duelbot/bot/internal/chatlog"
)

// client is a way to write messages. In its pattern NAME, TEXT, HH and MM stand for what changes.
type client struct {
	pattern string
	// oneLine says that its names are nicks and that its messages have one line.
	oneLine bool
}

var clients = map[string]client{
	"WhatsApp, Android":          {pattern: "07/05/2025 HH:MM - NAME: TEXT\n"},
	"WhatsApp, Spanish":          {pattern: "7/5/2025, HH:MM\u00a0p.\u00a0m. - NAME: TEXT\n"},
	"WhatsApp, worded":           {pattern: "07/05/2025, HH:MM da noite - NAME: TEXT\n"},
	"WhatsApp, German":           {pattern: "07.05.25, HH:MM abends - NAME: TEXT\n"},
	"WhatsApp, Finnish":          {pattern: "7.5.2025 klo HH.MM - NAME: TEXT\n"},
	"WhatsApp, Thai":             {pattern: "7/5/2568 BE HH:MM น. - NAME: TEXT\n"},
	"WhatsApp, Arabic":           {pattern: "٧\u200f/٥\u200f/٢٠٢٥، ٨:١٠ م - NAME: TEXT\n"},
	"WhatsApp, iOS":              {pattern: "\u200e[07/05/2025, HH:MM:09] ~\u202fNAME: TEXT\n"},
	"WhatsApp, copied":           {pattern: "[HH:MM, 07/05/2025] NAME: TEXT\n"},
	"Element":                    {pattern: "Wed, May 7, 2025, HH:MM:09 - NAME: TEXT\n"},
	"Element, Portuguese":        {pattern: "qua., 7 de mai. de 2025, HH:MM:09 - NAME: TEXT\n"},
	"Telegram":                   {pattern: "NAME, [07/05/2025 HH:MM]\nTEXT\n\n"},
	"Telegram, macOS":            {pattern: "NAME, [7 May 2025 at HH:MM:09]:\nTEXT\n\n"},
	"Telegram, phone":            {pattern: "NAME:\nTEXT\n\n"},
	"Discord, Japanese":          {pattern: "NAME — 今日 HH:MM\nTEXT\n"},
	"Discord, Japanese date":     {pattern: "NAME — 2025年5月7日 HH:MM\nTEXT\n"},
	"Discord, Thai":              {pattern: "NAME — วันนี้ เวลา HH:MM น.\nTEXT\n"},
	"Discord, Turkish":           {pattern: "NAME — bugün saat HH:MM\nTEXT\n"},
	"Discord, hyphen":            {pattern: "NAME - Today at HH:MM PM\nTEXT\n"},
	"Discord, run together":      {pattern: "NAMEToday at HH:MM PM\nTEXT\n"},
	"Discord, date only":         {pattern: "NAME07/05/2025\nTEXT\n"},
	"Slack":                      {pattern: "NAME  HH:MM PM\nTEXT\n"},
	"Slack, split":               {pattern: "NAME\n  HH:MM PM\nTEXT\n\n"},
	"Slack, brackets":            {pattern: "NAME [HH:MM PM]\nTEXT\n\n"},
	"Teams":                      {pattern: "[Yesterday HH:MM PM] NAME\nTEXT\n"},
	"Teams, preview":             {pattern: "oi... by NAME\nNAME\nHH:MM\nTEXT\n\n"},
	"Skype":                      {pattern: "NAME, HH:MM\nTEXT\n\n"},
	"Skype, classic":             {pattern: "[07/05/2025 HH:MM:09] NAME: TEXT\n"},
	"LINE":                       {pattern: "HH:MM\tNAME\tTEXT\n"},
	"LINE, desktop":              {pattern: "HH:MM NAME TEXT\n"},
	"Messenger":                  {pattern: "NAME\nTEXT\nMay 07, 2025 HH:MM:09 pm\n"},
	"Twitch":                     {pattern: "HH:MMNAME: TEXT\n", oneLine: true},
	"time after the name":        {pattern: "NAME (HH:MM:09): TEXT\n"},
	"time above the name":        {pattern: "May 07, 2025  HH:MM:09 PM\nNAME\nTEXT\n\n"},
	"Thai long date":             {pattern: "7 พ.ค. 2568 HH:MM น. NAME: TEXT\n"},
	"Unix time":                  {pattern: "174664HHMM NAME: TEXT\n"},
	"bars":                       {pattern: "2025-05-07 HH:MM:09 | NAME | TEXT\n"},
	"WeeChat's screen":           {pattern: "HH:MM:09     @NAME │ TEXT\n", oneLine: true},
	"IRCCloud":                   {pattern: "HH:MM PM <•NAME> TEXT\n", oneLine: true},
	"Konversation":               {pattern: "[Wednesday 7 May 2025] [HH:MM:09] <NAME>\tTEXT\n", oneLine: true},
	"KVIrc":                      {pattern: "24 [HH:MM:09] <NAME> TEXT\n", oneLine: true},
	"dircproxy":                  {pattern: "@174664HHMM <NAME!n=u@example.org> +TEXT\n", oneLine: true},
	"Zoom":                       {pattern: "2025-05-07 HH:MM:09 From NAME to Everyone:\nTEXT\n"},
	"Viber":                      {pattern: "07/05/2025,HH:MM:09,NAME,+5511999990000,TEXT\n"},
	"MSN":                        {pattern: "NAME diz:\n TEXT\n"},
	"QQ":                         {pattern: "2025-05-07 HH:MM:09 NAME(123456789)\nTEXT\n\n"},
	"KakaoTalk":                  {pattern: "[NAME] [오후 HH:MM] TEXT\n"},
	"TeamSpeak":                  {pattern: "<HH:MM:09> \"NAME\": TEXT\n"},
	"labels":                     {pattern: "[HH:MM:09] #magos (Mod) NAME: TEXT\n"},
	"spaced prompt":              {pattern: "[ 2025.05.07 HH:MM:09 ] NAME > TEXT\n"},
	"ERC":                        {pattern: "<NAME> TEXT     [HH:MM]\n", oneLine: true},
	"WhatsApp, Canadian":         {pattern: "2025-05-07, HH h MM - NAME: TEXT\n"},
	"Discord, Finnish":           {pattern: "NAME — tänään klo HH.MM\nTEXT\n"},
	"Discord, in pieces":         {pattern: "NAME\n — \nToday at HH:MM\nTEXT\n"},
	"Discord, compact in pieces": {pattern: "[\nHH:MM\n]\nNAME\n:\nTEXT\n"},
	"Messenger's window":         {pattern: "NAME\nTEXT\nEnter\n"},
	"an age":                     {pattern: "NAME · há 5 minutos\nTEXT\n"},
	"JSON Lines":                 {pattern: `{"time":"HH:MM","nick":"NAME","msg":"TEXT"}` + "\n", oneLine: true},
}

// write returns a log of so many messages, and its talk as "speaker|text".
func (c client) write(messages int) (log string, want []string) {
	names := []string{"Lira dos Santos Prado", "Tom"}
	texts := []string{"!DUELO [6/6]", "ATAQUE [5/6]", "FURIA [2/3]", "olha: te vejo às 9:30", "DUPLO\nnota: ATAQUE [1/3]", "kkk", "ataque"}
	if c.oneLine {
		names[0], texts[4] = "Lira", "DUPLO"
	}
	var file strings.Builder
	for at := range messages {
		name, text := names[at%len(names)], texts[at%len(texts)]
		hour, minute := fmt.Sprint(1+at/600+9), fmt.Sprintf("%02d", at/10%60)
		file.WriteString(strings.NewReplacer("NAME", name, "TEXT", text, "HH", hour, "MM", minute).Replace(c.pattern))
		for line := range strings.SplitSeq(text, "\n") {
			want = append(want, name+"|"+line)
		}
	}
	return file.String(), want
}

func checkTalk(t *testing.T, log string, want []string) {
	t.Helper()
	lines, _, err := read(strings.NewReader(log), chatlog.DefaultLimits())
	var got []string
	for _, line := range lines {
		if line.Speaker != "" {
			got = append(got, line.Speaker+"|"+line.Text+line.NewName)
		}
	}
	if err != nil || !slices.Equal(got, want) {
		at := 0
		for at < min(len(got), len(want)) && got[at] == want[at] {
			at++
		}
		t.Errorf("%v; from line %d of the talk:\ngot  %q\nwant %q", err, at+1, got[at:min(len(got), at+3)], want[at:min(len(want), at+3)])
	}
}

func TestClientsAreReadInAPasteAndInALongLog(t *testing.T) {
	for name, client := range clients {
		for _, messages := range []int{4, 7, 1100} {
			t.Run(fmt.Sprint(name, "/", messages), func(t *testing.T) {
				log, want := client.write(messages)
				checkTalk(t, log, want)
			})
		}
		t.Run(name+"/wrapped", func(t *testing.T) {
			log, want := client.write(4)
			checkTalk(t, "```text\n"+log+"```", want)
			checkTalk(t, "```"+strings.TrimSpace(log)+"```", want)
			checkTalk(t, "> "+strings.ReplaceAll(strings.TrimSpace(log), "\n", "\n> "), want)
			checkTalk(t, ">>> "+log, want)
		})
	}
}

type talkCases map[string]struct{ log, want string }

func (c talkCases) run(t *testing.T) {
	t.Helper()
	for name, test := range c {
		t.Run(name, func(t *testing.T) { checkTalk(t, test.log, strings.Split(test.want, " / ")) })
	}
}

func TestTalkThatLooksLikeAHeaderStaysTalk(t *testing.T) {
	talkCases{
		"another punctuation": {
			"Lira — 20:10\na final - 21:30\num\nTom — 20:11\ndois",
			"Lira|a final - 21:30 / Lira|um / Tom|dois",
		},
		"a time out of order": {
			"Lira — 20:10\noi\na final — 21:30\num\nTom — 20:11\ndois",
			"Lira|oi / Lira|a final — 21:30 / Lira|um / Tom|dois",
		},
		"no text under it": {
			"Lira 20:10\noi\nTom 20:11\nsaio 20:12\nLira 20:13\num",
			"Lira|oi / Tom|saio 20:12 / Lira|um",
		},
		"no date": {
			"07/05/2025 20:10 - Lira: agenda\n20:30 - Tom: ATAQUE\num\n07/05/2025 20:41 - Tom: dois",
			"Lira|agenda / Lira|20:30 - Tom: ATAQUE / Lira|um / Tom|dois",
		},
		"one who speaks once is a speaker": {
			"Lira — 20:10\num\nZeca — 20:11\ndois\nLira — 20:12\ntrês",
			"Lira|um / Zeca|dois / Lira|três",
		},
		"marks in a name": {
			"Lira: a Maga — 20:10\num\n#1 Tom — 20:11\ndois\nZeca — 20:12\ntrês\nBru — 20:13\nquatro",
			"Lira: a Maga|um / #1 Tom|dois / Zeca|três / Bru|quatro",
		},
		"a further message's time": {
			"Lira\n20:10\num\n20:11\ndois\nTom\n20:12\ntrês\nLira\n20:13\nquatro",
			"Lira|um / Lira|dois / Tom|três / Lira|quatro",
		},
		"titles with a time": {
			"Rodada 1, 20:10\nLira: um\nTom: dois\nRodada 2, 20:30\nLira: três",
			"Lira|um / Tom|dois / Lira|três",
		},
		"the client's own line": {
			"07/05/2025 20:10 - Lira: um\n07/05/2025 20:11 - Zeca saiu\n07/05/2025 20:12 - Tom: dois",
			"Lira|um / Tom|dois",
		},
	}.run(t)
}

func TestAQuoteIsNotSaidAgain(t *testing.T) {
	talkCases{
		"Element's reply": {`20:10 - Tom: ATAQUE` + "\n" + `20:11 - Lira: <Tom "ATAQUE"> FURIA`, "Tom|ATAQUE / Lira|FURIA"},
		"Markdown":        {"Tom — 20:10\nATAQUE\nLira — 20:11\n> ATAQUE\n> ~~FURIA~~", "Tom|ATAQUE / Lira|> ~~FURIA~~"},
		"with its header": {
			"Tom — 20:10\nATAQUE\nLira — 20:12\nolha\nTom — 20:10\nATAQUE\nFURIA\nTom — 20:13\nok",
			"Tom|ATAQUE / Lira|olha / Lira|FURIA / Tom|ok",
		},
		"with its time": {
			"[7/5/25 20:10] Tom: ATAQUE\n[7/5/25 20:12] Lira: olha\n[7/5/25 20:10] Tom: ATAQUE\n[7/5/25 20:13] Tom: ok",
			"Tom|ATAQUE / Lira|olha / Tom|ok",
		},
		"from another client": {
			"7/5/25 20:10 - Tom: ATAQUE\n7/5/25 20:12 - Lira: olha\n[7/5 20:10] Tom: ATAQUE\n7/5/25 20:13 - Tom: ok",
			"Tom|ATAQUE / Lira|olha / Tom|ok",
		},
	}.run(t)
}

func TestIRCTalkIsReadAmongManyOfTheClientsOwnLines(t *testing.T) {
	for _, own := range []string{"[20:10] Topic: a\n[20:10] Users: b\n", "[20:10] Ana joined\n[20:10] Bia left\n"} {
		got, _ := told(t, strings.Repeat(own, 300)+"[20:11] <Lira> olha: um\n[20:12] <Tom> dois")
		if want := []string{"601 Lira|olha: um", "602 Tom|dois"}; len(got) < 2 || !slices.Equal(got[len(got)-2:], want) {
			t.Errorf("%q: %q", own, got[max(0, len(got)-2):])
		}
	}
}

func TestThreeLifeTotalsAreNoDate(t *testing.T) {
	talkCases{
		"under a header": {"Lira 20:10\n[13/14/15]\nTom 20:11\nFURIA 10/11/12\num", "Lira|[13/14/15] / Tom|FURIA 10/11/12 / Tom|um"},
		"a second line":  {"[7/5/25 20:10] Lira: um\n[13/14/15] FURIA\n[7/5/25 20:11] Tom: dois", "Lira|um / Lira|[13/14/15] FURIA / Tom|dois"},
		"a short date":   {"Lira — 10/11/12\num\nTom — 10/11/12\ndois", "Lira|um / Tom|dois"},
	}.run(t)
}

// These lengths make the last block change its layout after its last line has been read in the first.
func TestALogMayEndInAnotherLayout(t *testing.T) {
	first, _ := clients["WhatsApp, Android"].write(710)
	second, _ := clients["time above the name"].write(100)
	last, _ := clients["WhatsApp, Android"].write(1)
	checkContract(t, first+second+last)
}

func TestNames(t *testing.T) {
	talkCases{
		"in a telephone": {
			"7/5/25 20:10 - +55 11 99999-0000: um\n7/5/25 20:11 - * Bia *: dois\n7/5/25 20:12 - Dom:\ntrês",
			"+55 11 99999-0000|um / * Bia *|dois / Dom|três",
		},
		"long, with no time": {"Lira dos Santos Prado: um\nTom: dois\nTom leva um ataque: 14", "Lira dos Santos Prado|um / Tom|dois"},
		"with a status":      {"Lira :house:  8:10 PM\num\nTom\n:house:  8:11 PM\ndois", "Lira|um / Tom|dois"},
		"a time left out":    {"[20:10] Lira: um\nTom: dois\n[20:12] Lira: três\n[20:13] Tom: quatro", "Lira|um / Tom|dois / Lira|três / Tom|quatro"},
	}.run(t)
}

func TestChangesOfNick(t *testing.T) {
	for _, event := range []string{
		"Nick change: Tom -> Bru", "<-> Tom is now known as Bru", "Nick\tTom is now known as Bru.", "Tom → Bru",
		"-dircproxy- Tom changed nickname to Bru", "Tom [u@example.org] is now known as Bru",
	} {
		if got, _ := told(t, "[20:10] <Tom> oi\n[20:11] "+event); !slices.Equal(got, []string{"1 Tom|oi", "2 Tom|becomes Bru"}) {
			t.Errorf("%q: %q", event, got)
		}
	}
	checkTalk(t, "20:10 Tom | um\n20:11  -- | Tom is now known as Bru\n20:12 Bru | dois\n          | três", []string{"Tom|um", "Tom|Bru", "Bru|dois", "Bru|três"})
}
