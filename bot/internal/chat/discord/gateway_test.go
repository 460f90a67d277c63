package discord

import (
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat/discord/discordtest"
)

func TestConnecting(t *testing.T) {
	r := connectedRig(t)
	equal(t, "connected", r.adapter.Connected(), true)
	equal(t, "handshakes", r.Handshakes(1), []discordtest.Handshake{{Intents: 1<<0 | 1<<9 | 1<<12 | 1<<15}})
	if log := r.awaitLog(InviteURL(discordtest.BotID)); strings.Contains(log, discordtest.Token) {
		t.Errorf("the token is in the log:\n%s", log)
	}
}

func TestMessagesKeepTheirOrder(t *testing.T) {
	r := connectedRig(t)
	const count = 1000
	for n := range count {
		r.Say(r.channel, r.ana, strconv.Itoa(n))
	}
	for n := range count {
		if got := r.heard().Text; got != strconv.Itoa(n) {
			t.Fatalf("message %s came in place of %d", got, n)
		}
	}
}

func TestResumingLosesNothing(t *testing.T) {
	t.Parallel()
	sideBySide(t, map[string]func(*discordtest.Server){
		"dropped socket": (*discordtest.Server).Drop,
		"opcode 7":       (*discordtest.Server).AskReconnect,
		"close 4000":     func(s *discordtest.Server) { s.CloseGateway(4000) },
		"close 1001":     func(s *discordtest.Server) { s.CloseGateway(1001) },
	}, func(t *testing.T, cut func(*discordtest.Server)) {
		r := connectedRig(t)
		r.expectHearing()
		cut(r.Server)
		r.Say(r.channel, r.ana, "!ATAQUE")
		r.expectLink(r.guild.ID, "", false)
		r.expectLink(r.guild.ID, "", true)
		equal(t, "text said meanwhile", r.heard().Text, "!ATAQUE")
		r.expectHearing()
		equal(t, "later handshakes", r.Handshakes(2)[1:], []discordtest.Handshake{{Resume: true, AtResumeURL: true}})
	})
}

func TestQuietServerIsLinkedAgainAfterResuming(t *testing.T) {
	t.Parallel()
	r := connectedRig(t)
	r.Drop()
	r.expectLink(r.guild.ID, "", false)
	r.expectLink(r.guild.ID, "", true)
	equal(t, "connected", r.adapter.Connected(), true)
}

func TestDeadLinkIsNoticed(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.SetHeartbeat(500 * time.Millisecond)
	r.connect()
	r.SetHeartbeat(never)
	r.Stall()
	r.expectLink(r.guild.ID, "", false)
	r.expectLink(r.guild.ID, "", true)
	equal(t, "resumed", r.Handshakes(2)[1].Resume, true)
}

func TestEndedSessionIsReplacedAndCounted(t *testing.T) {
	t.Parallel()
	sideBySide(t, map[string]func(*discordtest.Server){
		"opcode 9":   (*discordtest.Server).InvalidateSessions,
		"close 4007": func(s *discordtest.Server) { s.CloseGateway(4007) },
		"close 4009": func(s *discordtest.Server) { s.CloseGateway(4009) },
	}, func(t *testing.T, end func(*discordtest.Server)) {
		r := newRig(t)
		logins := &memoryLog{}
		r.options.Identifies = logins
		end(r.connect().Server)
		r.expectLink(r.guild.ID, "", false)
		r.expectLink(r.guild.ID, "", true)
		r.expectHearing()
		equal(t, "resumed", r.Handshakes(2)[1].Resume, false)
		equal(t, "logins noted", len(logins.times), 2)
		equal(t, "registrations", len(r.Requests("/commands", 1)), 1)
	})
}

func TestSessionThatWillNotResumeIsGivenUp(t *testing.T) {
	t.Parallel()
	r := connectedRig(t)
	for range resumeAttempts {
		r.InjectHandshake(discordtest.HandshakeFault{CloseCode: 4000})
	}
	r.Drop()
	equal(t, "resumed", r.Handshakes(resumeAttempts + 2)[resumeAttempts+1].Resume, false)
}

