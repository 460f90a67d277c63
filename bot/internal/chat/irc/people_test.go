package irc

import (
	"testing"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/irc/irctest"
)

var inRoom = chat.Channel{Network: network, Society: network, ID: room}

// find returns the zero user for nobody.
func (b *bot) find(name string) chat.User {
	b.t.Helper()
	user, found := b.Find(inRoom, name)
	equal(b.t, name+" is found", found, user != chat.User{})
	return user
}

func (b *bot) expectModerators(want ...string) {
	b.t.Helper()
	var names []string
	for _, user := range b.Moderators(inRoom) {
		names = append(names, user.Name)
	}
	equalLists(b.t, "moderators", names, want)
}

// awaitWho returns once the bot has read the answer to the WHO that it sent on joining.
func (b *bot) awaitWho(client *irctest.Client) {
	b.t.Helper()
	// Commands and replies take turns, so only the second line is sure to follow it.
	for range 2 {
		b.say(chat.Play, "marker")
		expectSaid(b.t, client, room, "marker")
	}
	b.hear(client)
}

func TestModeratorsFollowTheChannel(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		server, alice, b := table(t, software)
		abel := enter(server, "abel")
		enter(server, "voiced")
		alice.Raw("MODE " + room + " +hvo abel voiced duelbot")
		b.hear(alice)
		b.expectModerators("alice", "abel")
		equalLists(t, "moderators elsewhere", b.Moderators(chat.Channel{ID: "#other"}), nil)

		abel.Rename("cain")
		alice.Quit()
		b.hear(abel)
		b.expectModerators("cain")

		server.Stop()
		b.expectLink("", false)
		b.expectModerators()
		equal(t, "found while cut off", b.find("cain"), chat.User{})
	})
}

func TestBotsAreNotModerators(t *testing.T) {
	t.Parallel()
	server := irctest.Start(t, irctest.Config{Software: irctest.InspIRCd})
	alice, early := enter(server, "alice"), enter(server, "early")
	early.Raw("MODE early +B")
	early.Sync()
	b := joinedBot(t, testOptions(server.Addr))
	b.awaitWho(alice)

	late := enter(server, "late")
	late.Raw("MODE late +B")
	late.Say(room, "beep")
	late.Sync()
	alice.Raw("MODE " + room + " +oo early late")
	b.hear(alice)
	b.expectModerators("alice")
}

func TestServicesAreNotModerators(t *testing.T) {
	s, b := scriptedTable(t)
	s.send(":irc.test 353 duelbot = "+room+" :@ChanServ @Guard!g@services.example @Global!g@services. @bob!b@myservices.example", fromAlice("hi"))
	b.expectMessage("hi")
	b.expectModerators("bob")
}

func TestFindKnowsMembersWhoHaveNotSpoken(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		server := irctest.Start(t, irctest.Config{Software: software})
		alice, bob := enter(server, "alice"), server.Connect("Bob[1]", "bob")
		bob.Join(room)
		b := joinedBot(t, testOptions(server.Addr))
		b.awaitWho(alice)

		found := b.find("BOB[1]")
		equal(t, "user", found, b.hear(bob).From)
		equal(t, "found by rfc1459's mapping", b.find("bob{1}") == found, software == irctest.InspIRCd)
		equal(t, "the bot itself", b.find(botNick), chat.User{})
		_, elsewhere := b.Find(chat.Channel{ID: "#other"}, "alice")
		equal(t, "found in another channel", elsewhere, false)
	})
}

// rosterReader is a sink that asks who is there while it is being called.
type rosterReader struct{ *bot }

func (r rosterReader) Receive(m chat.Message) {
	m.From, _ = r.Find(m.Channel, m.Text)
	r.bot.Receive(m)
}

func TestSinkMayReadTheRoster(t *testing.T) {
	s := newScript(t)
	b := s.newBot(s.options())
	b.sink = rosterReader{b}
	s.seat(b)
	s.send(":bob!b@host JOIN "+room, fromAlice("bob"))
	equal(t, "found", b.expectMessage("bob").From.Mask, "bob!b@host")
}
