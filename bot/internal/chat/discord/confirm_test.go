package discord

import (
	"testing"
	"time"

	"duelbot/bot/internal/chat/discord/discordtest"
)

// confirm returns a channel that gets, for each call of alive, how many messages the sink had by then.
func (r *rig) confirm(channel discordtest.Channel) <-chan int {
	heard := make(chan int, 4)
	r.adapter.Confirm(chatChannel(channel), func() { heard <- len(r.sink.messages) })
	return heard
}

func TestConfirmComesAfterAllThatWasSaid(t *testing.T) {
	r := newRig(t)
	r.SetShards(2)
	second := r.AddChannel(r.AddGuild(discordtest.Guild{}), "arena")
	r.start().WaitReady()
	for range 500 {
		r.Say(second, r.ana, "!ATAQUE")
	}
	equal(t, "messages heard by then", receive(t, r.confirm(second)), 500)
}

func TestCallersOfConfirmShareHeartbeats(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.timing.confirmGap = defaultTiming.confirmGap
	r.connect()
	var all []<-chan int
	for range 1000 {
		all = append(all, r.confirm(r.channel)) // the server fails the test at 120 frames a minute
	}
	for _, alive := range all {
		receive(t, alive)
	}
	r.finish()
	for _, alive := range all {
		equal(t, "further calls", len(alive), 0)
	}
}

func TestConfirmOnAStalledLinkCutsItOffInstead(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.timing.ack = time.Second
	r.connect().Heartbeats(1)
	r.Stall()
	r.Say(r.channel, r.ana, "!ATAQUE")
	stalled := r.confirm(r.channel)
	r.expectLink(r.guild.ID, "", false)
	r.expectLink(r.guild.ID, "", true)
	equal(t, "messages heard by the next confirmation", receive(t, r.confirm(r.channel)), 1)
	equal(t, "calls of alive for the stalled link", len(stalled), 0)
}

func TestConfirmWhileCutOffReportsTheChannel(t *testing.T) {
	t.Parallel()
	sideBySide(t, map[string]func(*rig){
		"the server is out": func(r *rig) { r.Dispatch("GUILD_DELETE", `{"id":"`+r.guild.ID+`","unavailable":true}`) },
		"the gateway is out": func(r *rig) {
			r.RefuseDials(discordtest.Always)
			r.Drop()
		},
	}, func(t *testing.T, cut func(*rig)) {
		r := connectedRig(t)
		cut(r)
		r.expectLink(r.guild.ID, "", false)
		alive := r.confirm(r.channel)
		r.expectLink(r.guild.ID, r.channel.ID, false)
		equal(t, "calls of alive", len(alive), 0)
	})
}
