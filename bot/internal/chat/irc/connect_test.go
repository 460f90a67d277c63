package irc

import (
	"strings"
	"testing"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/irc/irctest"
)

func TestTLSNeedsATrustedCertificate(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		server := irctest.Start(t, irctest.Config{Software: software, TLS: true})
		options := testOptions(server.TLSAddr)
		options.TLS, options.CAFile = true, irctest.NewCertificate(t).CertFile
		doubter := newBot(t, options).start()
		doubter.expectLog("failed to verify certificate")
		equal(t, "connected", doubter.Connected(), false)
		doubter.stop()

		options.CAFile = server.CAFile
		equal(t, "connected", joinedBot(t, options).Connected(), true)
	})
}

func TestClientCertificateIsOffered(t *testing.T) {
	t.Parallel()
	server := irctest.Start(t, irctest.Config{Software: irctest.InspIRCd, TLS: true})
	certificate := irctest.NewCertificate(t)
	options := testOptions(server.TLSAddr)
	options.TLS, options.CAFile = true, server.CAFile
	options.CertFile, options.KeyFile = certificate.CertFile, certificate.KeyFile
	joinedBot(t, options)

	alice := server.Connect("alice", "alice")
	alice.Raw("WHOIS " + botNick)
	alice.Expect(` 276 .*` + certificate.Fingerprint)
}

func TestServerPassword(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		options := testOptions(irctest.Start(t, irctest.Config{Software: software, Password: "sesame"}).Addr)
		options.Password = "barley"
		refused := newBot(t, options).start()
		refused.expectFatal("check password")

		options.Password = "sesame"
		logs := refused.logSoFar() + refused.err.Error() + joinedBot(t, options).logSoFar()
		if strings.Contains(logs, "sesame") || strings.Contains(logs, "barley") {
			t.Fatalf("a password was logged:\n%s", logs)
		}
	})
}

func TestErroneousNickIsFatal(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		options := testOptions(irctest.Start(t, irctest.Config{Software: software}).Addr)
		options.Nick = "1st*bot"
		newBot(t, options).start().expectFatal("choose another nick")
	})
}

func TestTakenNickIsRegained(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		server := irctest.Start(t, irctest.Config{Software: software})
		alice, squatter := enter(server, "alice"), enter(server, botNick)
		b := joinedBot(t, testOptions(server.Addr))
		equal(t, "bot name", b.hear(alice).BotName, botNick+"_0")

		squatter.Quit()
		alice.Expect(`^:duelbot_0!\S+ NICK :?duelbot$`)
		equal(t, "bot name", b.hear(alice).BotName, botNick)
		equal(t, "renames", len(b.renames), 0)
	})
}

func TestTakenNickOfTheGreatestLengthIsNotFatal(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		server := irctest.Start(t, irctest.Config{Software: software})
		options := testOptions(server.Addr)
		options.Nick = strings.Repeat("n", 30)
		squatter := server.Connect(options.Nick, "squatter")
		squatter.Join(room)
		equal(t, "length of the spare nick", len(joinedBot(t, options).hear(squatter).BotName), 9)
	})
}

func TestBotModeIsSet(t *testing.T) {
	t.Parallel()
	_, alice, _ := table(t, irctest.InspIRCd)
	alice.Raw("WHOIS " + botNick)
	alice.Expect(` 335 alice duelbot `)
}

func TestServerThatStartsLateIsPickedUp(t *testing.T) {
	t.Parallel()
	server := irctest.Start(t, irctest.Config{})
	server.Stop()
	b := newBot(t, testOptions(server.Addr)).start()
	b.expectLog("connection refused")
	server.Restart()
	b.expectLink(room, true)
}

func TestRestartOfTheServerResetsRanks(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		server, alice, b := table(t, software)
		equal(t, "rank", b.hear(alice).Rank, chat.Admin)

		server.Stop()
		b.expectLink("", false)
		equal(t, "connected", b.Connected(), false)
		server.Restart()
		b.expectLink(room, true)

		alice = enter(server, "alice")
		alice.AwaitMember(room, botNick)
		equal(t, "rank", b.hear(alice).Rank, chat.Member)
	})
}

func TestMissingServicesAreRetried(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		options := testOptions(irctest.Start(t, irctest.Config{Software: software}).Addr)
		options.SASL = SASL{Mechanism: "PLAIN", User: botNick, Password: "secret"}
		b := newBot(t, options).start()
		b.expectLog("does not offer SASL")
		b.stop()
	})
}

func TestShutdownDeliversTheQueueAndQuits(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		server := irctest.Start(t, irctest.Config{Software: software})
		alice := enter(server, "alice")
		options := testOptions(server.Addr)
		options.Rate = &Rate{Burst: 1, PerSecond: 50}
		b := newBot(t, options)
		b.timing.flush = irctest.Patience
		b.start().expectLink(room, true)

		lines := []string{"one", "two", "three", "four"}
		for _, text := range lines {
			b.say(chat.Play, text)
		}
		b.stop()
		for _, text := range lines {
			expectSaid(t, alice, room, text)
		}
		alice.Expect(`^:duelbot!\S+ QUIT .*Shutting down`)
	})
}
