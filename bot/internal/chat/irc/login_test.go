package irc

import (
	"strings"
	"testing"
	"time"
)

const fromNickServ = ":NickServ!s@services. NOTICE duelbot :"

func withSASL(options Options) Options {
	options.SASL = SASL{Mechanism: "PLAIN", User: botNick, Password: "secret"}
	return options
}

// authenticate ends a SASL exchange with a numeric.
func (s *script) authenticate(numeric string) {
	s.t.Helper()
	s.expect("AUTHENTICATE PLAIN")
	s.send("AUTHENTICATE +")
	equal(s.t, "credentials", s.expect("AUTHENTICATE "), "ZHVlbGJvdABkdWVsYm90AHNlY3JldA==")
	s.send(":irc.test " + numeric + " duelbot :SASL")
}

func TestCapabilitiesAreAskedForInOneLine(t *testing.T) {
	s := newScript(t)
	s.newBot(s.options()).start()
	s.accept()
	s.expect("USER ")
	s.send(":irc.test CAP * LS * :batch unknown", ":irc.test CAP * LS :server-time")
	equal(t, "request", s.expect(""), "CAP REQ :batch server-time")
	s.send(":irc.test CAP * NAK :batch server-time")
	s.welcome()
	equal(t, "after a refusal", s.expect("CAP REQ "), "batch")
}

func TestSASLIsWaitedForOnTheLink(t *testing.T) {
	s := newScript(t)
	b := s.newBot(withSASL(s.options())).start()
	s.offer()
	s.welcome()
	b.expectLog("does not offer SASL")
	s.send(":irc.test CAP duelbot NEW :sasl=PLAIN")
	equal(t, "before any JOIN", s.expect(""), "CAP REQ sasl")
	s.send(":irc.test CAP duelbot ACK :sasl")
	s.authenticate("903")
	s.admit(b)
}

func TestSASLThatAppearsWhileSigningOnIsNegotiatedToTheEnd(t *testing.T) {
	s := newScript(t)
	b := s.newBot(withSASL(s.options())).start()
	s.offer()
	s.expect("CAP END")
	s.send(":irc.test CAP duelbot NEW :sasl=PLAIN")
	s.send(":irc.test CAP duelbot ACK " + s.expect("CAP REQ "))
	s.authenticate("903")
	s.welcome()
	s.admit(b)
}

func TestARejectedLoginIsRetriedIfItHasWorked(t *testing.T) {
	s := newScript(t)
	b := s.newBot(withSASL(s.options()))
	b.timing.login = b.timing.rejoin
	b.start()
	s.offer("sasl")
	s.authenticate("903")
	s.welcome()
	s.admit(b)
	s.conn.Close()
	b.expectLink("", false)

	s.offer("sasl")
	s.authenticate("904")
	s.welcome()
	s.authenticate("903")
	s.admit(b)
}

func TestNickServStandsInForSASL(t *testing.T) {
	for name, answer := range map[string]string{
		"Atheme":        fromNickServ + "You are now identified for \x02bot\x02.",
		"Anope":         fromNickServ + "Password accepted - you are now recognized.",
		"numeric":       ":irc.test 900 duelbot duelbot!b@host bot :Logged in",
		"unknown words": fromNickServ + "Senha aceita: secret",
	} {
		t.Run(name, func(t *testing.T) {
			s := newScript(t)
			options := withSASL(s.options())
			options.NickServ = NickServ{User: "bot", Password: "secret"}
			b := s.newBot(options)
			if name == "unknown words" {
				b.timing.services = 50 * time.Millisecond
			}
			b.start()
			s.offer()
			s.welcome()
			equal(t, "before any JOIN", s.expect(""), "PRIVMSG NickServ :IDENTIFY bot secret")
			s.send(fromNickServ+"Your nickname is not registered.", ":alice!a@host NOTICE duelbot :Invalid password", answer)
			s.admit(b)
			equal(t, "password in the log", strings.Contains(b.logSoFar(), "secret"), false)
		})
	}
}
