package irc

import (
	"bufio"
	"io"
	"net"
	"strings"
	"testing"
	"time"

	"duelbot/bot/internal/chat/irc/irctest"
)

// script plays a server line by line, for what real ones cannot be made to do.
type script struct {
	t        *testing.T
	listener *net.TCPListener
	conn     net.Conn
	lines    *bufio.Scanner
	// pongs has the script answer each PING that it skips.
	pongs bool
	// skippedPing is the token of a PING that it skipped without an answer.
	skippedPing string
}

func newScript(t *testing.T) *script {
	t.Helper()
	t.Parallel()
	listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	return &script{t: t, listener: listener}
}

func (s *script) options() Options { return testOptions(s.listener.Addr().String()) }

// newBot does not wait for the script to close the connection after a QUIT.
func (s *script) newBot(options Options) *bot {
	b := newBot(s.t, options)
	b.timing.goodbye = 0
	return b
}

func (s *script) accept() {
	s.t.Helper()
	_ = s.listener.SetDeadline(time.Now().Add(irctest.Patience))
	conn, err := s.listener.Accept()
	if err != nil {
		s.t.Fatal(err)
	}
	s.t.Cleanup(func() { conn.Close() })
	s.conn, s.lines = conn, bufio.NewScanner(conn)
}

func (s *script) send(lines ...string) {
	s.t.Helper()
	if _, err := io.WriteString(s.conn, strings.Join(lines, "\r\n")+"\r\n"); err != nil {
		s.t.Fatal(err)
	}
}

// expect skips to the next line that starts with prefix, and returns the rest of it.
func (s *script) expect(prefix string) string {
	s.t.Helper()
	_ = s.conn.SetReadDeadline(time.Now().Add(irctest.Patience))
	for s.lines.Scan() {
		if rest, ok := strings.CutPrefix(s.lines.Text(), prefix); ok {
			return rest
		}
		if token, ok := strings.CutPrefix(s.lines.Text(), "PING "); ok && s.pongs {
			s.pong(token)
		} else if ok {
			s.skippedPing = token
		}
	}
	s.t.Fatalf("the bot did not send %q: %v", prefix, s.lines.Err())
	return ""
}

// offer accepts a connection and grants the capabilities that it lists.
func (s *script) offer(caps ...string) {
	s.t.Helper()
	s.accept()
	s.expect("USER ")
	s.send(":irc.test CAP * LS :" + strings.Join(caps, " "))
	if len(caps) > 0 {
		s.send(":irc.test CAP * ACK " + s.expect("CAP REQ "))
	}
}

func (s *script) pong(token string) {
	s.t.Helper()
	s.send(":irc.test PONG irc.test :" + token)
}

func (s *script) answerSkippedPing() {
	s.t.Helper()
	if s.skippedPing != "" {
		s.pong(s.skippedPing)
		s.skippedPing = ""
	}
}

func (s *script) welcome() {
	s.t.Helper()
	s.expect("CAP END")
	s.send("@time=2030-01-01T11:00:00.000Z :irc.test 001 duelbot :Welcome", ":irc.test 422 duelbot :No MOTD")
}

// admit takes the bot into the room at 12:00:00.500, with alice.
func (s *script) admit(b *bot) {
	s.t.Helper()
	s.expect("JOIN " + room)
	s.send("@time=2030-01-01T12:00:00.500Z :duelbot!bot@host JOIN "+room, ":irc.test 353 duelbot = "+room+" :duelbot alice")
	b.expectLink(room, true)
}

func (s *script) seat(b *bot, caps ...string) *bot {
	s.t.Helper()
	b.start()
	s.offer(caps...)
	s.welcome()
	s.admit(b)
	return b
}

func scriptedTable(t *testing.T, caps ...string) (*script, *bot) {
	t.Helper()
	s := newScript(t)
	return s, s.seat(s.newBot(s.options()), caps...)
}

// fromAlice is a line that alice says in the room.
func fromAlice(text string) string { return ":alice!a@host PRIVMSG " + room + " :" + text }
