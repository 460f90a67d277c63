package session

import (
	"slices"
	"strings"
	"sync"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chatlog"
)

const (
	// backlogLength is how many of a channel's latest lines can be judged.
	backlogLength = 500
	// maxBacklogText is more than a move can be, and bounds the memory of the rest.
	maxBacklogText = 1024
	// botSpeaker has a space, which no nick has.
	botSpeaker = "the bot"
)

// backlog remembers the latest lines of the channels whose platform does not. They
// are people's talk, so they are never written anywhere.
type backlog struct {
	mu       sync.Mutex
	channels map[tableKey][]chatlog.Line
}

func (b *backlog) add(key tableKey, line chatlog.Line) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.channels == nil {
		b.channels = map[tableKey][]chatlog.Line{}
	}
	b.append(key, line)
}

func (b *backlog) append(key tableKey, line chatlog.Line) {
	lines := b.channels[key]
	b.channels[key] = append(lines[max(0, len(lines)+1-backlogLength):], line)
}

// rename notes a change of nick in each of a network's channels.
func (b *backlog) rename(network string, before, after chat.User) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for key, lines := range b.channels {
		if key.network == network && before.Name != after.Name &&
			slices.ContainsFunc(lines, func(l chatlog.Line) bool { return l.Speaker == before.Name || l.NewName == before.Name }) {
			b.append(key, chatlog.Line{Speaker: before.Name, NewName: after.Name})
		}
	}
}

func (b *backlog) lines(key tableKey) []chatlog.Line {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.channels[key])
}

// remember adds a line to the channel's backlog, unless the platform keeps its own.
func (t *table) remember(speaker, text string) {
	if _, keeps := t.network.Adapter.(chat.Archive); !keeps && t.channel.ID != "" && len(text) <= maxBacklogText {
		t.backlog.add(t.key, chatlog.Line{Speaker: speaker, Text: strings.TrimSpace(text)})
	}
}
