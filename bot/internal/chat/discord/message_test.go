package discord

import (
	"fmt"
	"testing"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/discord/discordtest"
)

func TestMessageInAThread(t *testing.T) {
	r := connectedRig(t)
	thread := r.AddThread(r.channel, "mesa")
	judges := r.AddRole(r.guild, "juízes", 0)
	r.bob.GlobalName = "Roberto"
	r.Say(thread, r.bob, "oi")
	equal(t, "sender with a global name", r.heard().From.Name, "Roberto")

	r.ana.GlobalName, r.ana.Nick, r.ana.Roles = "Ana", "Aninha", []string{judges.ID}
	r.Say(thread, r.ana, fmt.Sprintf("!DUELO <@!%s> %s <@&%s> <#%s> <#5> <@6>", r.bob.ID, r.bob.Mention(), judges.ID, r.channel.ID))
	equal(t, "message", r.heard(), chat.Message{
		Channel:           chat.Channel{Network: "discord", Society: "discord:" + r.guild.ID, ID: thread.ID, Parent: r.channel.ID, Locale: "pt-BR"},
		From:              chat.User{ID: r.ana.ID, Name: "Aninha", Handle: "ana", Proof: chat.Verified},
		Roles:             []string{judges.ID},
		BotName:           discordtest.BotName,
		Text:              "!DUELO @Roberto @Roberto @juízes #duelo #5 @6",
		Mentions:          []chat.User{person(r.bob)},
		MentionedRoles:    []string{judges.ID},
		MentionedChannels: []string{r.channel.ID, "5"},
	})

	r.Say(r.channel, r.ana, "oi")
	equal(t, "parent of a channel in a category", r.heard().Channel.Parent, "")
}

func TestForgottenThreadIsLookedUp(t *testing.T) {
	r := connectedRig(t)
	thread := r.AddThread(r.channel, "mesa")
	r.Dispatch("THREAD_UPDATE", fmt.Sprintf(`{"id":%q,"guild_id":%q,"type":11,"thread_metadata":{"archived":true}}`, thread.ID, r.guild.ID))
	r.Say(thread, r.ana, "!ESTADO")
	equal(t, "parent", r.heard().Channel.Parent, r.channel.ID)
	equal(t, "lookups", len(r.Requests("/channels/"+thread.ID, 1)), 1)
}

func TestDirectMessage(t *testing.T) {
	r := connectedRig(t)
	r.Say(r.DM(r.ana), r.ana, "!MAO")
	equal(t, "message", r.heard(), chat.Message{Channel: chat.Channel{Network: Network}, From: person(r.ana), BotName: discordtest.BotName, Text: "!MAO"})
}

func TestServerChangesAreFollowed(t *testing.T) {
	r := connectedRig(t)
	arena := r.AddChannel(r.AddGuild(discordtest.Guild{BotNick: "Juiz"}), "arena")
	r.Say(arena, r.ana, "oi")
	equal(t, "bot's name", r.heard().BotName, "Juiz")

	r.Dispatch("GUILD_MEMBER_UPDATE", fmt.Sprintf(`{"guild_id":%q,"user":{"id":%q},"nick":"Árbitro"}`, arena.GuildID, discordtest.BotID))
	r.Dispatch("GUILD_UPDATE", fmt.Sprintf(`{"id":%q,"preferred_locale":"pt-BR"}`, arena.GuildID))
	role := r.AddRole(discordtest.Guild{ID: arena.GuildID}, "admins", discordgo.PermissionAdministrator)
	r.Dispatch("GUILD_ROLE_DELETE", fmt.Sprintf(`{"guild_id":%q,"role_id":%q}`, arena.GuildID, role.ID))
	r.ana.Roles = []string{role.ID}
	r.Say(arena, r.ana, "oi")
	heard := r.heard()
	equal(t, "bot's name and locale", []string{heard.BotName, heard.Channel.Locale}, []string{"Árbitro", "pt-BR"})
	equal(t, "rank of a deleted role", heard.Rank, chat.Member)
}

func TestOnlyAChosenLocaleIsReported(t *testing.T) {
	r := connectedRig(t)
	for _, chosen := range []string{"", "en-US", "pt-BR"} {
		channel := r.AddChannel(r.AddGuild(discordtest.Guild{Locale: chosen}), "arena")
		r.Say(channel, r.ana, "oi")
		r.Slash(channel, r.ana, "ping")
		equal(t, "locales of a message and a command", []string{r.heard().Channel.Locale, r.heard().Channel.Locale}, []string{chosen, chosen})
	}
}

func TestAddressingAndWrapping(t *testing.T) {
	r := connectedRig(t)
	r.Dispatch("GUILD_ROLE_CREATE", fmt.Sprintf(`{"guild_id":%q,"role":{"id":"77","tags":{"bot_id":%q}}}`, r.guild.ID, discordtest.BotID))
	bot := "<@" + discordtest.BotID + ">"
	for _, c := range []struct {
		said, text string
		addressed  bool
	}{
		{bot + " ataque", "ataque", true},
		{bot + ", `!ENTRAR`", "!ENTRAR", true},
		{bot, "", true},
		{"<@&77> ataque", "ataque", true},
		{"ask " + bot, "ask @duelbot", false},
		{r.bob.Mention() + " ataque", "@bob ataque", false},
		{"`!ENTRAR`", "!ENTRAR", false},
		{" **`!ENTRAR`** ", "!ENTRAR", false},
		{"```\n!ENTRAR\n```", "!ENTRAR", false},
		{"`!A` or `!B`", "`!A` or `!B`", false},
		{"`", "`", false},
	} {
		r.Say(r.channel, r.ana, c.said)
		if heard := r.heard(); heard.Text != c.text || heard.Addressed != c.addressed {
			t.Errorf("%q was heard as %q, addressed: %t", c.said, heard.Text, heard.Addressed)
		}
	}
}

