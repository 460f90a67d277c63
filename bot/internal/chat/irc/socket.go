package irc

import (
	"bufio"
	"net"
)

// readAhead holds what a busy server sends at once. The line reader asks for less at a time.
const readAhead = 32 << 10

// socket is a TCP connection that takes in all that has arrived with one system call.
type socket struct {
	net.Conn
	arrived *bufio.Reader
}

func newSocket(conn net.Conn) socket {
	return socket{Conn: conn, arrived: bufio.NewReaderSize(acknowledging(conn), readAhead)}
}

func (s socket) Read(into []byte) (int, error) { return s.arrived.Read(into) }
