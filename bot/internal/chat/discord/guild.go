package discord

import (
	"bytes"
	"cmp"
	"fmt"
	"math/big"
	"slices"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
)

// permissions is the low end of Discord's set of permission bits.
type permissions uint64

// UnmarshalJSON reads a decimal number of any length, quoted or not.
func (p *permissions) UnmarshalJSON(data []byte) error {
	var bits big.Int
	if err := bits.UnmarshalJSON(bytes.Trim(data, `"`)); err != nil {
		return fmt.Errorf("reading permissions: %w", err)
	}
	*p = permissions(bits.And(&bits, new(big.Int).SetUint64(1<<64-1)).Uint64())
	return nil
}

func (p permissions) rank() chat.Rank {
	switch {
	case p&(discordgo.PermissionAdministrator|discordgo.PermissionManageServer) != 0:
		return chat.Admin
	case p&discordgo.PermissionManageMessages != 0:
		return chat.Moderator
	default:
		return chat.Member
	}
}

// guild is what is known of one server. All but the id may be missing.
type guild struct {
	id    string
	shard int
	// linked is what the sink was last told.
	linked bool
	// unavailable marks an outage of this server, which a resumed shard does not end.
	unavailable bool

	ownerID  string
	locale   string
	botNick  string
	roles    map[string]roleData
	channels map[string]channelData
}

func newGuild(id string, shard int) *guild {
	return &guild{id: id, shard: shard, roles: map[string]roleData{}, channels: map[string]channelData{}}
}

func (g *guild) update(data guildData) {
	g.ownerID, g.locale = data.OwnerID, data.Locale
	for _, role := range data.Roles {
		g.roles[role.ID] = role
	}
	for _, channel := range slices.Concat(data.Channels, data.Threads) {
		g.channels[channel.ID] = channel
	}
}

func (g *guild) place(channelID string) chat.Place {
	return chat.Place{Network: Network, Society: Society(g.id), Channel: channelID}
}

func (g *guild) chatChannel(id string) chat.Channel {
	return chat.Channel{Network: Network, Society: Society(g.id), ID: id, Parent: g.channels[id].threadParent(), Locale: g.locale}
}

// rank follows Discord's order: roles, then the channel's overwrites for
// everyone, for the roles together, and for the user. The role of everyone has
// the id of the server, and a thread has the overwrites of its parent.
func (g *guild) rank(userID string, roles []string, channelID string) chat.Rank {
	granted := g.roles[g.id].Permissions
	for _, role := range roles {
		granted |= g.roles[role].Permissions
	}
	if userID == g.ownerID || granted.rank() == chat.Admin {
		return chat.Admin
	}
	overwrites := g.channels[cmp.Or(g.channels[channelID].threadParent(), channelID)].Overwrites
	for _, ids := range [][]string{{g.id}, roles, {userID}} {
		var allow, deny permissions
		for _, overwrite := range overwrites {
			if slices.Contains(ids, overwrite.ID) {
				allow |= overwrite.Allow
				deny |= overwrite.Deny
			}
		}
		granted = granted&^deny | allow
	}
	return (granted & discordgo.PermissionManageMessages).rank()
}