func TestRanks(t *testing.T) {
	const manage = discordgo.PermissionManageMessages
	r := connectedRig(t)
	guild := r.AddGuild(discordtest.Guild{OwnerID: r.bob.ID})
	mods, helpers := r.AddRole(guild, "mods", manage), r.AddRole(guild, "helpers", 0)
	managers := r.AddRole(guild, "managers", discordgo.PermissionManageServer)
	admins := r.AddRole(guild, "admins", discordgo.PermissionAdministrator)
	open := r.AddChannel(guild, "open")
	special := r.AddChannel(guild, "special", discordtest.Overwrite{ID: guild.ID, Deny: manage}, discordtest.Overwrite{ID: helpers.ID, Allow: manage})
	barred := r.AddChannel(guild, "barred", discordtest.Overwrite{ID: r.ana.ID, Deny: manage}, discordtest.Overwrite{ID: mods.ID, Allow: manage})
	ana := func(role discordtest.Role) discordtest.User {
		user := r.ana
		user.Roles = []string{role.ID}
		return user
	}
	for name, c := range map[string]struct {
		user    discordtest.User
		channel discordtest.Channel
		want    chat.Rank
	}{
		"no role":                  {r.ana, open, chat.Member},
		"owner":                    {r.bob, special, chat.Admin},
		"Administrator":            {ana(admins), barred, chat.Admin},
		"Manage Server":            {ana(managers), open, chat.Admin},
		"Manage Messages":          {ana(mods), open, chat.Moderator},
		"denied to everyone":       {ana(mods), special, chat.Member},
		"allowed to a role":        {ana(helpers), special, chat.Moderator},
		"denied to the user":       {ana(mods), barred, chat.Member},
		"allowed in thread parent": {ana(helpers), r.AddThread(special, "mesa"), chat.Moderator},
	} {
		r.Say(c.channel, c.user, "!PING")
		equal(t, name+", by message", r.heard().Rank, c.want)
		r.Slash(c.channel, c.user, "ping")
		equal(t, name+", by slash command", r.heard().Rank, c.want)
	}
}

func (r *rig) rawMessage(id, fields string) string {
	return fmt.Sprintf(`{"id":%q,"guild_id":%q,"channel_id":%q,"content":"!ATAQUE",%s}`, id, r.guild.ID, r.channel.ID, fields)
}

func TestOnlyWhatPeopleSayIsHeard(t *testing.T) {
	r := connectedRig(t)
	r.Dispatch("MESSAGE_CREATE", r.rawMessage("1", `"author":{"id":"9","bot":true}`))
	r.Dispatch("MESSAGE_CREATE", r.rawMessage("2", `"author":{"id":"9"},"webhook_id":"9"`))
	r.Dispatch("MESSAGE_CREATE", r.rawMessage("3", `"author":{"id":"9"},"type":18`))
	r.Dispatch("MESSAGE_CREATE", r.rawMessage("4", `"author":null`))
	r.Dispatch("MESSAGE_UPDATE", r.rawMessage("5", `"author":{"id":"9"}`))
	r.Dispatch("MESSAGE_CREATE", `[]`)
	r.Dispatch("GUILD_CREATE", `null`)
	r.Dispatch("INTERACTION_CREATE", `{"id":"6","type":5,"user":{"id":"9"},"data":{}}`)
	r.Dispatch("SOMETHING_NEW", `{}`)
	r.expectHearing()
}

func TestRepeatedMessageIsHeardOnce(t *testing.T) {
	r := connectedRig(t)
	for range 2 {
		r.Dispatch("MESSAGE_CREATE", r.rawMessage("1", `"author":{"id":"9"}`))
	}
	equal(t, "text", r.heard().Text, "!ATAQUE")
	r.expectHearing()
}

func TestUnknownComponentsLoseNoMove(t *testing.T) {
	r := connectedRig(t)
	const unknown = `{"components":[{"type":17}]}`
	r.Dispatch("MESSAGE_CREATE", r.rawMessage("1", `"type":19,"author":{"id":"9"},"referenced_message":`+unknown))
	equal(t, "text", r.heard().Text, "!ATAQUE")
	r.Dispatch("INTERACTION_CREATE", `{"id":"2","type":3,"user":{"id":"9"},"data":{"custom_id":"go"},"message":`+unknown+`}`)
	equal(t, "click", r.heard().Click, "go")
}

func TestPermissionsMayOutgrow64Bits(t *testing.T) {
	var p permissions
	equal(t, "error", p.UnmarshalJSON([]byte(`"1180591620717411311616"`)), nil) // 2^70 + Manage Messages
	equal(t, "rank", p.rank(), chat.Moderator)
}
