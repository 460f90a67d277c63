package irc

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"time"

	"github.com/ergochat/irc-go/ircmsg"
	"github.com/ergochat/irc-go/ircreader"
)

// maxIncoming is the longest line that a server may send: its tags, and the rest.
const maxIncoming = 8192 + 2*lineLimit

// wire carries lines to and from the server. The library's own client is not used, because it
// sends its sign-on and its pings past any throttle, and hangs up when they are answered late.
type wire struct {
	// accepted says that the server took the connection, even if TLS then failed.
	accepted bool
	conn     net.Conn
	timeout  time.Duration
	// inbox has the lines that arrived. It is closed once the link is down.
	inbox chan ircmsg.Message
	// err is why reading ended. It is set before inbox is closed.
	err error
	// hangUp closes the socket, from any goroutine.
	hangUp func()
	// unsent has the lines since the last flush.
	unsent []byte
}

// open connects. If it succeeds, the caller must read inbox until it is closed.
func (w *wire) open(ctx context.Context, server string, secure *tls.Config) error {
	ctx, cancel := context.WithTimeout(ctx, w.timeout)
	defer cancel()
	tcp, err := new(net.Dialer).DialContext(ctx, "tcp", server)
	if err != nil {
		return err
	}
	w.accepted, w.conn, w.hangUp = true, newSocket(tcp), func() { tcp.Close() }
	if secure != nil {
		client := tls.Client(w.conn, secure)
		if err := client.HandshakeContext(ctx); err != nil {
			w.hangUp()
			return err
		}
		w.conn = client
	}
	w.inbox = make(chan ircmsg.Message, 256)
	go w.read()
	return nil
}

func (w *wire) read() {
	defer close(w.inbox)
	defer w.hangUp()
	var reader ircreader.Reader
	reader.Initialize(w.conn, 4096, maxIncoming)
	for {
		line, err := reader.ReadLine()
		if err != nil {
			w.err = err
			if errors.Is(err, io.EOF) {
				w.err = errors.New("the server closed the connection")
			}
			return
		}
		if m, err := ircmsg.ParseLine(string(line)); err == nil {
			w.inbox <- m
		}
	}
}

// write adds a line to those of the next flush, and returns its length.
func (w *wire) write(tags map[string]string, command string, params ...string) (int, error) {
	message := ircmsg.MakeMessage(tags, "", command, params...)
	line, err := message.LineBytesStrict(true, lineLimit)
	if err != nil {
		return 0, err
	}
	w.unsent = append(w.unsent, line...)
	return len(line), nil
}

// flush sends lines together, since a system call for each is most of what they cost.
func (w *wire) flush() error {
	if len(w.unsent) == 0 {
		return nil
	}
	_ = w.conn.SetWriteDeadline(time.Now().Add(w.timeout)) // The write reports a closed connection.
	_, err := w.conn.Write(w.unsent)
	w.unsent = w.unsent[:0]
	return err
}
