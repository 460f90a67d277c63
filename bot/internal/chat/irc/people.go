package irc

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"duelbot/bot/internal/chat"
)

// Moderators implements [chat.Roster]. Operators come before half-operators.
func (a *Adapter) Moderators(channel chat.Channel) []chat.User {
	c := a.live.Load()
	if c == nil {
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	rank := func(m *member) chat.Rank { return c.features.modes.rank(m.status[channel.ID]) }
	var members []*member
	for _, m := range c.roster.byNick {
		if rank(m) >= chat.Moderator && c.isPerson(m) {
			members = append(members, m)
		}
	}
	slices.SortFunc(members, func(a, b *member) int {
		return cmp.Or(cmp.Compare(rank(b), rank(a)), cmp.Compare(c.fold(a.nick), c.fold(b.nick)))
	})
	var moderators []chat.User
	for _, m := range members {
		moderators = append(moderators, c.user(m.identity))
	}
	return moderators
}

// Find implements [chat.Roster].
func (a *Adapter) Find(channel chat.Channel, nick string) []chat.User {
	c := a.live.Load()
	if c == nil {
		return nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if m := c.roster.get(nick); m.isIn(channel.ID) && c.isPerson(m) {
		return []chat.User{c.user(m.identity)}
	}
	return nil
}

// NickID implements [chat.Nicknames].
func (a *Adapter) NickID(nick string) string {
	mapping := rfc1459Mapping
	if c := a.live.Load(); c != nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		mapping = c.features.mapping
	}
	return identity{nick: nick}.user(mapping).ID
}

// Gone implements [chat.Presence].
func (a *Adapter) Gone(channel chat.Channel, user chat.User) bool {
	c := a.live.Load()
	if c == nil {
		return false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if ch := c.channels.byID[channel.ID]; ch == nil || ch.presence == outside {
		return false
	}
	// Just after the bot joins, it may know a member's nick but not yet their host or account.
	if m := c.roster.get(user.Name); m.isIn(channel.ID) && (m.userHost == "" || m.mask(c.roster.mapping) == user.Mask) {
		return false
	}
	return !c.roster.find(user, time.Time{}).isIn(channel.ID)
}

// isPerson rules out the bot, other bots and services. No protocol marks
// services, but their names are customary.
func (c *connection) isPerson(m *member) bool {
	_, host, _ := strings.Cut(m.userHost, "@")
	service := c.fold(m.nick) == "chanserv" || strings.HasPrefix(asciiMapping.fold(host)+".", "services.")
	return !service && !m.bot && !c.isSelf(m.nick)
}
