//go:build long

package irc

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/irc/irctest"
)

const accountPassword = "correct-horse"

// withBotAccount starts a network on which the bot has an account.
func withBotAccount(t *testing.T, fingerprint string) *irctest.Server {
	t.Helper()
	t.Parallel()
	server := irctest.Start(t, irctest.Config{Software: irctest.InspIRCdWithAtheme, TLS: true})
	owner := server.Connect(botNick, "owner")
	owner.Register(accountPassword)
	if fingerprint != "" {
		owner.Say("NickServ", "CERT ADD "+fingerprint)
		owner.Expect(`Added fingerprint`)
	}
	owner.Quit()
	return server
}

func expectLoggedIn(server *irctest.Server) {
	alice := server.Connect("alice", "alice")
	alice.Raw("WHOIS " + botNick)
	alice.Expect(` 330 alice duelbot duelbot `)
	alice.Quit()
}

func TestSASLPlain(t *testing.T) {
	server := withBotAccount(t, "")
	options := testOptions(server.Addr)
	options.SASL = SASL{Mechanism: "PLAIN", User: botNick, Password: "wrong-horse"}
	refused := newBot(t, options).start()
	refused.expectFatal("check sasl.user and sasl.password")

	options.SASL.Password = accountPassword
	b := joinedBot(t, options)
	expectLoggedIn(server)
	equal(t, "password in the log", strings.Contains(refused.logSoFar()+b.logSoFar(), "horse"), false)
}

func TestSASLExternal(t *testing.T) {
	known, unknown := irctest.NewCertificate(t), irctest.NewCertificate(t)
	server := withBotAccount(t, known.Fingerprint)
	options := testOptions(server.TLSAddr)
	options.TLS, options.CAFile, options.SASL = true, server.CAFile, SASL{Mechanism: "EXTERNAL"}
	options.CertFile, options.KeyFile = unknown.CertFile, unknown.KeyFile
	newBot(t, options).start().expectFatal("add the fingerprint")

	options.CertFile, options.KeyFile = known.CertFile, known.KeyFile
	joinedBot(t, options)
	expectLoggedIn(server)
}

func TestLoginWaitsForServicesToReturn(t *testing.T) {
	server := withBotAccount(t, "")
	server.StopServices()
	options := testOptions(server.Addr)
	options.SASL = SASL{Mechanism: "PLAIN", User: botNick, Password: accountPassword}
	b := newBot(t, options)
	b.timing.services = 2 * time.Second
	b.start().expectLog("does not offer SASL")
	server.StartServices()
	b.expectLink(room, true)
	equal(t, "connections", strings.Count(b.logSoFar(), "msg=connected"), 1)
	expectLoggedIn(server)

	server.Restart()
	b.expectLink("", false)
	b.expectLink(room, true)
	expectLoggedIn(server)
}

func TestIdentityFollowsLogins(t *testing.T) {
	t.Parallel()
	_, alice, b := table(t, irctest.InspIRCdWithAtheme)
	guest := chat.User{ID: "nick:alice", Name: "alice", Mask: "alice!alice@127.0.0.1", Proof: chat.Guest}
	equal(t, "before logging in", b.hear(alice).From, guest)

	alice.Register(accountPassword)
	player := guest
	player.ID, player.Proof = "account:alice", chat.Verified
	equal(t, "logged in", b.hear(alice).From, player)
	equal(t, "found", b.find("ALICE"), player)
	equalLists(t, "moderators", b.Moderators(inRoom), []chat.User{player})

	alice.Say("NickServ", "LOGOUT")
	alice.Expect(`logged out`)
	equal(t, "logged out", b.hear(alice).From, guest)
}

