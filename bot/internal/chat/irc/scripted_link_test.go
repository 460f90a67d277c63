package irc

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/backoff"
)

func TestServerWithoutCapabilitiesIsNotWaitedFor(t *testing.T) {
	s := newScript(t)
	b := s.newBot(s.options())
	b.start()
	s.accept()
	s.expect("CAP LS")
	s.send(":irc.test 421 * CAP :Unknown command", ":irc.test 001 duelbot :Welcome", ":irc.test 422 duelbot :No MOTD")
	s.admit(b)
}

func TestDeadLinkIsNoticed(t *testing.T) {
	s := newScript(t)
	b := s.newBot(s.options())
	b.timing.receipt, b.timing.silence = 50*time.Millisecond, time.Second
	s.seat(b)
	b.expectLink("", false)
}

func TestNickIsRegainedFromAHolderOutOfSight(t *testing.T) {
	s := newScript(t)
	b := s.newBot(s.options())
	b.timing.answer = 50 * time.Millisecond
	b.start()
	s.offer()
	s.send(":irc.test 433 * duelbot :In use")
	s.send(":irc.test 001 "+s.expect("NICK ")+" :Welcome", ":irc.test 422 * :No MOTD")
	equal(t, "nick asked for", s.expect("NICK "), botNick)
}

func TestNickHeldByServicesAfterAReconnectIsNotFatal(t *testing.T) {
	s, _ := scriptedTable(t)
	s.conn.Close()
	s.offer()
	s.send(":irc.test 432 * duelbot :Services reserved nickname")
	equal(t, "spare nick", s.expect("NICK ")[:6], "duelbo")
}

func TestUnconfirmedPlayIsRepeatedAfterAnOutage(t *testing.T) {
	s, b := scriptedTable(t)
	b.say(chat.Play, "confirmed")
	s.send(":irc.test PONG irc.test :" + s.expect("PING "))
	b.say(chat.Aside, "stale")
	b.say(chat.Play, "turn")
	// The next receipt is asked for only once the last has been read.
	s.expect("PING ")
	s.conn.Close()
	b.expectLink("", false)
	b.say(chat.Play, "verdict")

	s.offer()
	s.welcome()
	s.admit(b)
	equal(t, "first line", s.expect("PRIVMSG "), room+" turn")
	equal(t, "second line", s.expect("PRIVMSG "), room+" verdict")
}

func TestSeveralRefusedLinesKeepTheirOrder(t *testing.T) {
	s, b := scriptedTable(t)
	for _, text := range []string{"heard", "turn", "verdict"} {
		b.say(chat.Play, text)
	}
	s.expect("PRIVMSG " + room + " verdict")
	refusal := ":irc.test 477 duelbot " + room + " :You need an account to speak"
	s.send(refusal, refusal, ":op!o@host MODE "+room+" -M")
	equal(t, "first line", s.expect("PRIVMSG "), room+" turn")
	equal(t, "second line", s.expect("PRIVMSG "), room+" verdict")
}

func TestUnansweredJoinIsRepeated(t *testing.T) {
	s := newScript(t)
	b := s.newBot(s.options())
	b.timing.answer, b.timing.receipt, s.pongs = 20*time.Millisecond, 0, true
	b.start()
	s.offer()
	s.welcome()
	s.expect("JOIN ")
	s.admit(b)
}

func TestForcedPartIsUndone(t *testing.T) {
	s, b := scriptedTable(t)
	s.send(":duelbot!bot@host PART " + room + " :removed")
	b.expectLink(room, false)
	s.expect("JOIN ")
	s.send(":irc.test 477 duelbot " + room + " :You need an account")
	b.expectLog("configure sasl")
	s.admit(b)
}

func TestBanAndSASLFailureWithoutServicesAreRetried(t *testing.T) {
	s := newScript(t)
	options := s.options()
	options.SASL = SASL{Mechanism: "PLAIN", User: botNick, Password: "secret"}
	b := s.newBot(options)
	b.timing.login = b.timing.rejoin
	b.start()

	s.accept()
	s.expect("CAP LS")
	s.send(":irc.test 465 * :You are banned", "ERROR :Closing link: K-lined")
	s.conn.Close()
	b.expectLog("K-lined")

	s.offer("sasl")
	s.expect("AUTHENTICATE PLAIN")
	s.send(":irc.test 904 * :SASL authentication failed")
	s.welcome()

	s.expect("AUTHENTICATE PLAIN")
	s.send("AUTHENTICATE +")
	s.expect("AUTHENTICATE ")
	s.send(":irc.test 904 * :SASL authentication failed")
	s.expect("PRIVMSG NickServ :INFO duelbot")
	s.send(":irc.test 401 duelbot NickServ :No such nick")
	b.expectFatal("check sasl.user and sasl.password")
}

func TestMechanismThatIsNotOfferedIsFatal(t *testing.T) {
	s := newScript(t)
	options := s.options()
	options.SASL = SASL{Mechanism: "PLAIN", User: botNick, Password: "secret"}
	b := s.newBot(options).start()
	s.offer("sasl")
	s.expect("AUTHENTICATE PLAIN")
	s.send(":irc.test 908 * EXTERNAL :are available", ":irc.test 904 * :SASL authentication failed")
	b.expectFatal("change sasl.mechanism")
}

func TestCancelWhileConnecting(t *testing.T) {
	for name, useTLS := range map[string]bool{"signing on": false, "handshake": true} {
		t.Run(name, func(t *testing.T) {
			s := newScript(t)
			options := s.options()
			options.TLS = useTLS
			b := s.newBot(options)
			b.timing.silence, b.timing.flush = time.Hour, time.Hour
			b.start()
			s.accept()
			b.stop()
		})
	}
}

func TestCancelWhileWaitingToReconnect(t *testing.T) {
	s := newScript(t)
	b := s.newBot(s.options())
	b.timing.reconnect = backoff.Backoff{First: time.Hour, Limit: time.Hour}
	b.start()
	s.accept()
	s.conn.Close()
	b.expectLog("not connected")
	b.stop()
}

func TestShutdownGivesUpOnAThrottledQueue(t *testing.T) {
	s := newScript(t)
	options := s.options()
	options.Rate = &Rate{Burst: 3, PerSecond: 0.0001}
	b := newBot(t, options)
	b.timing.flush, b.timing.goodbye = 10*time.Millisecond, time.Hour
	s.seat(b)
	s.expect("WHO ")
	b.say(chat.Aside, "within the burst")
	b.say(chat.Aside, "beyond it")
	s.expect("PRIVMSG ")
	b.cancel()
	equal(t, "next line", s.expect(""), "QUIT :Shutting down")
	s.conn.Close()
	b.stop()
}

func TestShutdownGivesUpOnAServerThatDoesNotRead(t *testing.T) {
	s := newScript(t)
	b := s.newBot(s.options())
	b.timing.silence, b.timing.flush = time.Hour, 500*time.Millisecond
	s.seat(b)
	for range 30_000 {
		b.say(chat.Play, strings.Repeat("x", 350))
	}
	b.stop()
}

func TestUnthrottledBacklogLosesNothing(t *testing.T) {
	s, b := scriptedTable(t)
	const count = 50_000
	for i := range count {
		b.say(chat.Kind(i%3), strconv.Itoa(i))
	}
	for i := range count {
		equal(t, "line", s.expect("PRIVMSG "+room+" "), strconv.Itoa(i))
	}
}
