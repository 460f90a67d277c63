package irc

import (
	"testing"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/backoff"
	"duelbot/bot/internal/chat/irc/irctest"
)

func TestChannelKey(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		server := irctest.Start(t, irctest.Config{Software: software})
		alice := enter(server, "alice")
		alice.Raw("MODE " + room + " +k sesame")
		alice.Sync()
		options := testOptions(server.Addr)
		keyless := newBot(t, options).start()
		keyless.expectLog("set the channel's key")
		keyless.stop()

		options.Channels[0].Key = "sesame"
		joinedBot(t, options)
	})
}

func TestRefusedJoinIsRetriedWithAdvice(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		server := irctest.Start(t, irctest.Config{Software: software})
		alice := enter(server, "alice")
		for _, obstacle := range []struct{ set, lift, advice string }{
			{"+i", "-i", "invite the bot"},
			{"+l 1", "-l", "raise the channel's limit"},
			{"+b duelbot!*@*", "-b duelbot!*@*", "lift the ban"},
		} {
			alice.Raw("MODE " + room + " " + obstacle.set)
			alice.Sync()
			b := newBot(t, testOptions(server.Addr)).start()
			b.expectLog(obstacle.advice)
			alice.Raw("MODE " + room + " " + obstacle.lift)
			b.expectLink(room, true)
			b.stop()
			alice.Expect(`^:duelbot!\S+ QUIT`)
		}
	})
}

func TestInviteEndsTheWaitToJoin(t *testing.T) {
	t.Parallel()
	server := irctest.Start(t, irctest.Config{})
	alice := enter(server, "alice")
	alice.Raw("MODE " + room + " +i")
	alice.Sync()
	b := newBot(t, testOptions(server.Addr))
	b.timing.rejoin = backoff.Backoff{First: time.Hour, Limit: time.Hour}
	b.start().expectLog("invite the bot")
	alice.Raw("INVITE duelbot " + room)
	b.expectLink(room, true)
}

func TestPlayIsHeldWhileKickedOut(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		_, alice, b := table(t, software)
		alice.Raw("MODE " + room + " +i")
		alice.Raw("KICK " + room + " duelbot")
		b.expectLink(room, false)
		b.say(chat.Play, "last turn")
		b.say(chat.Play, "verdict")

		alice.Raw("MODE " + room + " -i")
		b.expectLink(room, true)
		b.say(chat.Play, "repost")
		for _, text := range []string{"last turn", "verdict", "repost"} {
			expectSaid(t, alice, room, text)
		}
	})
}

func TestRefusedPlayIsSaidOnceTheBotMaySpeak(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		_, alice, b := table(t, software)
		for _, lift := range []string{"-m", "+v duelbot"} {
			b.say(chat.Play, "heard")
			expectSaid(t, alice, room, "heard")
			alice.Raw("MODE " + room + " +m")
			alice.Sync()
			b.say(chat.Play, "verdict")
			b.expectLink(room, false)

			alice.Raw("MODE " + room + " " + lift)
			b.expectLink(room, true)
			expectSaid(t, alice, room, "verdict")
		}
	})
}

func TestModerationIsAnOutageBeforeAnyLineIsRefused(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		_, alice, b := table(t, software)
		for _, step := range []struct {
			modes string
			up    bool
		}{{"+m", false}, {"+v duelbot", true}, {"-v duelbot", false}, {"-m", true}} {
			alice.Raw("MODE " + room + " " + step.modes)
			b.expectLink(room, step.up)
		}
	})
}

func TestAMoveOutlastsALongMute(t *testing.T) {
	t.Parallel()
	server := irctest.Start(t, irctest.Config{})
	alice := enter(server, "alice")
	alice.Raw("MODE " + room + " +m")
	alice.Sync()
	b := newBot(t, testOptions(server.Addr))
	b.timing.unmute = b.timing.rejoin
	b.start().expectLink(room, true)

	verdict := b.track(chat.Reply{Kind: chat.Play, Text: plain("verdict")})
	for range maxRefusals {
		b.expectLink(room, false)
		b.expectLink(room, true)
	}
	alice.Raw("MODE " + room + " -m")
	expectSaid(t, alice, room, "verdict")
	verdict.expect(true)
}

func TestChannelIDIgnoresTheServersSpelling(t *testing.T) {
	t.Parallel()
	server := irctest.Start(t, irctest.Config{Software: irctest.InspIRCd})
	alice := server.Connect("Ali[ce]", "alice")
	alice.Join("#ARENA{1}")
	options := testOptions(server.Addr)
	options.Channels = []Channel{{Name: "#Arena[1]"}}
	b := newBot(t, options).start()
	b.expectLink("#arena[1]", true)

	alice.Say("#ARENA{1}", "hello")
	message := b.expectMessage("hello")
	equal(t, "channel", message.Channel, chat.Channel{Network: network, Society: network, ID: "#arena[1]"})
	equal(t, "user id", message.From.ID, "nick:ali{ce}")
	b.sayIn("#arena[1]", chat.Answer, "hi")
	expectSaid(t, alice, "#ARENA{1}", "hi")
}
