package discordtest

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// The gateway's opcodes.
const (
	opDispatch       = 0
	opHeartbeat      = 1
	opIdentify       = 2
	opResume         = 6
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

// The gateway's close codes.
const (
	closeBadToken          = 4004
	closeBadSequence       = 4007
	closeRateLimited       = 4008
	closeSessionTimedOut   = 4009
	closeBadShard          = 4010
	closeDisallowedIntents = 4014
)

// framesPerMinute is how many a connection may send.
const framesPerMinute = 120

// Handshake is one attempt of the bot to start or resume a session.
type Handshake struct {
	Resume bool
	// AtResumeURL says that it came to the address that READY gave for resuming.
	AtResumeURL bool
	// Shard and Intents are given only when starting a session.
	Shard   int
	Intents discordgo.Intent
}

type gateway struct {
	shards    int
	heartbeat time.Duration
	// sessions holds the latest session of each shard.
	sessions      map[int]*session
	handshakes    []Handshake
	faults        []HandshakeFault
	dialsToRefuse int
	heartbeats    int

	// Of the shards with the same remainder by concurrency, one may log in each loginWindow.
	concurrency int
	loginWindow time.Duration
	lastLogin   map[int]time.Time
}

func newGateway() gateway {
	return gateway{shards: 1, concurrency: 16, lastLogin: map[int]time.Time{}, heartbeat: 41250 * time.Millisecond, sessions: map[int]*session{}}
}

// session outlives its connection, and keeps its events for a resume to replay.
type session struct {
	id      string
	intents discordgo.Intent
	events  []frame
	conn    *connection
	// lastConn is a connection that the server has given up but the bot may not have.
	lastConn *connection
}

type connection struct {
	socket *websocket.Conn
	// mute connections get no more frames.
	mute bool
	// received holds when the frames of the last minute came.
	received []time.Time
}

type frame struct {
	Op       int    `json:"op"`
	Sequence int    `json:"s,omitempty"`
	Name     string `json:"t,omitempty"`
	Data     any    `json:"d"`
}

// send ignores failure, which the connection's reader notices too.
func (c *connection) send(f frame) {
	if c != nil && !c.mute {
		_ = c.socket.WriteJSON(f)
	}
}

func (c *connection) close(code int) {
	_ = c.socket.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""))
	c.mute = true
}

func (s *session) dispatch(name string, data any) {
	event := frame{Op: opDispatch, Sequence: len(s.events) + 1, Name: name, Data: data}
	s.events = append(s.events, event)
	s.conn.send(event)
}

// SetShards sets how many shards the gateway recommends and demands.
func (s *Server) SetShards(count int) {
	defer s.lock()()
	s.gateway.shards = count
}

// LimitLogins sets max_concurrency, and fails the test if the bot logs in more often than that in a window.
func (s *Server) LimitLogins(concurrency int, window time.Duration) {
	defer s.lock()()
	s.gateway.concurrency, s.gateway.loginWindow = concurrency, window
}

// Heartbeats waits for at least count heartbeats, and returns how many have come.
func (s *Server) Heartbeats(count int) (total int) {
	s.t.Helper()
	s.await("a heartbeat", func() bool {
		total = s.gateway.heartbeats
		return total >= count
	})
	return total
}

// SetHeartbeat sets the heartbeat interval of later connections.
func (s *Server) SetHeartbeat(interval time.Duration) {
	defer s.lock()()
	s.gateway.heartbeat = interval
}

// WaitReady waits until every shard has a connection with a session on it.
// Whatever is said after that reaches the bot. When restarting a bot that was
// killed, call [Server.Drop] first, so that its old connection does not count.
func (s *Server) WaitReady() {
	s.t.Helper()
	s.await("the bot to connect", func() bool { return len(s.gateway.live()) == s.gateway.shards })
}

// Handshakes waits for at least count handshakes and returns all so far.
func (s *Server) Handshakes(count int) []Handshake {
	s.t.Helper()
	var all []Handshake
	s.await("a handshake", func() bool {
		all = slices.Clone(s.gateway.handshakes)
		return len(all) >= count
	})
	return all
}

// Dispatch sends any event, given as JSON, to the first shard.
func (s *Server) Dispatch(name, data string) {
	defer s.lock()()
	if !json.Valid([]byte(data)) {
		s.t.Fatalf("discordtest: the data of %s is not JSON: %s", name, data)
	}
	s.dispatch("", name, json.RawMessage(data))
}

func (g *gateway) live() []*session {
	var live []*session
	for _, session := range g.sessions {
		if session.conn != nil {
			live = append(live, session)
		}
	}
	return live
}

func (g *gateway) shardOf(guildID string) int {
	id, _ := strconv.ParseInt(guildID, 10, 64) // a DM has no server, and goes to shard 0
	return int(id>>22) % g.shards
}

// dispatch sends an event to the shard of a server. Without a session it is lost.
func (s *Server) dispatch(guildID, name string, data any) {
	if session := s.gateway.sessions[s.gateway.shardOf(guildID)]; session != nil {
		session.dispatch(name, data)
	}
}

