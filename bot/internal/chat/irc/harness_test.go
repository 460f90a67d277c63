package irc

import (
	"context"
	"flag"
	"log/slog"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"go.uber.org/goleak"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/backoff"
	"duelbot/bot/internal/chat/irc/irctest"
)

func TestMain(m *testing.M) {
	// InspIRCd admits clients once a second, so these tests wait far more than
	// they compute. A -parallel on the command line still takes precedence.
	if err := flag.Set("test.parallel", "16"); err != nil {
		panic(err)
	}
	goleak.VerifyTestMain(m)
}

const (
	botNick = "duelbot"
	room    = "#duelo"
	network = "irc:test"
)

type renaming struct{ before, after chat.User }

type linkChange struct {
	place chat.Place
	up    bool
}

// bot is a running adapter, with the sink and the log that record what it does.
type bot struct {
	*Adapter
	t *testing.T
	// sink is the bot itself, unless a test wraps it.
	sink     chat.Sink
	messages chan chat.Message
	renames  chan renaming
	links    chan linkChange
	// departures keeps the first few, since most tests do not read them.
	departures chan chat.Place
	cancel     context.CancelFunc
	ended      chan struct{}
	err        error

	logMu   sync.Mutex
	logText strings.Builder
	logged  chan struct{}
}

func testOptions(addr string) Options {
	return Options{Name: "test", Server: addr, Nick: botNick, Rate: &Rate{}, Channels: []Channel{{Name: room}}}
}

// newBot shortens the retries. Unmuting by time stays slow, so that a test of
// unmuting by a change of mode cannot pass by accident.
func newBot(t *testing.T, options Options) *bot {
	t.Helper()
	b := &bot{
		t:          t,
		messages:   make(chan chat.Message, 1024),
		renames:    make(chan renaming, 1024),
		links:      make(chan linkChange, 1024),
		departures: make(chan chat.Place, 8),
		ended:      make(chan struct{}),
		logged:     make(chan struct{}, 1),
	}
	b.sink = b
	options.Log = slog.New(slog.NewTextHandler(b, &slog.HandlerOptions{Level: slog.LevelDebug}))
	var err error
	if b.Adapter, err = New(options); err != nil {
		t.Fatal(err)
	}
	quick := backoff.Backoff{First: 20 * time.Millisecond, Limit: 200 * time.Millisecond}
	b.timing.tick, b.timing.reconnect, b.timing.rejoin = 10*time.Millisecond, quick, quick
	b.timing.budget, b.timing.bounce, b.timing.pause = 0, 50*time.Millisecond, 20*time.Millisecond
	b.timing.unmute = backoff.Backoff{First: time.Hour, Limit: time.Hour}
	return b
}

func (b *bot) start() *bot {
	ctx, cancel := context.WithCancel(b.t.Context())
	b.cancel = cancel
	go func() {
		defer close(b.ended)
		b.err = b.Run(ctx, b.sink)
	}()
	b.t.Cleanup(func() {
		<-b.ended
		if b.t.Failed() {
			b.t.Logf("Run returned %v after logging:\n%s", b.err, b.logSoFar())
		}
	})
	return b
}

// joinedBot returns once the bot is in the room.
func joinedBot(t *testing.T, options Options) *bot {
	t.Helper()
	b := newBot(t, options).start()
	b.expectLink(room, true)
	return b
}

// table is a room with its operator alice and the bot.
func table(t *testing.T, software irctest.Software) (*irctest.Server, *irctest.Client, *bot) {
	t.Helper()
	server := irctest.Start(t, irctest.Config{Software: software})
	alice := enter(server, "alice")
	return server, alice, joinedBot(t, testOptions(server.Addr))
}

func enter(server *irctest.Server, nick string) *irctest.Client {
	client := server.Connect(nick, nick)
	client.Join(room)
	return client
}

func onBothServers(t *testing.T, test func(*testing.T, irctest.Software)) {
	t.Parallel()
	for name, software := range map[string]irctest.Software{"ngircd": irctest.NgIRCd, "inspircd": irctest.InspIRCd} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, software)
		})
	}
}

