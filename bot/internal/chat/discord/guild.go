package discord

import (
	"cmp"
	"maps"
	"slices"
	"sync"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
)

// guild is what is known of one server. All but the id may be missing. Its
// methods are safe for concurrent use.
type guild struct {
	id    string
	shard int

	// linked is what the sink was last told. Unavailable marks an outage of this
	// server, which a resumed shard does not end. Both are the dispatcher's alone.
	linked, unavailable bool

	mu       sync.Mutex
	ownerID  string
	locale   string
	self     memberData
	roles    map[string]roleData
	channels map[string]channelData
}

func (g *guild) update(data guildData) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.ownerID, g.locale = data.OwnerID, data.Locale
	// A list that is given is complete.
	if data.Roles != nil {
		clear(g.roles)
	}
	if data.Channels != nil {
		clear(g.channels)
	}
	for _, role := range data.Roles {
		g.roles[role.ID] = role
	}
	for _, channel := range slices.Concat(data.Channels, data.Threads) {
		g.channels[channel.ID] = channel
	}
}

func (g *guild) owner() string {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.ownerID
}

// bot returns the bot as a member of the server.
func (g *guild) bot() memberData {
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.self
}

func (g *guild) setBot(member memberData) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.self = member
}

func (g *guild) setRole(role roleData) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.roles[role.ID] = role
}

func (g *guild) removeRole(id string) {
	g.mu.Lock()
	defer g.mu.Unlock()
	delete(g.roles, id)
}

func (g *guild) hasChannel(id string) bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	_, known := g.channels[id]
	return known
}

func (g *guild) setChannel(channel channelData) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.channels[channel.ID] = channel
}

// removeChannel returns the id along with those of the channel's threads, which
// go with it without events of their own.
func (g *guild) removeChannel(id string) []string {
	g.mu.Lock()
	defer g.mu.Unlock()
	removed := []string{id}
	delete(g.channels, id)
	for _, channel := range g.channels {
		if channel.threadParent() == id {
			removed = append(removed, channel.ID)
			delete(g.channels, channel.ID)
		}
	}
	return removed
}

// role and channelName return blanks in a DM, where g is nil.
func (g *guild) role(id string) roleData {
	if g == nil {
		return roleData{}
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.roles[id]
}

func (g *guild) channelName(id string) string {
	if g == nil {
		return ""
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	return g.channels[id].Name
}

func (g *guild) place(channelID string) chat.Place {
	return chat.Place{Network: Network, Society: Society(g.id), Channel: channelID}
}

func (g *guild) chatChannel(id string) chat.Channel {
	g.mu.Lock()
	defer g.mu.Unlock()
	return chat.Channel{Network: Network, Society: Society(g.id), ID: id, Parent: g.channels[id].threadParent(), Locale: g.locale}
}

// permissions follows Discord's order: roles, then the channel's overwrites for
// everyone, for the roles together, and for the user. The role of everyone has
// the id of the server, and a thread has the overwrites of its parent.
func (g *guild) permissions(userID string, roles []string, channelID string) permissions {
	g.mu.Lock()
	defer g.mu.Unlock()
	granted := g.roles[g.id].Permissions
	for _, role := range roles {
		granted |= g.roles[role].Permissions
	}
	if userID == g.ownerID || granted&discordgo.PermissionAdministrator != 0 {
		return everyPermission
	}
	overwrites := g.channels[cmp.Or(g.channels[channelID].threadParent(), channelID)].Overwrites
	return granted.overwritten(overwrites, g.id).overwritten(overwrites, roles...).overwritten(overwrites, userID)
}

// guildSet holds the servers by id. It is safe for concurrent use.
type guildSet struct {
	mu   sync.Mutex
	byID map[string]*guild
}

func newGuildSet() *guildSet { return &guildSet{byID: map[string]*guild{}} }

// get returns nil for a server that is not known.
func (s *guildSet) get(id string) *guild {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.byID[id]
}

// ensure returns a server, which is blank if Discord has not described it.
func (s *guildSet) ensure(id string, shard int) *guild {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.byID[id] == nil {
		s.byID[id] = &guild{id: id, shard: shard, roles: map[string]roleData{}, channels: map[string]channelData{}}
	}
	return s.byID[id]
}

func (s *guildSet) remove(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.byID, id)
}

func (s *guildSet) onShard(shard int) []*guild {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.DeleteFunc(slices.Collect(maps.Values(s.byID)), func(g *guild) bool { return g.shard != shard })
}
