package irc

import (
	"strconv"
	"testing"
	"time"

	"duelbot/bot/internal/chat"
)

func TestReplaysAndEchoesAreDropped(t *testing.T) {
	s, b := scriptedTable(t, "batch", "server-time", "message-tags")
	s.send(
		"@time=2030-01-01T12:00:00Z "+fromAlice("before the join, in whole seconds"),
		"@time=2030-01-01T10:00:00Z :alice!a@host PRIVMSG duelbot :before signing on",
		"BATCH +z znc.in/playback "+room, "@batch=z "+fromAlice("from a bouncer"), "BATCH -z",
		":duelbot!bot@host PRIVMSG "+room+" :echo",
		":irc.test PRIVMSG duelbot :from the server",
		":alice!a@host PRIVMSG #elsewhere :not configured",
		"@msgid=1;time=2030-01-01T12:00:00.500Z "+fromAlice("live"),
		"@msgid=1 "+fromAlice("same id"),
		fromAlice("end"),
	)
	b.expectMessage("live")
	b.expectMessage("end")
}

func TestNetsplitBatchIsFollowed(t *testing.T) {
	s, b := scriptedTable(t, "batch")
	s.send(":irc.test MODE "+room+" +o alice", fromAlice("before"))
	equal(t, "rank", b.expectMessage("before").Rank, chat.Admin)
	s.send("BATCH +n netsplit a.test b.test", "@batch=n :alice!a@host QUIT :a.test b.test", "BATCH -n", fromAlice("after"))
	equal(t, "rank", b.expectMessage("after").Rank, chat.Member)
}

func TestMalformedLinesAreSurvived(t *testing.T) {
	s, b := scriptedTable(t, "extended-join")
	for command := range handlers {
		if command == "001" || command == "NICK" {
			continue // With an argument, these rename the bot or alice.
		}
		for _, source := range []string{"", ":alice!a@host ", ":! "} {
			for _, params := range []string{"", " :", " x", " x :", " " + room + " :", " x " + room, " x = " + room + " :@ ! @!", " x x x x x x", " x " + whoToken + " x x alice alice :"} {
				s.send(source + command + params)
			}
		}
	}
	s.send("001", "NICK", fromAlice("still here"))
	last := await(t, b.messages, "a message")
	for last.Text != "still here" {
		last = await(t, b.messages, "the last message")
	}
	equal(t, "sender", last.From.Name, "alice")
}

func TestLateISupportIsHonoured(t *testing.T) {
	s, b := scriptedTable(t)
	s.send(
		":irc.test 005 duelbot CASEMAPPING=ascii PREFIX=(qaohv)~&@%+ CHANMODES=b,k,fl,m BOT=b :are supported",
		":Bob[1]!b@host JOIN "+room,
		":irc.test MODE "+room+" +fq 5:5 bob[1]",
		":Bob[1]!b@host PRIVMSG "+room+" :hi",
	)
	message := b.expectMessage("hi")
	equal(t, "id", message.From.ID, "nick:bob[1]")
	equal(t, "rank", message.Rank, chat.Admin)
	equal(t, "mode set", s.expect("MODE duelbot "), "+b")
}

func TestCapabilitiesThatComeAndGo(t *testing.T) {
	s, b := scriptedTable(t)
	proof := func(lines ...string) chat.Proof {
		s.send(append(lines, fromAlice("hi"))...)
		return b.expectMessage("hi").From.Proof
	}
	equal(t, "with sasl alone", proof(":irc.test CAP duelbot NEW :sasl=PLAIN account-tag"), chat.Unverified)
	s.expect("CAP REQ account-tag")
	equal(t, "with account-tag", proof(":irc.test CAP duelbot ACK :account-tag"), chat.Guest)
	equal(t, "while services are away", proof(":irc.test CAP duelbot DEL :sasl"), chat.Guest)
	equal(t, "without account-tag", proof(":irc.test CAP duelbot DEL :account-tag"), chat.Unverified)
}

