//go:build unix

package bot_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat/discord/discordtest"
)

// playThrough says a line of the example in the middle of a fault, and checks that it is answered once that ends.
func (g *guild) playThrough(t *testing.T, line int, begin, end func()) {
	t.Helper()
	playExample(t, line, line+1, func(who, text string) string {
		begin()
		g.Say(g.channel, g.people[who], text)
		end()
		return g.NextIn(g.channel).Content
	})
}

func TestADuelOnDiscordGoesOnThroughOutages(t *testing.T) {
	t.Parallel()
	g := newGuild(t, "")
	g.serve(t, g.config(""))
	playExample(t, 0, 2, g.exchange)

	posts := len(g.Requests("/messages", 0))
	g.playThrough(t, 2, func() {
		g.Inject(discordtest.LostAnswer("/messages"), discordtest.Fault{Path: "/messages", Times: discordtest.Always, Status: http.StatusServiceUnavailable})
	}, func() {
		g.Requests("/messages", posts+3)
		g.Heal()
	})
	g.playThrough(t, 3, func() {
		g.RefuseDials(3)
		g.Drop()
	}, g.WaitReady)
	if handshakes := g.Handshakes(2); len(handshakes) != 2 || !handshakes[1].Resume {
		t.Errorf("failed dials cost the session: %+v", handshakes)
	}
	g.playThrough(t, 4, g.InvalidateSessions, g.WaitReady)
	playExample(t, 5, len(example), g.exchange)
	contains(t, g.Next().Content, "BoS wins")
}

func TestADeletedChannelFreesItsPlayersForRankedDuels(t *testing.T) {
	t.Parallel()
	g := newGuild(t, "")
	server := discordtest.Guild{ID: g.channel.GuildID}
	bot := g.serve(t, g.config(""))
	awaitCalledOff := func(duels int) {
		eventually(t, "the duel to be called off", func() bool { return strings.Count(bot.log.String(), "ending=called_off") == duels })
	}
	playExample(t, 0, 3, g.exchange)
	g.DeleteChannel(g.channel)
	awaitCalledOff(1)

	g.channel = g.AddChannel(server, "second")
	playExample(t, 0, 3, g.exchange)
	bot.kill()
	g.Drop()
	g.DeleteChannel(g.channel)

	g.channel = g.AddChannel(server, "third")
	bot.start()
	awaitCalledOff(2)
	playExample(t, 0, len(example), g.exchange)
	contains(t, g.Next().Content, "BoS wins", "16 PV (+1)")
}

func TestADuelOnDiscordWaitsForThePermissionToPost(t *testing.T) {
	t.Parallel()
	g := newGuild(t, "pt-BR")
	g.serve(t, g.config(""))
	playExample(t, 0, 2, g.exchange)

	g.SetOverwrites(g.channel, discordtest.Overwrite{ID: discordtest.BotID, Deny: discordgo.PermissionSendMessages})
	contains(t, g.NextIn(g.DM(g.people["BoS"])).Content, "#duelo", "Enviar mensagens")
	g.Say(g.channel, g.people["BoS"], "!FURIA")
	g.Slash(g.channel, g.people["BoS"], "play", discordtest.Option{Name: "text", Value: "fury"})
	contains(t, g.Next().Content, "A jogada não foi feita", "Enviar mensagens")

	g.SetOverwrites(g.channel)
	playExample(t, 2, 4, g.exchange)
}