func (b *bot) Receive(m chat.Message) { b.messages <- m }
func (b *bot) Removed(chat.Place)     { panic("an IRC channel is never gone for good") }

func (b *bot) InPlay(string) []chat.Channel { return nil }

func (b *bot) Left(place chat.Place) {
	select {
	case b.departures <- place:
	default:
	}
}

func (b *bot) Rename(_ string, before, after chat.User) { b.renames <- renaming{before, after} }
func (b *bot) Link(place chat.Place, up bool)           { b.links <- linkChange{place, up} }
func (b *bot) Complete(chat.Completion) []string        { return nil }

func (b *bot) Write(entry []byte) (int, error) {
	b.logMu.Lock()
	defer b.logMu.Unlock()
	select {
	case b.logged <- struct{}{}:
	default:
	}
	return b.logText.Write(entry)
}

func (b *bot) logSoFar() string {
	b.logMu.Lock()
	defer b.logMu.Unlock()
	return b.logText.String()
}

func await[T any](t *testing.T, from <-chan T, what string) T {
	t.Helper()
	select {
	case value := <-from:
		return value
	case <-time.After(irctest.Patience):
		t.Fatalf("gave up waiting for %s", what)
		panic("unreachable")
	}
}

func (b *bot) expectLog(text string) {
	b.t.Helper()
	deadline := time.Now().Add(irctest.Patience)
	for !strings.Contains(b.logSoFar(), text) {
		if await(b.t, b.logged, "the log to say "+text); time.Now().After(deadline) {
			b.t.Fatalf("the log never said %q", text)
		}
	}
}

// expectLink takes an empty channel for the whole network.
func (b *bot) expectLink(channel string, up bool) {
	b.t.Helper()
	equal(b.t, "link", await(b.t, b.links, "a link change"), linkChange{chat.Place{Network: network, Channel: channel}, up})
}

// expectMessage also shows that nothing else was received before.
func (b *bot) expectMessage(text string) chat.Message {
	b.t.Helper()
	message := await(b.t, b.messages, "the message "+text)
	equal(b.t, "text received", message.Text, text)
	return message
}

// hear has a client speak in the room. The bot has then seen all it did before.
func (b *bot) hear(client *irctest.Client) chat.Message {
	b.t.Helper()
	client.Say(room, "!ping")
	return b.expectMessage("!ping")
}

func (b *bot) result() error {
	b.t.Helper()
	await(b.t, b.ended, "Run to return")
	return b.err
}

func (b *bot) stop() {
	b.t.Helper()
	b.cancel()
	if err := b.result(); err != nil {
		b.t.Fatalf("Run returned %v on shutdown", err)
	}
}

func (b *bot) expectFatal(advice string) {
	b.t.Helper()
	if err := b.result(); err == nil || !strings.Contains(err.Error(), advice) {
		b.t.Fatalf("Run returned %v, want an error that says %q", err, advice)
	}
}

func (b *bot) say(kind chat.Kind, text string) { b.sayIn(room, kind, text) }

func (b *bot) sayIn(channel string, kind chat.Kind, text string) {
	b.Send(chat.Reply{Channel: chat.Channel{Network: network, ID: channel}, Kind: kind, Text: chat.Text{{Text: text}}})
}

func (b *bot) tell(user chat.User, kind chat.Kind, text string) {
	b.Send(chat.Reply{Channel: chat.Channel{Network: network, ID: room}, To: &user, Kind: kind, Text: chat.Text{{Text: text}}})
}

func expectSaid(t *testing.T, client *irctest.Client, target, text string) {
	t.Helper()
	equal(t, "next from the bot", client.Next(botNick), irctest.Said{Target: target, Text: text})
}

func equal[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %+v, want %+v", what, got, want)
	}
}

func equalLists[T comparable](t *testing.T, what string, got, want []T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Fatalf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}
