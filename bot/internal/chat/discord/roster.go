package discord

import (
	"cmp"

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

// Find implements [chat.Roster] with all the people seen in the channel's server, who are few.
func (a *Adapter) Find(channel chat.Channel, _ string) (users []chat.User) {
	for _, seen := range a.people.in(guildOf(channel)) {
		users = append(users, seen.user)
	}
	return users
}
