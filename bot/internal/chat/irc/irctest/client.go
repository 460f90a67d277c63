package irctest

import (
	"bufio"
	"fmt"
	"net"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ergochat/irc-go/ircmsg"
)

// CloakedHost is the host that [Client.Cloak] gives.
const CloakedHost = "cloaked.test"

// Client is a person on IRC, driven from the test's goroutine. A wait takes the
// oldest line that matches and leaves the others unread; it fails the test
// after [Patience]. History that the server replays on a join is left out.
type Client struct {
	t      testing.TB
	nick   string
	conn   net.Conn
	reader *bufio.Reader
	unread []string
}

// Said is a message that a client received.
type Said struct {
	// Target is the channel, or the client's nick in private.
	Target string
	Text   string
}

// Connect signs on as nick!user@127.0.0.1. ngIRCd puts a ~ before the user.
func (s *Server) Connect(nick, user string) *Client {
	s.t.Helper()
	conn, err := net.Dial("tcp", s.Addr)
	if err != nil {
		s.t.Fatalf("connect as %s: %v", nick, err)
	}
	s.t.Cleanup(func() { conn.Close() })
	c := &Client{t: s.t, nick: nick, conn: conn, reader: bufio.NewReader(conn)}
	var greeting []string
	if s.config.Password != "" {
		greeting = append(greeting, "PASS "+s.config.Password)
	}
	greeting = append(greeting, "CAP REQ batch", "CAP END", "NICK "+nick, "USER "+user+" 0 * :"+user)
	c.Raw(strings.Join(greeting, "\r\n"))
	c.Expect(`^\S+ (376|422) `)
	c.unread = nil
	return c
}

// Raw sends one line as it is.
func (c *Client) Raw(line string) {
	c.t.Helper()
	if _, err := fmt.Fprintf(c.conn, "%s\r\n", line); err != nil {
		c.t.Fatalf("%s: send %q: %v", c.nick, line, err)
	}
}

// Say sends a message to a channel or a nick.
func (c *Client) Say(target, text string) {
	c.t.Helper()
	c.Raw("PRIVMSG " + target + " :" + text)
}

// Join returns once the client is in the channel. The first to join is its operator.
func (c *Client) Join(channel string) {
	c.t.Helper()
	c.Raw("JOIN " + channel)
	c.Expect(`^\S+ 366 `)
}

// Rename returns once the client has the new nick.
func (c *Client) Rename(nick string) {
	c.t.Helper()
	c.Raw("NICK " + nick)
	c.Expect(`^:` + regexp.QuoteMeta(c.nick) + `!\S+ NICK :?` + regexp.QuoteMeta(nick) + `$`)
	c.nick = nick
}

// Cloak changes the client's host to [CloakedHost]. It needs InspIRCd.
func (c *Client) Cloak() {
	c.t.Helper()
	c.Raw("VHOST cloak cloak")
	c.Expect(`^\S+ 396 `)
}

// Register makes an account named after the nick, and logs in. It needs Atheme.
func (c *Client) Register(password string) {
	c.t.Helper()
	c.Say("NickServ", "REGISTER "+password+" player@example.org")
	c.Expect(`^\S+ 900 `)
}

// Login logs in to an account that exists. It needs Atheme.
func (c *Client) Login(account, password string) {
	c.t.Helper()
	c.Say("NickServ", "IDENTIFY "+account+" "+password)
	c.Expect(`^\S+ 900 `)
}

// Quit returns once the nick is free.
func (c *Client) Quit() {
	c.t.Helper()
	c.Raw("QUIT")
	c.Expect(`^ERROR `)
	c.conn.Close()
}

// Expect waits for a line that matches a regular expression, and returns it.
func (c *Client) Expect(pattern string) string {
	c.t.Helper()
	return c.await("a line matching "+pattern, regexp.MustCompile(pattern).MatchString)
}

// Next waits for the next message from a nick, public or private.
func (c *Client) Next(from string) Said {
	c.t.Helper()
	said, _ := saidBy(from, c.await("a message from "+from, func(line string) bool {
		_, ok := saidBy(from, line)
		return ok
	}))
	return said
}

// Sync returns once the server has handled all that the client sent before.
func (c *Client) Sync() {
	c.t.Helper()
	c.Raw("PING sync")
	c.Expect(`^\S+ PONG .*sync$`)
}

// Drain takes every unread message from a nick that the server has relayed so far.
func (c *Client) Drain(from string) []Said {
	c.t.Helper()
	c.Sync()
	var all []Said
	c.unread = slices.DeleteFunc(c.unread, func(line string) bool {
		said, ok := saidBy(from, line)
		if ok {
			all = append(all, said)
		}
		return ok
	})
	return all
}

// AwaitMember returns once nick is in a channel that the client is in.
func (c *Client) AwaitMember(channel, nick string) {
	c.t.Helper()
	joined := regexp.MustCompile(`(?i)^:` + regexp.QuoteMeta(nick) + `!\S+ JOIN :?` + regexp.QuoteMeta(channel) + `$`)
	listed := regexp.MustCompile(`(?i)^\S+ 353 .* :(.* )?[~&@%+]?` + regexp.QuoteMeta(nick) + `( |$)`)
	// What is unread may tell of an earlier stay.
	c.Sync()
	c.unread = slices.DeleteFunc(c.unread, func(line string) bool { return joined.MatchString(line) || listed.MatchString(line) })
	c.Raw("NAMES " + channel)
	c.Expect(`^\S+ 366 `)
	c.await(nick+" in "+channel, func(line string) bool { return joined.MatchString(line) || listed.MatchString(line) })
}

func saidBy(from, line string) (Said, bool) {
	m, err := ircmsg.ParseLine(line)
	if err != nil || m.Command != "PRIVMSG" || len(m.Params) != 2 || !strings.EqualFold(m.Nick(), from) {
		return Said{}, false
	}
	return Said{Target: m.Params[0], Text: m.Params[1]}, true
}

func (c *Client) await(what string, matches func(string) bool) string {
	c.t.Helper()
	if i := slices.IndexFunc(c.unread, matches); i >= 0 {
		line := c.unread[i]
		c.unread = slices.Delete(c.unread, i, i+1)
		return line
	}
	_ = c.conn.SetReadDeadline(time.Now().Add(Patience)) // The read reports a closed connection.
	for {
		line, err := c.reader.ReadString('\n')
		if err != nil {
			c.t.Fatalf("%s: wait for %s: %v\nunread:\n%s", c.nick, what, err, strings.Join(c.unread, "\n"))
		}
		line = strings.TrimRight(line, "\r\n")
		switch {
		case strings.HasPrefix(line, "PING "):
			c.Raw("PONG " + strings.TrimPrefix(line, "PING "))
		case strings.HasPrefix(line, "@batch="): // history
		case matches(line):
			return line
		default:
			c.unread = append(c.unread, line)
		}
	}
}
