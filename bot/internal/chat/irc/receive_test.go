package irc

import (
	"testing"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/irc/irctest"
)

func TestMessageFromANetworkWithoutAccounts(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		server, _, b := table(t, software)
		bob := server.Connect("Bob[1]", "Robert")
		bob.Join(room)
		want := chat.User{ID: "nick:bob{1}", Name: "Bob[1]", Mask: "bob{1}!robert@127.0.0.1", Proof: chat.Unverified}
		if software == irctest.NgIRCd {
			want.ID, want.Mask = "nick:bob[1]", "bob[1]!~robert@127.0.0.1"
		}
		public := b.hear(bob)
		equal(t, "user", public.From, want)
		equal(t, "channel", public.Channel, chat.Channel{Network: network, Society: network, ID: room})

		bob.Say("DuelBot", "!hand")
		private := b.expectMessage("!hand")
		equal(t, "user", private.From, want)
		equal(t, "channel", private.Channel, chat.Channel{Network: network, Society: network})
	})
}

func TestAccountsOptionOverridesDetection(t *testing.T) {
	t.Parallel()
	server := irctest.Start(t, irctest.Config{})
	options := testOptions(server.Addr)
	options.Accounts = new(true)
	b := joinedBot(t, options)
	equal(t, "proof", b.hear(enter(server, "alice")).From.Proof, chat.Guest)
}

func TestTextIsDecodedAndStripped(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		_, alice, b := table(t, software)
		for _, c := range []struct {
			raw, text string
			addressed bool
		}{
			{raw: "!F\xdaRIA \x93x\x94", text: "!FÚRIA “x”"},
			{raw: "!FÚRIA", text: "!FÚRIA"},
			{raw: "\x0304,01!\x02ATAQUE\x0f \x03123\x07!", text: "!ATAQUE 3 !"},
			{raw: "\x04ff00AA,000000!ATA\x04QUE", text: "!ATAQUE"},
			{raw: "DuelBot: ajuda", text: "ajuda", addressed: true},
			{raw: "\x02duelbot\x02,ajuda", text: "ajuda", addressed: true},
			{raw: "duelbot is slow: really", text: "duelbot is slow: really"},
			{raw: "duelbot2: ajuda", text: "duelbot2: ajuda"},
		} {
			alice.Say(room, c.raw)
			equal(t, "addressed", b.expectMessage(c.text).Addressed, c.addressed)
		}
	})
}

func TestNoticesCTCPAndStatusMessagesAreIgnored(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		_, alice, b := table(t, software)
		alice.Raw("MODE " + room + " +o duelbot")
		alice.Raw("NOTICE " + room + " :!notice")
		alice.Raw("NOTICE duelbot :!notice")
		alice.Say(room, "\x01ACTION attacks\x01")
		alice.Say(botNick, "\x01VERSION\x01")
		alice.Say("@"+room, "!operators")
		b.hear(alice)
	})
}

func TestOtherBotsAreIgnored(t *testing.T) {
	t.Parallel()
	server, alice, b := table(t, irctest.InspIRCd)
	robot := enter(server, "robot")
	robot.Raw("MODE robot +B")
	robot.Say(room, "!beep")
	robot.Sync()
	b.hear(alice)
}

func TestHistoryIsNotReplayedAsMoves(t *testing.T) {
	t.Parallel()
	server := irctest.Start(t, irctest.Config{Software: irctest.InspIRCd})
	alice := enter(server, "alice")
	alice.Say(room, "!ATAQUE")
	alice.Sync()
	witness := server.Connect("witness", "witness")
	witness.Raw("JOIN " + room)
	witness.Expect(` BATCH \+\S+ chathistory `)

	b := joinedBot(t, testOptions(server.Addr))
	b.hear(alice)
}

func TestRankFollowsModes(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		server := irctest.Start(t, irctest.Config{Software: software})
		alice, bob := enter(server, "alice"), enter(server, "bob")
		alice.Raw("MODE " + room + " +oh bob bob")
		alice.Sync()
		b := joinedBot(t, testOptions(server.Addr))
		equal(t, "rank at first", b.hear(bob).Rank, chat.Admin)
		for _, step := range []struct {
			modes string
			rank  chat.Rank
		}{
			{"-o bob", chat.Moderator},
			{"-h+v bob bob", chat.Member},
			{"+lbo 10 troll!*@* BOB", chat.Admin},
			{"-lo bob", chat.Member},
		} {
			alice.Raw("MODE " + room + " " + step.modes)
			alice.Sync()
			equal(t, "rank after "+step.modes, b.hear(bob).Rank, step.rank)
		}

		alice.Rename("alicia")
		equal(t, "rank after a new nick", b.hear(alice).Rank, chat.Admin)
		alice.Quit()
		equal(t, "rank of the nick's next holder", b.hear(enter(server, "alicia")).Rank, chat.Member)
	})
}

func TestNickChangeIsReported(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		_, alice, b := table(t, software)
		before := b.hear(alice).From
		alice.Rename("Alicia")
		equal(t, "renaming", await(t, b.renames, "a renaming"), renaming{before, b.hear(alice).From})
	})
}

func TestHostChangeIsReported(t *testing.T) {
	t.Parallel()
	_, alice, b := table(t, irctest.InspIRCd)
	before := b.hear(alice).From
	alice.Cloak()
	after := before
	after.Mask = "alice!alice@" + irctest.CloakedHost
	equal(t, "renaming", await(t, b.renames, "a renaming"), renaming{before, after})
}
