package irc

import (
	"io"
	"net"
	"sync/atomic"
	"testing"

	"duelbot/bot/internal/chat/irc/irctest"
)

// relay passes the script's connection on to a real server. While deaf, the bot gets none of the answers.
func (s *script) relay(server *irctest.Server, deaf *atomic.Bool) {
	s.t.Helper()
	s.accept()
	bot := s.conn
	upstream, err := net.Dial("tcp", server.Addr)
	if err != nil {
		s.t.Fatal(err)
	}
	go func() {
		defer upstream.Close()
		_, _ = io.Copy(upstream, bot) // until either end closes
	}()
	go func() {
		defer bot.Close()
		_, _ = io.Copy(unlessDeaf{bot, deaf}, upstream)
	}()
}

type unlessDeaf struct {
	io.Writer
	deaf *atomic.Bool
}

func (w unlessDeaf) Write(data []byte) (int, error) {
	if w.deaf.Load() {
		return len(data), nil
	}
	return w.Writer.Write(data)
}

func TestAMoveThatArrivedBeforeAStallIsNotSaidTwice(t *testing.T) {
	s := newScript(t)
	server := irctest.Start(t, irctest.Config{Software: irctest.InspIRCd})
	alice := enter(server, "alice")
	b := s.newBot(throttled(s.options(), 1000)).start()
	var deaf atomic.Bool
	s.relay(server, &deaf)
	b.expectLink(room, true)

	deaf.Store(true)
	arrived := b.move("arrived")
	expectSaid(t, alice, room, "arrived")
	s.conn.Close()
	b.expectLink("", false)
	next := b.move("next")
	arrived.expectWaiting()

	s.relay(server, new(atomic.Bool))
	arrived.expect(true)
	next.expect(true)
	equalLists(t, "said after the outage", alice.Drain(botNick), []irctest.Said{{Target: room, Text: "next"}})
}
