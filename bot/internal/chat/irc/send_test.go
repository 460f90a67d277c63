package irc

import (
	"strconv"
	"strings"
	"testing"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/irc/irctest"
)

func TestLongTextArrivesWhole(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		_, alice, b := table(t, software)
		text := strings.Repeat("çã€", 300)
		b.say(chat.Answer, text)
		var received string
		for len(received) < len(text) {
			received += alice.Next(botNick).Text
		}
		equal(t, "text", received, text)
	})
}

func TestUnthrottledLinesKeepTheirOrder(t *testing.T) {
	t.Parallel()
	_, alice, b := table(t, irctest.InspIRCd)
	const count = 5000
	for i := range count {
		b.say(chat.Kind(i%3), strconv.Itoa(i))
	}
	for i := range count {
		expectSaid(t, alice, room, strconv.Itoa(i))
	}
}

func TestPrivateReplyFollowsANickChange(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		server, alice, b := table(t, software)
		player := b.hear(alice).From
		alice.Rename("alicia")
		thief := server.Connect("alice", "thief")
		thief.Join(room)
		b.hear(thief)

		b.tell(player, chat.Play, "hand")
		expectSaid(t, alice, "alicia", "hand")
		equalLists(t, "said to the thief", thief.Drain(botNick), nil)
	})
}

func TestPrivateReplyNeverReachesTheNicksNextHolder(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		server, alice, b := table(t, software)
		bob := enter(server, "bob")
		player := b.hear(bob).From
		bob.Quit()
		thief := server.Connect("bob", "thief")
		b.hear(alice)

		b.tell(player, chat.Play, "secret hand")
		b.expectLog("dropped private lines")
		b.say(chat.Play, "next")
		expectSaid(t, alice, room, "next")
		equalLists(t, "said to the thief", thief.Drain(botNick), nil)
		equal(t, "secret in the log", strings.Contains(b.logSoFar(), "secret"), false)

		thief.Quit()
		bob = enter(server, "bob")
		b.tell(player, chat.Play, "hand")
		expectSaid(t, bob, "bob", "hand")
	})
}

func TestOutsiderIsAnsweredUntilTheNickChangesHands(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		server, _, b := table(t, software)
		bob := server.Connect("bob", "bob")
		bob.Raw("MODE bob +i")
		bob.Say(botNick, "!help")
		asker := b.expectMessage("!help").From
		b.tell(asker, chat.Aside, "help")
		expectSaid(t, bob, "bob", "help")
		b.tell(asker, chat.Play, "hand")
		expectSaid(t, bob, "bob", "hand")

		bob.Quit()
		thief := server.Connect("bob", "thief")
		b.tell(asker, chat.Play, "next hand")
		b.expectLog("dropped private lines")
		equalLists(t, "said to the thief", thief.Drain(botNick), nil)
	})
}

func TestPrivateReplyReachesAPlayerKnownFromAnEarlierRun(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		server, alice, first := table(t, software)
		player := first.hear(alice).From
		first.stop()
		alice.Expect(`^:duelbot!\S+ QUIT`)

		second := newBot(t, testOptions(server.Addr))
		second.tell(player, chat.Play, "one")
		second.tell(player, chat.Play, "two")
		second.start()
		expectSaid(t, alice, "alice", "one")
		expectSaid(t, alice, "alice", "two")
	})
}

func TestBouncedPrivateReplyStaysOutOfTheChannel(t *testing.T) {
	t.Parallel()
	_, alice, b := table(t, irctest.InspIRCd)
	alice.Raw("MODE alice +g")
	b.tell(b.hear(alice).From, chat.Play, "hand")
	b.expectLog("could not reach a nick")
	b.say(chat.Play, "next")
	expectSaid(t, alice, room, "next")
}