func TestFailedDialsDoNotUseUpTheSession(t *testing.T) {
	t.Parallel()
	sideBySide(t, map[string]int{"back at the address for resuming": 8, "back at the main address": mainAddressEvery - 1}, func(t *testing.T, dials int) {
		r := connectedRig(t)
		r.expectHearing()
		r.RefuseDials(dials)
		r.Drop()
		r.Say(r.channel, r.ana, "!ATAQUE")
		equal(t, "text said meanwhile", r.heard().Text, "!ATAQUE")
		equal(t, "later handshakes", r.Handshakes(2)[1:], []discordtest.Handshake{{Resume: true, AtResumeURL: dials == 8}})
	})
}

func TestLaterLoginsRespectMaxConcurrency(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.timing.loginWindow = 100 * time.Millisecond
	r.SetShards(4)
	r.LimitLogins(2, r.timing.loginWindow) // the server fails the test on a login that is too early
	r.start().WaitReady()
	r.InvalidateSessions()
	r.WaitReady()
	equal(t, "logins", len(r.Handshakes(8)), 8)
}

func TestOddHandshakesDoNotHang(t *testing.T) {
	t.Parallel()
	sideBySide(t, map[string]discordtest.HandshakeFault{
		"opcode 7 for READY":      {Opcode: 7},
		"opcode 9 for READY":      {Opcode: 9},
		"opcode 11 before READY":  {Opcode: 11, ThenProceed: true},
		"opcode 1 before READY":   {Opcode: 1, ThenProceed: true},
		"opcode 99 before READY":  {Opcode: 99, ThenProceed: true},
		"close 4008 before READY": {CloseCode: 4008},
	}, func(t *testing.T, fault discordtest.HandshakeFault) {
		r := newRig(t)
		r.InjectHandshake(fault)
		r.connect().expectHearing()
	})
}

func TestWatchdogEndsUnansweredHandshake(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.timing.handshake = time.Second
	r.InjectHandshake(discordtest.HandshakeFault{})
	r.connect().expectHearing()
}

func TestFatalCloseCodesEndTheRunWithAdvice(t *testing.T) {
	t.Parallel()
	type fatal struct {
		code       int
		midSession bool
		advice     string
	}
	sideBySide(t, map[string]fatal{
		"4004":             {4004, false, "discord.token"},
		"4004 mid-session": {4004, true, "discord.token"},
		"4010":             {4010, false, "shards"},
		"4011 mid-session": {4011, true, "shards"},
		"4012":             {4012, false, "upgrade"},
		"4013":             {4013, false, "upgrade"},
		"4014":             {4014, false, "Message Content Intent"},
		"4014 mid-session": {4014, true, "message_content: false"},
	}, func(t *testing.T, c fatal) {
		r := newRig(t)
		if c.midSession {
			r.connect().CloseGateway(c.code)
		} else {
			r.InjectHandshake(discordtest.HandshakeFault{CloseCode: c.code})
			r.start()
		}
		if err := receive(t, r.ended); err == nil || !strings.Contains(err.Error(), c.advice) {
			t.Errorf("Run returned %v, want advice with %q", err, c.advice)
		}
		equal(t, "handshakes", len(r.Handshakes(1)), 1)
		equal(t, "connected", r.adapter.Connected(), false)
	})
}

func TestUnauthorizedEndsTheRun(t *testing.T) {
	t.Parallel()
	sideBySide(t, map[string]func(*rig){
		"at the start": func(r *rig) {
			r.options.Token = "wrong"
			r.start()
		},
		"later": func(r *rig) {
			r.Inject(discordtest.Refusal("/messages", http.StatusUnauthorized, 0))
			r.connect().adapter.Send(r.play("hello"))
		},
	}, func(t *testing.T, provoke func(*rig)) {
		r := newRig(t)
		provoke(r)
		if err := receive(t, r.ended); err == nil || !strings.Contains(err.Error(), "developer portal") {
			t.Errorf("Run returned %v, want advice on the token", err)
		}
	})
}

