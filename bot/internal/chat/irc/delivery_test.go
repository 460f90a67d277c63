package irc

import (
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/backoff"
	"duelbot/bot/internal/chat/irc/irctest"
)

func plain(text string) chat.Text { return chat.Text{{Text: text}} }

// tracked is a reply whose end is recorded.
type tracked struct {
	t           *testing.T
	sent        chan bool
	calls, lost atomic.Int32
}

// track sends a reply, to the room unless it names a channel. Once the bot has
// stopped, the test fails unless Sent has been called exactly once.
func (b *bot) track(reply chat.Reply) *tracked {
	r := &tracked{t: b.t, sent: make(chan bool, 1)}
	if reply.Channel.ID == "" {
		reply.Channel = inRoom
	}
	reply.Undelivered = func() { r.lost.Add(1) }
	reply.Sent = func(delivered bool) {
		// This would hang if the adapter held one of its locks.
		b.Find(inRoom, "alice")
		b.outbox.empty()
		if r.calls.Add(1) == 1 {
			r.sent <- delivered
		}
	}
	b.t.Cleanup(func() {
		<-b.ended
		if calls := r.calls.Load(); calls != 1 {
			b.t.Errorf("Sent was called %d times for %.20q", calls, reply.Text.String())
		}
	})
	b.Send(reply)
	return r
}

func (b *bot) move(text string) *tracked {
	return b.track(chat.Reply{Kind: chat.Play, Text: plain(text)})
}

func (b *bot) hand(to chat.User, text string) *tracked {
	return b.track(chat.Reply{To: &to, Kind: chat.Play, Text: plain(text)})
}

func (r *tracked) expect(delivered bool) {
	r.t.Helper()
	equal(r.t, "delivered", await(r.t, r.sent, "Sent"), delivered)
	if delivered {
		equal(r.t, "calls of Undelivered", r.lost.Load(), 0)
	}
}

func (r *tracked) expectUnreachable() {
	r.t.Helper()
	r.expect(false)
	equal(r.t, "calls of Undelivered", r.lost.Load(), 1)
}

func (r *tracked) expectWaiting() {
	r.t.Helper()
	equal(r.t, "calls of Sent", r.calls.Load(), 0)
}

// hearAlice has alice speak, and returns her as the bot knows her.
func (s *script) hearAlice(b *bot) chat.User {
	s.t.Helper()
	s.send(fromAlice("hi"))
	return b.expectMessage("hi").From
}

// paced is the default config.
func paced(options Options) Options {
	options.Rate = nil
	return options
}

// threeLines is too long for two.
var threeLines = strings.TrimSpace(strings.Repeat("word ", 190))

func TestSentOnRealServers(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		server := irctest.Start(t, irctest.Config{Software: software})
		alice := enter(server, "alice")
		b := joinedBot(t, throttled(testOptions(server.Addr), 1000))
		player := b.hear(alice).From
		b.move(threeLines).expect(true)
		equal(t, "lines heard", len(alice.Drain(botNick)), 3)
		b.hand(player, "hand").expect(true)
		b.track(chat.Reply{Kind: chat.Aside}).expect(true)
		b.track(chat.Reply{Channel: chat.Channel{ID: "#elsewhere"}, Text: plain("lost")}).expect(false)
		b.hand(chat.User{Name: "no nick"}, "hand").expect(false)
		alice.Quit()
		b.hand(player, threeLines).expectUnreachable()

		last := b.move("goodbye")
		b.stop()
		last.expect(true)
		b.move("too late").expect(false)
	})
}

func TestSentWaitsForTheLastLinesReceipt(t *testing.T) {
	s := newScript(t)
	b := s.seat(s.newBot(paced(s.options())))
	move := b.move(threeLines)
	s.pong(s.expect("PING "))
	s.expect("PRIVMSG ")
	token := s.expect("PING ")
	move.expectWaiting()
	s.pong(token)
	move.expect(true)
}

