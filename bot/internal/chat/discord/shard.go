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
	// resumeAttempts is how often a session is tried before a new one is started.
	resumeAttempts = 3
)

// shard keeps one gateway connection alive. discordgo's own reconnection is
// off, because it retries forever whatever the close code.
type shard struct {
	adapter   *Adapter
	id, count int
	events    chan<- event

	url       string
	resumeURL string
	session   *discordgo.Session
	// resumesLeft is zero when the next connection has to log in afresh.
	resumesLeft int
}

// run returns only when ctx ends or the gateway refuses the bot for good.
func (s *shard) run(ctx context.Context) error {
	log := s.adapter.log.With("shard", s.id)
	for failures := 0; ; failures++ {
		began := time.Now()
		err := s.connect(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if fatal := fatalClose(err); fatal != nil {
			return fatal
		}
		s.enqueue(ctx, event{name: shardDropped})
		if endsSession(err) {
			s.resumesLeft = 0
		}
		if time.Since(began) > steadyAfter {
			failures = 0
		}
		pause := s.adapter.reconnectPause(failures)
		log.Warn("gateway connection lost", "error", err, "resume", s.resumesLeft > 0, "retry_in", pause)
		if !sleep(ctx, pause) {
			return ctx.Err()
		}
	}
}

// connect lasts as long as one connection, and returns why it ended.
func (s *shard) connect(ctx context.Context) error {
	fresh := s.resumesLeft == 0
	if fresh {
		if err := s.prepareLogin(ctx); err != nil {
			return err
		}
	} else {
		s.resumesLeft--
	}
	remote, err := dialGateway(ctx, socketURL(cmp.Or(s.resumeURL, s.url)), s.adapter.timing.handshake)
	if err != nil {
		if fresh {
			s.url = ""
		}
		return err
	}
	if fresh {
		s.adapter.logins.note(time.Now())
	}

	near, far := net.Pipe()
	s.session.Dialer = &websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return near, nil }}
	link := &relay{remote: remote, handshake: s.adapter.timing.handshake}
	ended := make(chan error, 1)
	go func() { ended <- link.run(ctx, far) }()
	if err := s.session.Open(); err != nil {
		// The relay knows the cause, and reports it once it sees the pipe close.
		near.Close()
	}
	err = <-ended
	s.session.Close()

	if link.ready {
		s.resumesLeft = resumeAttempts
		s.resumeURL = cmp.Or(link.resumeURL, s.resumeURL)
	}
	return err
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
	session.AddHandler(func(_ *discordgo.Session, e *discordgo.Event) {
		s.enqueue(ctx, event{name: e.Type, data: e.RawData})
	})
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
	session.SyncEvents = true // otherwise moves overtake each other
	session.StateEnabled = false
	session.Compress = false // the relay reads the frames
	session.ShouldReconnectOnError = false
	session.ShouldRetryOnRateLimit = false
	session.MaxRestRetries = 0
	session.LogLevel = discordgo.LogError - 1 // its log quotes whole payloads
	return session, nil
}
