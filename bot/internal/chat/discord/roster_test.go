package discord

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/discord/discordtest"
)

func TestModeratorsAreThoseSeenWhoMayManageMessages(t *testing.T) {
	r := connectedRig(t)
	mods := r.AddRole(r.guild, "mods", discordgo.PermissionManageMessages)
	hidden := r.AddChannel(r.guild, "hidden", discordtest.Overwrite{ID: r.ana.ID, Deny: discordgo.PermissionViewChannel})
	r.ana.Roles, r.bob.Roles = []string{mods.ID}, []string{mods.ID}
	moderators := func(channel discordtest.Channel) []chat.User { return r.adapter.Moderators(chatChannel(channel)) }

	r.meet(r.channel, r.ana, r.AddUser("member"))
	r.Slash(r.channel, r.bob, "ping")
	r.heard()
	equal(t, "latest first", moderators(r.channel), []chat.User{person(r.bob), person(r.ana)})
	equal(t, "in a thread that one cannot see", moderators(r.AddThread(hidden, "mesa")), []chat.User{person(r.bob)})
	equal(t, "in a DM", r.adapter.Moderators(chat.Channel{Network: Network}), nil)

	r.InvalidateSessions()
	r.expectLink(r.guild.ID, "", false)
	r.expectLink(r.guild.ID, "", true)
	r.bob.Roles = nil
	r.meet(r.channel, r.bob)
	equal(t, "after a new login, and a role taken away", moderators(r.channel), []chat.User{person(r.ana)})

	r.Dispatch("GUILD_ROLE_UPDATE", fmt.Sprintf(`{"guild_id":%q,"role":{"id":%q,"permissions":"0"}}`, r.guild.ID, mods.ID))
	r.meet(r.channel, r.bob)
	equal(t, "once the role has lost the permission", moderators(r.channel), nil)
}

func TestOwnerIsCalledWhenThereIsNobodyElse(t *testing.T) {
	r := connectedRig(t)
	guild := r.AddGuild(discordtest.Guild{OwnerID: r.bob.ID})
	arena := r.AddChannel(guild, "arena")
	r.meet(arena, r.ana)
	owner := chat.User{ID: r.bob.ID, Name: r.bob.ID, Proof: chat.Verified}
	equal(t, "moderators", r.adapter.Moderators(chatChannel(arena)), []chat.User{owner})

	r.adapter.Send(chat.Reply{Channel: chatChannel(arena), Text: chat.Text{{Style: chat.Call, Text: owner.Name, User: &owner}}})
	post := r.Next()
	equal(t, "content and pings", append(post.Pinged, post.Content), []string{r.bob.ID, r.bob.Mention()})

	r.ana.Roles = []string{r.AddRole(guild, "admins", discordgo.PermissionAdministrator).ID}
	r.meet(arena, r.ana)
	equal(t, "once another is seen", r.adapter.Moderators(chatChannel(arena)), []chat.User{person(r.ana)})
}

func TestFindKnowsEveryoneSeenInThatServer(t *testing.T) {
	r := connectedRig(t)
	twin := r.AddUser("twin")
	r.ana.Nick, r.bob.Nick, twin.GlobalName = "Ângela", "Mago", "mago"
	r.meet(r.channel, r.ana, r.bob, twin)
	r.meet(r.AddChannel(r.AddGuild(discordtest.Guild{}), "arena"), r.AddUser("foreigner"))
	equal(t, "people", r.adapter.Find(chatChannel(r.channel), "Mago"), []chat.User{person(twin), person(r.bob), person(r.ana)})

	r.Dispatch("GUILD_DELETE", fmt.Sprintf(`{"id":%q}`, r.guild.ID))
	r.meet(r.DM(r.ana), r.ana)
	equal(t, "people after the bot has left", len(r.adapter.Find(chatChannel(r.channel), "ana")), 0)
}

func TestCrowdIsForgottenBeforeModerators(t *testing.T) {
	p := newPeople()
	p.see("g", chat.Message{From: chat.User{ID: "mod"}, Rank: chat.Moderator})
	for n := range 2 * peoplePerGuild {
		p.see("g", chat.Message{From: chat.User{ID: strconv.Itoa(n)}})
	}
	known := p.in("g")
	equal(t, "people kept", len(known), peoplePerGuild)
	equal(t, "the oldest kept", []string{known[len(known)-1].user.ID, known[len(known)-2].user.ID}, []string{"mod", strconv.Itoa(peoplePerGuild + 1)})
}