func TestSentWaitsThroughOutages(t *testing.T) {
	s, b := scriptedTable(t)
	player := s.hearAlice(b)
	move, hand, help := b.move("move"), b.hand(player, "hand"), b.track(chat.Reply{Kind: chat.Aside, Text: plain("help")})
	lookedUp := b.hand(chat.User{Name: "bob", Mask: "bob!b@host", Proof: chat.Unverified}, "hand")
	s.expect("WHOIS bob")
	for range 3 {
		s.conn.Close()
		b.expectLink("", false)
		s.offer()
		s.welcome()
		s.admit(b)
		s.expect("PRIVMSG " + room + " move")
	}
	help.expect(false)
	for _, r := range []*tracked{move, hand, lookedUp} {
		r.expectWaiting()
	}
	s.send(":irc.test 311 duelbot alice a host * :name", ":irc.test 318 duelbot alice :End",
		":irc.test 401 duelbot bob :No such nick", ":irc.test 318 duelbot bob :End")
	lookedUp.expectUnreachable()
	s.answerSkippedPing()
	s.pongs = true
	s.expect("PRIVMSG alice hand")
	s.pong(s.expect("PING "))
	move.expect(true)
	hand.expect(true)
}

func TestSentOfWhatFindsNoRoomOrIsLeftOver(t *testing.T) {
	s := newScript(t)
	b := s.newBot(paced(s.options()))
	b.timing.flush = 0
	var moves, helps []*tracked
	for i := range playPerTarget + 1 {
		moves, helps = append(moves, b.move(strconv.Itoa(i))), append(helps, b.track(chat.Reply{Kind: chat.Aside, Text: plain("help")}))
	}
	moves[0].expect(false)
	helps[otherPerTarget].expect(false)
	b.start()
	s.offer()
	s.welcome()
	// Outside the channel, help is stale and play is held.
	helps[0].expect(false)
	moves[1].expectWaiting()
	b.move("one too many")
	moves[1].expect(false)
	b.stop()
	moves[2].expect(false)
}

func TestRefusalsOfAHandAreReported(t *testing.T) {
	s, b := scriptedTable(t)
	player := s.hearAlice(b)
	for _, numeric := range []string{"401", "415", "477", "486", "494", "531", "716", "599"} {
		hand := b.hand(player, "hand")
		s.expect("PRIVMSG alice ")
		s.send(":irc.test " + numeric + " duelbot alice :Not sent")
		hand.expectUnreachable()
	}
}

func TestRefusalFromTheRecipientsServerComesAfterTheReceipt(t *testing.T) {
	s := newScript(t)
	b := s.newBot(s.options())
	b.timing.bounce = time.Hour
	hand := b.hand(s.hearAlice(s.seat(b)), "hand")
	s.pong(s.expect("PING "))
	s.send(":far.test 716 duelbot alice :is in +g mode")
	hand.expectUnreachable()
}

func TestWhatComesTooFastIsSentAgainInOrder(t *testing.T) {
	for name, refusal := range map[string]string{
		"Solanum's targets":  "707 duelbot TARGET :Targets changing too fast, message dropped",
		"ircu's targets":     "439 duelbot TARGET :Target change too fast. Please wait 0 seconds.",
		"Solanum's throttle": "NOTICE duelbot :*** Message to TARGET throttled due to flooding",
		"UnrealIRCd's +f":    "404 duelbot TARGET :Flooding (Limit is 7 lines per 15 seconds)",
		"UnrealIRCd":         "404 duelbot TARGET :Channel is being flooded. Message not delivered.",
	} {
		t.Run(name, func(t *testing.T) {
			s, b := scriptedTable(t)
			player := s.hearAlice(b)
			for target, to := range map[string]*chat.User{room: nil, "alice": &player} {
				first := b.track(chat.Reply{To: to, Kind: chat.Play, Text: plain("first")})
				second := b.track(chat.Reply{To: to, Kind: chat.Play, Text: plain("second")})
				s.pongs = false
				s.expect("PRIVMSG " + target + " second")
				refusal := ":irc.test " + strings.Replace(refusal, "TARGET", target, 1)
				s.send(refusal, refusal)
				s.answerSkippedPing()
				s.pongs = true
				equal(t, "first line", s.expect("PRIVMSG "), target+" first")
				equal(t, "second line", s.expect("PRIVMSG "), target+" second")
				s.pong(s.expect("PING "))
				first.expect(true)
				second.expect(true)
			}
			equal(t, "link changes", len(b.links), 0)
		})
	}
}

