// Package irc connects the bot to one IRC network.
//
// The goroutine that calls [Adapter.Run] owns all that is known of the network
// and makes every call to the sink. The library's goroutines only hand it lines,
// and [Adapter.Send] only puts lines in the outbox.
package irc

import (
	"crypto/tls"
	"fmt"
	"log/slog"
	"sync/atomic"
	"time"

	"duelbot/bot/internal/chat"
)

// NetworkID is the name of the network, and of its one society, in the bot's records.
func NetworkID(name string) string { return "irc:" + name }

// ChannelID is the [chat.Channel.ID] of a configured channel. It does not
// depend on the server's case mapping, so that it never changes.
func ChannelID(name string) string { return asciiMapping.fold(name) }

// Adapter is the bot's client on one network.
type Adapter struct {
	options Options
	network string
	tls     *tls.Config // nil for plain text
	log     *slog.Logger
	timing  timing
	// channelNames gives the configured spelling of each channel id.
	channelNames map[string]string

	outbox    *outbox
	connected atomic.Bool

	// The rest outlives a connection, and belongs to Run's goroutine.
	held         heldLines
	seen         recentIDs
	nickAccepted bool
	accountsSeen bool
}

var _ chat.Adapter = (*Adapter)(nil)

// New checks the options and reads the certificate files. It does not connect.
func New(options Options) (*Adapter, error) {
	if err := options.check(); err != nil {
		return nil, fmt.Errorf("IRC network %s: %w", options.Name, err)
	}
	tlsConfig, err := options.tlsConfig()
	if err != nil {
		return nil, fmt.Errorf("IRC network %s: %w", options.Name, err)
	}
	if options.Log == nil {
		options.Log = slog.New(slog.DiscardHandler)
	}
	a := &Adapter{
		options:      options,
		network:      NetworkID(options.Name),
		tls:          tlsConfig,
		log:          options.Log.With("network", NetworkID(options.Name)),
		timing:       defaultTiming,
		channelNames: make(map[string]string),
		outbox:       newOutbox(options.PerSecond > 0),
		held:         make(heldLines),
	}
	for _, channel := range options.Channels {
		a.channelNames[ChannelID(channel.Name)] = channel.Name
	}
	return a, nil
}

// Network implements [chat.Adapter].
func (a *Adapter) Network() string { return a.network }

// Connected implements [chat.Adapter].
func (a *Adapter) Connected() bool { return a.connected.Load() }

// Send implements [chat.Adapter].
func (a *Adapter) Send(reply chat.Reply) {
	next := line{play: reply.Kind == chat.Play}
	var targetLength int
	if reply.To != nil {
		to := *reply.To
		next.to, next.queued = &to, time.Now()
		targetLength = max(len(to.Name), usualNickLimit)
	} else if name, ok := a.channelNames[reply.Channel.ID]; ok {
		next.channel = reply.Channel.ID
		targetLength = len(name)
	} else {
		a.log.Warn("dropped a reply to a channel that is not configured", "channel", reply.Channel.ID)
		return
	}
	texts := split(reply.Text, textRoom(len(a.options.Nick), targetLength))
	lines := make([]line, len(texts))
	for i, text := range texts {
		next.text = text
		lines[i] = next
	}
	a.outbox.add(lines)
}