func TestMinimalServerIsEnough(t *testing.T) {
	r := newRig(t)
	r.Inject(
		discordtest.Fault{Path: "/gateway/bot", Status: http.StatusNotFound, Body: "404 page not found"},
		discordtest.Fault{Path: "/commands", Status: http.StatusNotFound},
	)
	r.connect().awaitLog("cannot register the slash commands")
	const message = `, "guild_id":"7", "channel_id":"8", "content":"!DUELO", "author":{"id":"9","username":"ana"}}`
	r.Dispatch("MESSAGE_CREATE", `{"id":"1"`+message)
	r.Dispatch("MESSAGE_CREATE", `{"id":"2"`+message)
	r.expectLink("7", "", true)
	for range 2 {
		heard := r.heard()
		equal(t, "message", []string{heard.Channel.Society, heard.Channel.ID, heard.Text}, []string{"discord:7", "8", "!DUELO"})
	}
	r.awaitLog("cannot look up a channel")
	equal(t, "lookups", len(r.Requests("/channels/8", 1)), 1)
}

func TestDiscordBeingDownAtTheStartIsWaitedOut(t *testing.T) {
	r := newRig(t)
	r.Inject(discordtest.Fault{Path: "/gateway", Times: 4, Status: http.StatusServiceUnavailable})
	r.connect().expectHearing()
}

func TestShards(t *testing.T) {
	r := newRig(t)
	r.SetShards(2)
	second := r.AddChannel(r.AddGuild(discordtest.Guild{}), "arena")
	r.start()
	linked := map[string]bool{}
	for range 2 {
		l := receive(t, r.sink.links)
		linked[l.place.Society] = l.up
	}
	equal(t, "links", linked, map[string]bool{Society(r.guild.ID): true, Society(second.GuildID): true})
	equal(t, "connected", r.adapter.Connected(), true)
	r.expectHearing()
	r.Say(second, r.bob, "!DUEL")
	equal(t, "channel", r.heard().Channel.ID, second.ID)
}

func TestGatewayLimitsDelayLogins(t *testing.T) {
	info := gatewayInfo{Shards: 4}
	equal(t, "delay with no quota stated", info.quotaDelay(), 0)
	info.Limit.Total, info.Limit.Remaining, info.Limit.ResetAfter, info.Limit.MaxConcurrency = 1000, 3, 60000, 2
	equal(t, "delay with too few logins left", info.quotaDelay(), time.Minute)
	equal(t, "starts", []time.Duration{info.startDelay(1, time.Second), info.startDelay(2, time.Second)}, []time.Duration{0, time.Second})
}

func TestWithoutMessageContent(t *testing.T) {
	r := newRig(t)
	r.options.MessageContent = false
	r.connect()
	equal(t, "privileged intent", r.Handshakes(1)[0].Intents&discordgo.IntentMessageContent, 0)
	r.Say(r.channel, r.ana, "!UNREADABLE")
	r.Say(r.channel, r.ana, "<@"+discordtest.BotID+"> mention")
	r.Say(r.DM(r.ana), r.ana, "!DM")
	r.Slash(r.channel, r.ana, "ping")
	equal(t, "texts", []string{r.heard().Text, r.heard().Text, r.heard().Text}, []string{"mention", "!DM", "ping"})
}

func TestShutdown(t *testing.T) {
	t.Parallel()
	sideBySide(t, map[string]func(*rig){
		"delivers what is queued": func(r *rig) {
			r.timing.flush = never
			release := make(chan struct{})
			r.Inject(discordtest.Fault{Path: "/messages", Hold: release})
			r.connect().adapter.Send(r.play("one"))
			r.adapter.Send(r.play("two"))
			r.stop()
			close(release)
			r.expectPosts("one", "two")
		},
		"abandons a request that hangs": func(r *rig) {
			r.Inject(discordtest.Fault{Path: "/messages", Hold: make(chan struct{})})
			r.connect().adapter.Send(r.play("one"))
			r.Requests("/messages", 1)
		},
		"abandons a rate limit": func(r *rig) {
			r.Inject(discordtest.RateLimit("/messages", never, true))
			r.connect().adapter.Send(r.play("one"))
			r.Requests("/messages", 1)
		},
		"abandons a handshake": func(r *rig) {
			r.InjectHandshake(discordtest.HandshakeFault{})
			r.start().Handshakes(1)
		},
	}, func(t *testing.T, arrange func(*rig)) {
		r := newRig(t)
		arrange(r)
		r.stop()
		equal(t, "result of Run", receive(t, r.ended), nil)
	})
}