func TestAPersonCannotFakeTheThrottlesNotice(t *testing.T) {
	s, b := scriptedTable(t)
	move := b.move("move")
	token := s.expect("PING ")
	s.send(":alice!a@host NOTICE duelbot :*** Message to " + room + " throttled due to flooding")
	s.pong(token)
	move.expect(true)
}

func TestAChannelForAccountsOnlyIsAMute(t *testing.T) {
	s, b := scriptedTable(t)
	b.move("move")
	s.expect("PRIVMSG ")
	s.send(":irc.test 415 duelbot " + room + " :Cannot send message to channel (+R)")
	b.expectLink(room, false)
	b.expectLog("give the bot an account")
}

func TestALineThatAFilterDislikesDoesNotBlockItsChannel(t *testing.T) {
	t.Parallel()
	for name, noEcho := range map[string]bool{"with echo": false, "without": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := irctest.Start(t, irctest.Config{Software: irctest.InspIRCd, Modules: []string{"chanfilter"}, NoEcho: noEcho})
			alice := enter(server, "alice")
			alice.Raw("MODE " + room + " +g *dragon*")
			alice.Sync()
			b := newBot(t, throttled(testOptions(server.Addr), 1000))
			b.timing.unmute = backoff.Backoff{First: time.Millisecond, Limit: time.Millisecond}
			b.start().expectLink(room, true)

			disliked := b.move("a dragon")
			for range maxRefusals {
				b.expectLink(room, false)
				b.expectLink(room, true)
			}
			b.move("a knight").expect(true)
			disliked.expect(false)
			equalLists(t, "heard", alice.Drain(botNick), []irctest.Said{{Target: room, Text: "a knight"}})
		})
	}
}

func TestEchoesAndHistoryKeepAMoveFromBeingSaidTwice(t *testing.T) {
	s := newScript(t)
	caps := []string{"echo-message", "server-time", "batch"}
	b := s.seat(s.newBot(paced(s.options())), caps...)
	echoed, arrived, lost := b.move("echoed"), b.move("arrived"), b.move("lost")
	s.expect("PRIVMSG " + room + " lost")
	s.send(":duelbot!bot@host PRIVMSG " + room + " :echoed")
	echoed.expect(true)
	s.conn.Close()
	b.expectLink("", false)

	s.offer(caps...)
	s.welcome()
	s.expect("JOIN ")
	s.send("@time=2030-01-01T12:05:00Z :duelbot!bot@host JOIN "+room, "BATCH +h chathistory "+room,
		"@batch=h;time=2030-01-01T11:59:00Z :duelbot!bot@host PRIVMSG "+room+" :lost",
		"@batch=h;time=2030-01-01T12:00:00Z :duelbot!bot@host PRIVMSG "+room+" :arrived",
		"@batch=h;time=2030-01-01T12:00:01Z "+fromAlice("lost"), "BATCH -h")
	arrived.expect(true)
	s.pongs = true
	equal(t, "said again", s.expect("PRIVMSG "), room+" lost")
	lost.expectWaiting()
}

func TestConfirm(t *testing.T) {
	s, b := scriptedTable(t)
	heardBefore := make(chan int, 8)
	confirm := func() { b.Confirm(inRoom, func() { heardBefore <- len(b.messages) }) }
	confirm()
	early := s.expect("PING ")
	confirm()
	confirm()
	s.send(fromAlice("in time"))
	s.pong(early)
	equal(t, "messages before the answer", await(t, heardBefore, "the answer"), 1)

	// A PING that was sent before the call proves nothing.
	shared := s.expect("PING ")
	equal(t, "answers", len(heardBefore), 0)
	s.pong(shared)
	await(t, heardBefore, "the second answer")
	await(t, heardBefore, "the third answer")

	confirm()
	token := s.expect("PING ")
	s.send(":op!o@host KICK " + room + " duelbot")
	s.pong(token)
	b.expectLink(room, false)
	confirm()
	b.expectLink(room, false)
	s.admit(b)

	confirm()
	s.expect("PING ")
	s.conn.Close()
	b.expectLink("", false)
	b.stop()
	equal(t, "answers without a link", len(heardBefore), 0)
}
