package discord

import (
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/discord/discordtest"
)

// ownedRig has a server that bob owns.
func ownedRig(t *testing.T) *rig {
	t.Helper()
	r := newRig(t)
	r.RemoveBot(r.guild)
	r.guild = r.AddGuild(discordtest.Guild{Name: "Arena", OwnerID: r.bob.ID})
	r.channel = r.AddChannel(r.guild, "duels")
	return r
}

func (r *rig) hiddenMove() discordtest.Interaction {
	return r.Slash(r.channel, r.ana, "judge", discordtest.Option{Name: "rules", Value: "secret"})
}

func TestAMoveThatCannotBeShownIsRefused(t *testing.T) {
	type lack struct {
		denied int64
		name   string
	}
	sideBySide(t, map[string]lack{
		"Send Messages": {discordgo.PermissionSendMessages, "Enviar mensagens"},
		"View Channel":  {discordgo.PermissionViewChannel, "Ver canal"},
	}, func(t *testing.T, c lack) {
		r := newRig(t)
		r.duelIn(r.channel).deny(c.denied).connect().expectLink(r.guild.ID, r.channel.ID, false)
		r.Say(r.channel, r.ana, "!END")
		r.hiddenMove()
		refusal := r.Next()
		contains(t, refusal.Content, "A jogada não foi feita", c.name)
		equal(t, "ephemeral", refusal.Ephemeral, true)
		r.ping()
		r.Slash(r.channel, r.ana, "config", discordtest.Option{Name: "setting", Value: "clock"})
		r.expectHeard("ping", "config clock")
	})
}

func TestADetachedReplyIsShownThroughItsInteractionUnlessThatCouldLeak(t *testing.T) {
	promptAndDeferred(t, func(t *testing.T, r *rig, answer answerFunc) {
		r.deny(discordgo.PermissionSendMessages)
		reply, calls := tracked(detached(r.play("ana ends her turn")))
		answer(r.ping(), reply)
		r.expectFor("", "ana ends her turn")
		equal(t, "delivered", receive(t, calls), true)

		reply, calls = tracked(detached(r.play("ana sets a card")))
		answer(r.hiddenMove(), reply)
		contains(t, r.Next().Content, "Só você vê isto")
		r.expectFor(r.ana.ID, "ana sets a card")
		equal(t, "delivered", receive(t, calls), false)
		r.expectLink(r.guild.ID, r.channel.ID, false)
	})
}

func TestADuelWaitsWhileTheBotMayNotPost(t *testing.T) {
	r := ownedRig(t)
	thread := r.AddThread(r.channel, "side")
	r.duelIn(r.channel, thread).connect().deny(discordgo.PermissionSendMessagesInThreads)
	r.expectLink(r.guild.ID, thread.ID, false)
	contains(t, r.NextIn(r.DM(r.bob)).Content, "cannot post in #side on Arena", "Send Messages in Threads")
	r.expectHearing()
	r.deny(0).expectLink(r.guild.ID, thread.ID, true)
	r.Say(thread, r.ana, "!END")
	r.expectHeard("!END")
}

func TestTheTextGoesWhereEmbedsWouldBeDropped(t *testing.T) {
	r := ownedRig(t)
	r.ana.Roles = []string{r.AddRole(r.guild, "admins", discordgo.PermissionManageServer).ID}
	r.deny(discordgo.PermissionEmbedLinks).connect().meet(r.channel, r.ana)
	board := r.play("the board")
	board.Panels = []chat.Panel{{Title: "BoS"}}
	r.adapter.Send(board)
	r.ping()
	r.heard().Answer([]chat.Reply{board})
	r.expectPosts("the board", "the board")
	contains(t, r.NextIn(r.DM(r.ana)).Content, "#duels on Arena", "Embed Links")
	r.expectNothingElse()
}

func TestAnAdminIsToldOnceADay(t *testing.T) {
	adapter, err := New(newRig(t).options)
	if err != nil {
		t.Fatal(err)
	}
	lack := shortage{"7", discordgo.PermissionEmbedLinks}
	var due []bool
	for _, after := range []time.Duration{0, time.Minute, 23 * time.Hour, 25 * time.Hour, 26 * time.Hour} {
		due = append(due, adapter.noticeDue(lack, noon.Add(after)))
	}
	equal(t, "notices", due, []bool{true, false, false, true, false})
}
