package irc

import (
	"cmp"
	"slices"
	"strings"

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
func (a *Adapter) Find(channel chat.Channel, name string) (chat.User, bool) {
	c := a.live.Load()
	if c == nil {
		return chat.User{}, false
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	m := c.roster.get(name)
	if m == nil || !c.isPerson(m) {
		return chat.User{}, false
	}
	if _, present := m.status[channel.ID]; !present {
		return chat.User{}, false
	}
	return c.user(m.identity), true
}

// isPerson rules out the bot, other bots and services. No protocol marks
// services, but their names are customary.
func (c *connection) isPerson(m *member) bool {
	_, host, _ := strings.Cut(m.userHost, "@")
	service := c.fold(m.nick) == "chanserv" || strings.HasPrefix(asciiMapping.fold(host)+".", "services.")
	return !service && !m.bot && !c.isSelf(m.nick)
}
