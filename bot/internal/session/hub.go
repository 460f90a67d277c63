// Package session referees each channel's duel: challenges and seats, moves, the
// clock, undo and results, and the commands around them. It stores a change
// before it announces it, and names no game.
package session

import (
	"context"
	"log/slog"
	"sync"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/bot/internal/lang"
	"duelbot/bot/internal/settings"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// Options is what a hub is made of.
type Options struct {
	Games    []games.Game
	Commands *command.Table
	Catalog  *lang.Catalog
	Store    *store.Store
	Settings settings.Configured
	Clock    Clock
	// Seed returns the seed of a new match.
	Seed func() [32]byte
	// CommandsPerMinute limits each player. Zero is no limit.
	CommandsPerMinute int
	Log               *slog.Logger
}

// Network is an adapter, and what its platform is like.
type Network struct {
	chat.Adapter
	// Rich platforms show gauges and buttons.
	Rich bool
	// Replays says that messages missed in a short outage arrive afterwards.
	Replays bool
	// SlashOnly says that the bot cannot read prefixed commands.
	SlashOnly bool
	// SocietyAdmins says that an admin has authority over the whole society, and
	// not just over one channel.
	SocietyAdmins bool
	// Local users are at the bot's own keyboard, where nobody can be flooded.
	Local bool
	// Attach, if set, finds the file at a path that a user typed. Only a network
	// whose users own the bot's machine may have it.
	Attach func(path string) (*chat.Attachment, bool)
}

// Hub is the [chat.Sink] of every network. It gives each channel a table.
type Hub struct {
	games    map[string]games.Game
	commands *command.Table
	catalog  *lang.Catalog
	store    *store.Store
	settings *settings.Resolver
	clock    Clock
	seed     func() [32]byte
	log      *slog.Logger

	limiter     *limiter
	ranked      rankedPlayers
	cooldowns   expiring[playerKey, struct{}]
	helped      expiring[helpKey, struct{}]
	backlog     backlog
	whereabouts whereabouts
	census      census
	pool        *pool
	// unreachable remembers whom a channel has been told that the bot cannot reach.
	unreachable expiring[unreachableKey, struct{}]
	unfinished  expiring[playerKey, unfinishedDeck]
	// firstAddresses has, by mask, the user@host that someone came with before it changed.
	firstAddresses expiring[playerKey, string]
	// fetching is for the deck files being fetched, and judging for the logs being read.
	fetching, judging slots
	// background ends when the hub closes.
	background context.Context
	cancel     context.CancelFunc

	mu       sync.Mutex
	networks map[string]*Network
	tables   map[tableKey]*table
	// ready are the tables that wait for one of the workers.
	ready   []*table
	workers int
	// working counts the busy tables and spawned goroutines, and idle signals when there are none.
	working int
	idle    *sync.Cond
	closed  bool
}

// New returns a hub without networks.
func New(options Options) (*Hub, error) {
	resolver, err := settings.NewResolver(options.Settings, options.Store)
	if err != nil {
		return nil, err
	}
	h := &Hub{
		games:    byName(options.Games),
		commands: options.Commands,
		catalog:  options.Catalog,
		store:    options.Store,
		settings: resolver,
		clock:    options.Clock,
		seed:     options.Seed,
		log:      options.Log,
		limiter:  &limiter{perMinute: options.CommandsPerMinute},
		census:   census{tables: map[*table]company{}},
		pool:     newPool(),
		networks: map[string]*Network{},
		tables:   map[tableKey]*table{},
	}
	h.judging.limit, h.fetching.limit = maxJudging, maxFetching
	h.background, h.cancel = context.WithCancel(context.Background())
	h.idle = sync.NewCond(&h.mu)
	return h, nil
}

// Receive implements [chat.Sink].
func (h *Hub) Receive(message chat.Message) {
	channel := message.Channel
	if message.Private() {
		if seated, found := h.whereabouts.find(channel.Network, message.From); found {
			channel = seated
		}
	}
	if !h.post(channel, message.From, job{
		run:    func(t *table) { t.receive(message) },
		answer: message.Answer,
	}) && message.Answer != nil {
		message.Answer(nil)
	}
}

// Rename implements [chat.Sink].
func (h *Hub) Rename(network string, before, after chat.User) {
	h.followAddress(network, before, after)
	h.backlog.rename(network, before, after)
	h.whereabouts.rename(network, before, after)
	h.broadcast(chat.Place{Network: network}, func(t *table) { t.rename(before, after) })
}

// Left implements [chat.Sink].
func (h *Hub) Left(channel chat.Place) { h.broadcast(channel, (*table).dropAbsent) }

// Link implements [chat.Sink].
func (h *Hub) Link(place chat.Place, up bool) {
	h.broadcast(place, func(t *table) { t.link(up) })
}

// Removed implements [chat.Sink].
func (h *Hub) Removed(place chat.Place) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, t := range h.tables {
		thread := place.Channel != "" && place.Network == t.home.Network && place.Channel == t.home.Parent
		if t.home.ID != "" && (thread || place.Holds(t.home)) {
			t.enqueue(job{run: (*table).removed})
		}
	}
}

// InPlay implements [chat.Sink].
func (h *Hub) InPlay(network string) (channels []chat.Channel) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, t := range h.tables {
		if t.key.network == network && t.inPlay {
			channels = append(channels, t.home)
		}
	}
	return channels
}

// Word renders a phrase as the bot would say it in a channel.
func (h *Hub) Word(channel chat.Channel, p games.Phrase) chat.Text {
	t := table{Hub: h, network: &Network{}, inForce: h.settings.For(channel)}
	return t.render(nil, p)
}

// Settle waits until everything received so far has been answered, and the computer
// has made its moves. It implements [chat.Settler].
func (h *Hub) Settle() {
	h.mu.Lock()
	defer h.mu.Unlock()
	for h.working > 0 {
		h.idle.Wait()
	}
}

// Close stops taking messages, answers those already taken, and stops the clocks.
func (h *Hub) Close() {
	h.mu.Lock()
	h.closed = true
	h.mu.Unlock()
	h.cancel()
	h.Settle()

	h.mu.Lock()
	defer h.mu.Unlock()
	for _, t := range h.tables {
		t.stopClock()
	}
}