func (s *Server) socketURL(path string) string {
	return "ws" + strings.TrimPrefix(s.URL, "http") + path
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	s.sockets.Add(1)
	defer s.sockets.Done()
	if version := r.FormValue("v"); version != apiVersion {
		s.t.Errorf("discordtest: the bot asks for version %q of the gateway", version)
	}
	if s.refusesDial() {
		w.WriteHeader(http.StatusServiceUnavailable)
		return
	}
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	finished := make(chan struct{})
	defer close(finished)
	s.sockets.Go(func() {
		select {
		case <-s.closing:
		case <-finished:
		}
		socket.Close()
	})

	conn := &connection{socket: socket}
	unlock := s.lock()
	conn.send(frame{Op: opHello, Data: object{"heartbeat_interval": s.gateway.heartbeat.Milliseconds()}})
	unlock()
	for {
		var received struct {
			Op   int             `json:"op"`
			Data json.RawMessage `json:"d"`
		}
		if err := socket.ReadJSON(&received); err != nil {
			s.hungUp(conn, err)
			return
		}
		s.receive(conn, received.Op, received.Data, strings.HasPrefix(r.URL.Path, "/resume"))
	}
}

// hungUp detaches a connection. Hanging up normally ends its session too.
func (s *Server) hungUp(conn *connection, err error) {
	defer s.lock()()
	for shard, session := range s.gateway.sessions {
		if cmp.Or(session.conn, session.lastConn) != conn {
			continue
		}
		session.conn = nil
		if websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
			delete(s.gateway.sessions, shard)
		}
	}
}

type login struct {
	Token     string           `json:"token"`
	Intents   discordgo.Intent `json:"intents"`
	Shard     [2]int           `json:"shard"`
	SessionID string           `json:"session_id"`
	Sequence  int              `json:"seq"`
}

func (s *Server) receive(conn *connection, op int, data json.RawMessage, atResumeURL bool) {
	defer s.lock()()
	conn.received = append(slices.DeleteFunc(conn.received, func(at time.Time) bool { return time.Since(at) > time.Minute }), time.Now())
	if len(conn.received) > framesPerMinute {
		s.t.Errorf("discordtest: the bot sent more than %d frames in a minute", framesPerMinute)
		conn.close(closeRateLimited)
	}
	if op == opHeartbeat {
		s.gateway.heartbeats++
		conn.send(frame{Op: opHeartbeatAck})
		return
	}
	var l login
	if err := json.Unmarshal(data, &l); err != nil || (op != opIdentify && op != opResume) {
		s.t.Errorf("discordtest: unexpected gateway opcode %d with %s", op, data)
		return
	}
	s.gateway.handshakes = append(s.gateway.handshakes, Handshake{Resume: op == opResume, AtResumeURL: atResumeURL, Shard: l.Shard[0], Intents: l.Intents})
	switch {
	case s.gateway.spoil(conn):
	case strings.TrimPrefix(l.Token, "Bot ") != Token:
		conn.close(closeBadToken)
	case op == opResume:
		s.resume(conn, l)
	case max(l.Shard[1], 1) != s.gateway.shards:
		conn.close(closeBadShard)
	case s.portal.ContentIntentOff && l.Intents&discordgo.IntentMessageContent != 0:
		conn.close(closeDisallowedIntents)
	default:
		s.identify(conn, l)
	}
}

func (s *Server) identify(conn *connection, l login) {
	key := l.Shard[0] % s.gateway.concurrency
	if time.Since(s.gateway.lastLogin[key]) < s.gateway.loginWindow {
		s.t.Errorf("discordtest: shard %d logged in sooner than max_concurrency allows", l.Shard[0])
	}
	s.gateway.lastLogin[key] = time.Now()
	started := &session{id: s.newID(), intents: l.Intents, conn: conn}
	s.gateway.sessions[l.Shard[0]] = started
	guilds := slices.DeleteFunc(slices.Clone(s.guilds), func(g *guild) bool { return g.left || s.gateway.shardOf(g.ID) != l.Shard[0] })
	stubs := []object{}
	for _, g := range guilds {
		stubs = append(stubs, object{"id": g.ID, "unavailable": true})
	}
	started.dispatch("READY", object{
		"v": 10, "session_id": started.id, "resume_gateway_url": s.socketURL("/resume"),
		"user": botUser.object(), "application": object{"id": BotID}, "guilds": stubs,
	})
	for _, g := range guilds {
		started.dispatch("GUILD_CREATE", s.guildObject(g))
	}
}

func (s *Server) resume(conn *connection, l login) {
	for _, session := range s.gateway.sessions {
		if session.id != l.SessionID || l.Sequence > len(session.events) {
			continue
		}
		session.conn = conn
		for _, missed := range session.events[l.Sequence:] {
			conn.send(missed)
		}
		session.dispatch("RESUMED", object{})
		return
	}
	conn.send(frame{Op: opInvalidSession, Data: false})
}
