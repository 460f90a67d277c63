package irc

import (
	"strings"
	"testing"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/irc/irctest"
)

var inRoom = chat.Channel{Network: network, Society: network, ID: room}

// find returns the zero user for nobody.
func (b *bot) find(name string) chat.User {
	b.t.Helper()
	if found := b.Find(inRoom, name); found != nil {
		equal(b.t, "people called "+name, len(found), 1)
		return found[0]
	}
	return chat.User{}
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
		equal(t, "found in another channel", len(b.Find(chat.Channel{ID: "#other"}, "alice")), 0)
		equal(t, "the nick's id", b.NickID("BOB[1]"), found.ID)
	})
}

func TestWhoeverQuitsPartsOrIsKickedIsGone(t *testing.T) {
	for _, leaving := range []string{":bob!b@host QUIT :bye", ":bob!b@host PART " + room, ":op!o@host KICK " + room + " bob :out"} {
		t.Run(strings.Fields(leaving)[1], func(t *testing.T) {
			s, b := scriptedTable(t)
			s.send(":bob!b@host JOIN "+room, ":bob!b@host PRIVMSG "+room+" :hi", ":bob!b@host NICK bobby", ":bobby!b@host NICK bob", fromAlice("one"))
			said := b.expectMessage("hi")
			b.expectMessage("one")
			equal(t, "gone before "+leaving, b.Gone(said.Channel, said.From), false)

			s.send(leaving, ":bob!stranger@elsewhere JOIN "+room, fromAlice("two"))
			b.expectMessage("two")
			equal(t, "departures", len(b.departures), 1)
			equal(t, "place", <-b.departures, chat.Place{Network: said.Channel.Network, Channel: said.Channel.ID})
			equal(t, "gone after "+leaving, b.Gone(said.Channel, said.From), true)
		})
	}
}

// rosterReader is a sink that asks who is there while it is being called.
type rosterReader struct{ *bot }

func (r rosterReader) Receive(m chat.Message) {
	m.From = r.Find(m.Channel, m.Text)[0]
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