func TestPrivateReplyGoesToTheAccountNotTheNick(t *testing.T) {
	t.Parallel()
	server, alice, first := table(t, irctest.InspIRCdWithAtheme)
	alice.Register(accountPassword)
	player := first.hear(alice).From
	first.stop()
	alice.Expect(`^:duelbot!\S+ QUIT`)
	alice.Quit()

	thief, returned := enter(server, "alice"), enter(server, "phone")
	returned.Login("alice", accountPassword)
	// This bot never sees the login or hears the player, so only WHOX can tell it.
	second := joinedBot(t, testOptions(server.Addr))
	second.tell(player, chat.Play, "hand")
	expectSaid(t, returned, "phone", "hand")
	equalLists(t, "said to the thief", thief.Drain(botNick), nil)

	returned.Raw("PART " + room)
	returned.Say(botNick, "!hand")
	second.tell(second.expectMessage("!hand").From, chat.Play, "hand, from outside")
	expectSaid(t, returned, "phone", "hand, from outside")
}

func TestServicesThatLinkLaterAreNoticed(t *testing.T) {
	t.Parallel()
	server := irctest.Start(t, irctest.Config{Software: irctest.InspIRCdWithAtheme})
	alice, bob := enter(server, "alice"), enter(server, "bob")
	server.StopServices()
	b := joinedBot(t, testOptions(server.Addr))
	equal(t, "without services", b.hear(alice).From.Proof, chat.Unverified)
	server.StartServices()
	bob.Register(accountPassword)
	equal(t, "once someone has logged in", b.hear(alice).From.Proof, chat.Guest)
}

func TestNickServ(t *testing.T) {
	server := withBotAccount(t, "")
	options := testOptions(server.Addr)
	options.NickServ = NickServ{Password: "wrong-horse"}
	refused := newBot(t, options).start()
	refused.expectFatal("check nickserv.user and nickserv.password")

	options.NickServ = NickServ{User: "nobody", Password: accountPassword}
	newBot(t, options).start().expectFatal("does not know the account")

	server.StopServices()
	options.NickServ, options.Rate = NickServ{Password: accountPassword}, nil
	b := newBot(t, options)
	b.timing.login = b.timing.rejoin
	b.start().expectLog("NickServ is not on the network")
	server.StartServices()
	b.expectLink(room, true)
	expectLoggedIn(server)
	equal(t, "password in the log", strings.Contains(refused.logSoFar()+b.logSoFar(), "horse"), false)
}

func TestTooManyLoginsAreWaitedOut(t *testing.T) {
	t.Parallel()
	for name, configure := range map[string]func(*Options){
		"SASL":     func(o *Options) { o.SASL = SASL{Mechanism: "PLAIN", User: botNick, Password: accountPassword} },
		"NickServ": func(o *Options) { o.NickServ.Password = accountPassword },
	} {
		t.Run(name, func(t *testing.T) {
			server := withBotAccount(t, "")
			var ghost *irctest.Client
			for i := range irctest.MaxLogins {
				ghost = server.Connect("ghost"+strconv.Itoa(i), "ghost")
				ghost.Login(botNick, accountPassword)
			}
			options := testOptions(server.Addr)
			configure(&options)
			b := newBot(t, options)
			b.timing.login = b.timing.rejoin
			b.start().expectLog("too many")
			ghost.Quit()
			b.expectLink(room, true)
			expectLoggedIn(server)
			equal(t, "connections", strings.Count(b.logSoFar(), "msg=connected"), 1)
		})
	}
}

func TestCheckOfLogins(t *testing.T) {
	server := withBotAccount(t, "")
	options := testOptions(server.Addr)
	options.SASL = SASL{Mechanism: "PLAIN", User: botNick, Password: "wrong-horse"}
	expectFinding(t, check(t, options), chat.Fails, "check sasl.user and sasl.password")

	options.SASL.Password = accountPassword
	findings := check(t, options)
	expectFinding(t, findings, chat.Works, "Logged in with SASL")
	expectFinding(t, findings, chat.Works, "ranked under theirs")
	expectFinding(t, findings, chat.Limited, "passwords travel in the clear")

	options.SASL, options.NickServ = SASL{}, NickServ{Password: accountPassword}
	expectFinding(t, check(t, options), chat.Works, "Logged in with NickServ")
}
