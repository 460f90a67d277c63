package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// The gateway's opcodes that the relay looks at.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

var (
	errReconnect      = errors.New("the gateway asked for a new connection")
	errSessionInvalid = errors.New("the gateway ended the session")
)

// relay holds the socket to the gateway and passes frames to and from discordgo
// over an in-memory pipe. Given the socket itself, discordgo
//   - hides the close code of a running session,
//   - hangs up with code 1000, which forfeits the session,
//   - deadlocks in Open on an early opcode 7 or 11, and has no timeout there,
//   - answers every opcode 9 with a login, at once and without limit,
//   - ignores the address for resuming, and
//   - takes five heartbeats to notice a dead link.
//
// Events go from the relay to the dispatcher, so that they stay in order with the answers to heartbeats.
type relay struct {
	remote        *websocket.Conn
	timing        *timing
	emit          func(event)
	confirmations *confirmations
	// wanted signals that Confirm wants a heartbeat.
	wanted <-chan struct{}

	heartbeat time.Duration
	// opened says that discordgo has had the event that lets Open return.
	opened bool
	// ready is closed once the session has started or resumed.
	ready     chan struct{}
	resumeURL string
	sequence  atomic.Int64

	// writing is held while writing to remote.
	writing sync.Mutex
	mu      sync.Mutex
	unacked []heartbeat
}

func (r *relay) isReady() bool {
	select {
	case <-r.ready:
		return true
	default:
		return false
	}
}

func dialGateway(ctx context.Context, url string, timeout time.Duration) (*websocket.Conn, error) {
	// The dialer heeds ctx only until it has a socket, not while it awaits the upgrade.
	release := func() bool { return false }
	dialer := websocket.Dialer{
		Proxy:            http.ProxyFromEnvironment,
		HandshakeTimeout: timeout,
		NetDialContext: func(dialing context.Context, network, address string) (net.Conn, error) {
			conn, err := new(net.Dialer).DialContext(dialing, network, address)
			if err == nil {
				release = context.AfterFunc(ctx, func() { conn.Close() })
			}
			return conn, err
		},
	}
	conn, response, err := dialer.DialContext(ctx, url, nil)
	release()
	if response != nil {
		response.Body.Close()
	}
	if err != nil {
		return nil, fmt.Errorf("connecting to the gateway: %w", err)
	}
	return conn, nil
}

// run relays until either side stops or ctx ends, then closes both.
func (r *relay) run(ctx context.Context, pipe net.Conn) error {
	var tasks sync.WaitGroup
	defer tasks.Wait()
	relaying, stop := context.WithCancel(ctx)
	defer stop()
	tasks.Go(func() {
		<-relaying.Done()
		if ctx.Err() != nil {
			// A normal close shows the bot as offline at once. It may well fail.
			goodbye := websocket.FormatCloseMessage(websocket.CloseNormalClosure, "")
			_ = r.remote.WriteControl(websocket.CloseMessage, goodbye, time.Now().Add(time.Second))
		}
		r.remote.Close()
		pipe.Close()
	})

	local, err := acceptSocket(pipe)
	if err != nil {
		return fmt.Errorf("opening the relay: %w", err)
	}
	noEcho := func(int, string) error { return nil }
	local.SetCloseHandler(noEcho)
	r.remote.SetCloseHandler(noEcho)
	tasks.Go(func() {
		if r.copyUp(local) {
			stop()
		}
	})
	unanswered := make(chan error, 1)
	tasks.Go(func() {
		unanswered <- r.beatOnDemand(relaying)
		stop()
	})
	err = r.copyDown(local)
	stop()
	return cmp.Or(<-unanswered, err)
}

// copyUp reports whether it was discordgo that hung up. A failed write leaves
// the socket open instead, because a close code may be waiting to be read.
func (r *relay) copyUp(local *websocket.Conn) bool {
	for {
		kind, frame, err := local.ReadMessage()
		if err != nil {
			return true
		}
		if r.sendUp(kind, frame) != nil {
			return false
		}
	}
}

func (r *relay) sendUp(kind int, frame []byte) error {
	var payload struct {
		Op int `json:"op"`
	}
	if json.Unmarshal(frame, &payload) == nil && payload.Op == opHeartbeat {
		_, err := r.sendHeartbeat(frame)
		return err
	}
	r.writing.Lock()
	defer r.writing.Unlock()
	return r.remote.WriteMessage(kind, frame)
}

func (r *relay) copyDown(local *websocket.Conn) error {
	deadline := time.Now().Add(r.timing.handshake)
	for {
		if r.isReady() {
			// Each heartbeat is acknowledged, so a living link is never this quiet.
			deadline = time.Now().Add(2 * r.heartbeat)
		}
		if err := r.remote.SetReadDeadline(deadline); err != nil {
			return err
		}
		kind, frame, err := r.remote.ReadMessage()
		if err != nil {
			return err
		}
		pass, err := r.inspect(frame)
		if err == nil && pass {
			err = local.WriteMessage(kind, frame)
		}
		if err != nil {
			return err
		}
	}
}

// inspect reports whether discordgo may see a frame, or why the connection ends.
func (r *relay) inspect(frame []byte) (pass bool, err error) {
	var payload struct {
		Op       int             `json:"op"`
		Name     string          `json:"t"`
		Sequence int64           `json:"s"`
		Data     json.RawMessage `json:"d"`
	}
	if err := json.Unmarshal(frame, &payload); err != nil {
		return false, fmt.Errorf("reading a gateway frame: %w", err)
	}
	switch payload.Op {
	case opReconnect:
		return false, errReconnect
	case opInvalidSession:
		if resumable := string(payload.Data) == "true"; resumable {
			return false, errReconnect
		}
		return false, errSessionInvalid
	case opHeartbeatAck:
		r.readAck()
		return r.opened, nil
	case opHello:
		return true, r.readHello(payload.Data)
	case opDispatch:
		r.sequence.Store(payload.Sequence)
		return r.readDispatch(payload.Name, payload.Data), nil
	default:
		return true, nil
	}
}

func (r *relay) readHello(data json.RawMessage) error {
	var hello struct {
		Interval int32 `json:"heartbeat_interval"`
	}
	if json.Unmarshal(data, &hello) != nil || hello.Interval <= 0 {
		return errors.New("the gateway named no heartbeat interval")
	}
	r.heartbeat = time.Duration(hello.Interval) * time.Millisecond
	return nil
}

func (r *relay) readDispatch(name string, data json.RawMessage) (pass bool) {
	if name == "READY" || name == "RESUMED" {
		var ready struct {
			ResumeURL string `json:"resume_gateway_url"`
		}
		if json.Unmarshal(data, &ready) == nil {
			r.resumeURL = ready.ResumeURL
		}
		if !r.isReady() {
			close(r.ready)
		}
	} else if name == "" || len(data) == 0 || string(data) == "null" {
		return false // discordgo would panic
	}
	r.opened = true
	r.emit(event{name: name, data: data})
	return true
}
