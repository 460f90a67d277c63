package irc

import (
	"strconv"
	"strings"
	"testing"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/irc/irctest"
)

func numberedFile(reader chat.User, lines int) *chat.File {
	var content strings.Builder
	for i := range lines {
		content.WriteString(strconv.Itoa(i) + "\r\n\n")
	}
	return &chat.File{Name: "duel.txt", Content: content.String(), For: reader}
}

func (b *bot) sendFile(reader chat.User, lines int) {
	b.Send(chat.Reply{Channel: inRoom, Kind: chat.Answer, Text: chat.Text{{Text: "transcript"}}, File: numberedFile(reader, lines)})
}

func throttled(options Options, perSecond float64) Options {
	options.Rate = &Rate{Burst: 8, PerSecond: perSecond}
	return options
}

func TestFileGoesToItsReaderInOrder(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		server := irctest.Start(t, irctest.Config{Software: software})
		alice, outsider := enter(server, "alice"), server.Connect("bob", "bob")
		b := joinedBot(t, throttled(testOptions(server.Addr), 5000))
		outsider.Say(botNick, "!replay")
		reader := b.expectMessage("!replay").From
		b.sendFile(reader, maxFileLines+1)
		expectSaid(t, alice, room, "transcript")
		for i := range maxFileLines - 1 {
			expectSaid(t, outsider, "bob", strconv.Itoa(i))
		}
		expectSaid(t, outsider, "bob", cutMark)

		b.sendFile(reader, 1)
		expectSaid(t, outsider, "bob", "0")
		equalLists(t, "said in the channel", alice.Drain(botNick), []irctest.Said{{Target: room, Text: "transcript"}})
	})
}

func TestFileSurvivesALookupOfItsReader(t *testing.T) {
	for name, perSecond := range map[string]float64{"throttled": 5000, "unthrottled": 0} {
		t.Run(name, func(t *testing.T) {
			s := newScript(t)
			s.pongs = true
			b := s.seat(s.newBot(throttled(s.options(), perSecond)))
			b.sendFile(chat.User{ID: "nick:bob", Name: "bob", Mask: "bob!b@host", Proof: chat.Unverified}, maxFileLines)
			s.expect("WHOIS bob")
			s.send(":bob!b@host JOIN "+room, ":irc.test 311 duelbot bob b host * :real name", ":irc.test 318 duelbot bob :End")
			for i := range maxFileLines {
				equal(t, "line", s.expect("PRIVMSG bob "), strconv.Itoa(i))
			}
		})
	}
}

func TestFileForSomeoneOutOfReachIsAbandoned(t *testing.T) {
	for name, answer := range map[string][]string{
		"another has the nick": {":irc.test 311 duelbot bob thief host * :real name", ":irc.test 318 duelbot bob :End"},
		"refused":              {":irc.test 716 duelbot Bob :is in +g mode"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newScript(t)
			b := s.seat(s.newBot(throttled(s.options(), 5000)))
			b.sendFile(chat.User{ID: "nick:bob", Name: "bob", Mask: "bob!b@host", Proof: chat.Unverified}, maxFileLines)
			s.expect("WHOIS bob")
			s.send(append(answer, fromAlice("hi"))...)
			b.expectMessage("hi")
			equal(t, "nothing is left", b.outbox.empty(), true)
		})
	}
}

func TestFileLeavesTheBurstToMoves(t *testing.T) {
	s := newScript(t)
	// The throttle never refills, so what the file spent would be missing for good.
	b := s.newBot(throttled(s.options(), 1e-6))
	b.timing.flush, s.pongs = 0, true
	s.seat(b)
	s.send(fromAlice("!replay"))
	b.sendFile(b.expectMessage("!replay").From, maxFileLines)
	equal(t, "text", s.expect("PRIVMSG "), room+" transcript")
	for _, move := range []string{"one", "two", "three"} {
		b.say(chat.Play, move)
		equal(t, "move", s.expect("PRIVMSG "), room+" "+move)
	}
}

func TestFilesAreOnePerPersonAndLeaveRoomForHelp(t *testing.T) {
	b := newBot(t, throttled(testOptions("127.0.0.1:1"), 1))
	for _, id := range []string{"a", "a", "b", "c", "d"} {
		b.Send(chat.Reply{Channel: inRoom, File: numberedFile(chat.User{ID: id, Name: id}, maxFileLines)})
	}
	b.say(chat.Aside, "help")
	b.say(chat.Play, "move")
	equalLists(t, "readers", b.outbox.files.turns, []string{"a", "b", "c"})
	texts := drain(b.outbox)
	equal(t, "lines", len(texts), 2+3*maxFileLines)
	equalLists(t, "order", texts[:6], []string{"move", "help", "0", "0", "0", "1"})
}
