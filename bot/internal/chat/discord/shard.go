package discord

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

const (
	// steadyAfter is how long a connection lasts before earlier failures are forgiven.
	steadyAfter = time.Minute
	// resumeAttempts is how often Discord may hang up on a resume before that counts as
	// a refusal. An attempt that the network fails does not count.
	resumeAttempts = 3
	// mainAddressEvery is how often a resume goes to the gateway's main address while
	// dials keep failing, in case the address for resuming is gone.
	mainAddressEvery = 4
)

// shard keeps one gateway connection alive. discordgo's own reconnection is
// off, because it retries forever whatever the close code.
type shard struct {
	adapter   *Adapter
	id, count int
	events    chan<- event
	turns     loginTurns
	// wanted signals that Confirm wants a heartbeat.
	wanted <-chan struct{}

	url       string
	resumeURL string
	session   *discordgo.Session
	// resumesLeft is zero when the next connection has to log in afresh.
	resumesLeft int
	failedDials int
}

// run returns only when ctx ends or the gateway refuses the bot for good.
func (s *shard) run(ctx context.Context) error {
	log := s.adapter.log.With("shard", s.id)
	pauses := s.adapter.reconnectPauses()
	for {
		began := time.Now()
		err := s.connect(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if fatal := fatalClose(err); fatal != nil {
			return fatal
		}
		s.enqueue(ctx, event{name: shardDropped})
		if time.Since(began) > steadyAfter {
			pauses.Reset()
		}
		pause := pauses.Next()
		log.Warn("gateway connection lost", "error", err, "resume", s.resumesLeft > 0, "retry_in", pause)
		if !sleep(ctx, pause) {
			return ctx.Err()
		}
	}
}

// connect lasts as long as one connection, and returns why it ended.
func (s *shard) connect(ctx context.Context) error {
	a, fresh := s.adapter, s.resumesLeft == 0
	if fresh {
		if err := s.prepareLogin(ctx); err != nil {
			return err
		}
		if !s.turns.take(ctx, s.id) {
			return ctx.Err()
		}
	}
	remote, err := s.dial(ctx)
	if err != nil {
		if fresh {
			s.url = ""
			s.turns.pass(s.id, 0)
		}
		return err
	}
	if fresh {
		a.logins.note(time.Now())
	}

	near, far := net.Pipe()
	s.session.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return near, nil }}
	link := &relay{
		remote: remote, timing: a.timing, confirmations: &a.confirmations, wanted: s.wanted,
		emit: func(e event) { s.enqueue(ctx, e) }, ready: make(chan struct{}),
	}
	ended := make(chan error, 1)
	go func() { ended <- link.run(ctx, far) }()
	if err := s.session.Open(); err != nil {
		// The relay knows the cause, and reports it once it sees the pipe close.
		near.Close()
	}
	if fresh {
		s.turns.pass(s.id, a.timing.loginWindow)
	}
	err = <-ended
	// The clocks stop first, because discordgo takes a second to close.
	s.enqueue(ctx, event{name: shardDropped})
	s.session.Close()

	switch {
	case endsSession(err):
		s.resumesLeft = 0
	case link.isReady():
		s.resumesLeft = resumeAttempts
		s.resumeURL = cmp.Or(link.resumeURL, s.resumeURL)
	case !fresh && closedByDiscord(err):
		s.resumesLeft--
	}
	return err
}

func (s *shard) dial(ctx context.Context) (*websocket.Conn, error) {
	address := cmp.Or(s.resumeURL, s.url)
	if (s.failedDials+1)%mainAddressEvery == 0 {
		address = s.url
	}
	remote, err := dialGateway(ctx, socketURL(address), s.adapter.timing.handshake)
	if err != nil {
		s.failedDials++
		return nil, err
	}
	s.failedDials = 0
	return remote, nil
}

// prepareLogin waits until a login is affordable and makes a session for it.
// discordgo cannot be told to forget the previous one.
func (s *shard) prepareLogin(ctx context.Context) error {
	a := s.adapter
	for wait := a.logins.delay(time.Now()); wait > 0; wait = a.logins.delay(time.Now()) {
		a.log.Warn("too many recent logins; waiting so that Discord does not reset the token", "wait", wait)
		if !sleep(ctx, wait) {
			return ctx.Err()
		}
	}
	if s.url == "" {
		gateway, err := a.findGateway(ctx)
		if err != nil {
			return err
		}
		s.url = gateway.URL
	}

	session, err := newSession(a.token, &http.Client{Transport: relayAddress{}})
	if err != nil {
		return err
	}
	session.ShardID, session.ShardCount = s.id, s.count
	session.Identify.Intents = a.intents()
	s.session, s.resumeURL = session, ""
	return nil
}

func (s *shard) enqueue(ctx context.Context, e event) {
	e.shard, e.at = s.id, time.Now()
	select {
	case s.events <- e:
	case <-ctx.Done():
	}
}

// newSession returns a discordgo session that neither retries, caches nor logs.
func newSession(token string, client *http.Client) (*discordgo.Session, error) {
	session, err := discordgo.New("Bot " + token)
	if err != nil {
		return nil, fmt.Errorf("making a session: %w", err)
	}
	session.Client = client
	session.SyncEvents = true
	session.StateEnabled = false
	session.Compress = false // the relay reads the frames
	session.ShouldReconnectOnError = false
	session.ShouldRetryOnRateLimit = false
	session.MaxRestRetries = 0
	session.LogLevel = discordgo.LogError - 1 // its log quotes whole payloads
	return session, nil
}
