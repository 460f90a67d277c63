package discord

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
)

// Moderators implements [chat.Roster]. Those seen last come first, as the most
// likely to be around. An owner who has not been seen has their id for a name.
func (a *Adapter) Moderators(channel chat.Channel) []chat.User {
	g := a.guilds.get(guildOf(channel))
	if g == nil {
		return nil
	}
	const moderating = discordgo.PermissionViewChannel | discordgo.PermissionManageMessages
	var moderators []chat.User
	for _, seen := range a.people.in(g.id) {
		if g.permissions(seen.user.ID, seen.roles, cmp.Or(channel.Parent, channel.ID))&moderating == moderating {
			moderators = append(moderators, seen.user)
		}
	}
	if owner := g.owner(); len(moderators) == 0 && owner != "" {
		return []chat.User{{ID: owner, Name: owner, Proof: chat.Verified}}
	}
	return moderators
}

// Find implements [chat.Roster] for the people seen anywhere in the channel's server.
func (a *Adapter) Find(channel chat.Channel, name string) (chat.User, bool) {
	matches := slices.DeleteFunc(a.people.in(guildOf(channel)), func(seen acquaintance) bool {
		return !strings.EqualFold(chat.Clean(seen.user.Name), chat.Clean(name)) && !strings.EqualFold(seen.user.Handle, name)
	})
	if len(matches) != 1 {
		return chat.User{}, false
	}
	return matches[0].user, true
}