func TestAccountsWithoutTags(t *testing.T) {
	s, b := scriptedTable(t, "account-notify", "extended-join")
	id := func(lines ...string) string {
		s.send(append(lines, fromAlice("hi"))...)
		return b.expectMessage("hi").From.ID
	}
	equal(t, "from WHOX", id(":irc.test 354 duelbot "+whoToken+" a host alice H Anna"), "account:anna")
	equal(t, "logged out", id(":alice!a@host ACCOUNT *"), "nick:alice")
	equal(t, "logged in", id(":alice!a@host ACCOUNT Berta"), "account:berta")
	equal(t, "from a join", id(":alice!a@host PART "+room, ":alice!a@host JOIN "+room+" Clara :real name"), "account:clara")
}

func TestUnannouncedHostChangeIsReported(t *testing.T) {
	s, b := scriptedTable(t)
	s.send(fromAlice("before"), ":alice!a@users/alice PRIVMSG "+room+" :after")
	want := renaming{b.expectMessage("before").From, b.expectMessage("after").From}
	equal(t, "renaming", await(t, b.renames, "a renaming"), want)
}

func TestWaitingReplyIsNotGivenToANewHolderOfTheSameMask(t *testing.T) {
	s, b := scriptedTable(t)
	// The roster lacks alice's host, so the reply waits for a WHOIS.
	b.tell(chat.User{ID: "nick:alice", Name: "alice", Mask: "alice!a@host", Proof: chat.Unverified}, chat.Play, "hand")
	s.expect("WHOIS alice")
	s.send(
		":alice!a@host NICK alicia",
		":alice!a@host JOIN "+room,
		":irc.test 311 duelbot alice a host * :real name",
		":irc.test 318 duelbot alice :End",
	)
	equal(t, "delivery", s.expect("PRIVMSG "), "alicia hand")
}

func TestAReplyToAnAccountWaitsForTheChannelsWho(t *testing.T) {
	s, b := scriptedTable(t, "account-notify", "extended-join")
	s.expect("WHO " + room)
	b.tell(chat.User{ID: "account:anna", Name: "anna", Proof: chat.Verified}, chat.Play, "hand")
	s.expect("WHOIS anna")
	// The bot is put out and let in again, so that a WHO follows the WHOIS.
	s.send(":duelbot!bot@host PART "+room, ":duelbot!bot@host JOIN "+room, ":irc.test 353 duelbot = "+room+" :duelbot alice")
	s.expect("WHO " + room)
	s.send(":irc.test 318 duelbot anna :End")
	s.expect("WHOIS anna")
	s.send(":irc.test 354 duelbot "+whoToken+" a host alice H anna", ":irc.test 315 duelbot "+room+" :End", ":irc.test 318 duelbot anna :End")
	equal(t, "delivery", s.expect("PRIVMSG "), "alice hand")
}

func TestASecretAnswerToAnOutsiderChecksTheNickFirst(t *testing.T) {
	s, b := scriptedTable(t)
	s.send(":bob!b@host PRIVMSG duelbot :!hand")
	bob := b.expectMessage("!hand").From
	b.Send(chat.Reply{To: &bob, Kind: chat.Answer, Secret: true, Text: plain("hand")})
	equal(t, "look-up", s.expect("WHOIS "), "bob")
}

func TestUnansweredLookupIsDropped(t *testing.T) {
	s := newScript(t)
	b := s.newBot(s.options())
	b.timing.answer, b.timing.receipt = 20*time.Millisecond, 300*time.Millisecond
	s.seat(b).tell(chat.User{ID: "account:bob", Name: "bob"}, chat.Play, "hand")
	s.expect("WHOIS bob")
	// Until the server is known to have read it, the link may only be stalled.
	s.pong(s.expect("PING "))
	b.expectLog("did not answer WHOIS")
}

func TestACrowdOfAskersCannotCrowdOutPlay(t *testing.T) {
	s, b := scriptedTable(t)
	for i := range 2 * maxLookups {
		b.tell(chat.User{Name: "asker" + strconv.Itoa(i)}, chat.Aside, "help")
	}
	b.tell(chat.User{Name: "player"}, chat.Play, "hand")
	s.expect("WHOIS asker" + strconv.Itoa(maxLookups-1))
	equal(t, "next look-up", s.expect("WHOIS "), "player")
}
