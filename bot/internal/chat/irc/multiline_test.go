package irc

import (
	"strings"
	"testing"

	"duelbot/bot/internal/chat"
)

func multilineTable(t *testing.T, limits string) (*script, *bot) {
	t.Helper()
	s := newScript(t)
	s.pongs = true
	b := s.seat(s.newBot(paced(s.options())), "batch", multilineCap+"="+limits)
	s.expect("WHO ")
	return s, b
}

func TestALongReplyGoesAsOneMessage(t *testing.T) {
	for name, text := range map[string]string{"words": threeLines, "no spaces": strings.Repeat("ç", 500)} {
		t.Run(name, func(t *testing.T) {
			s, b := multilineTable(t, "max-bytes=4096,other")
			move := b.move(text)
			b.say(chat.Play, "short")
			equal(t, "start", s.expect(""), "BATCH +1 draft/multiline "+room)
			var whole string
			for i := range 3 {
				tags, said, _ := strings.Cut(s.expect(""), " PRIVMSG "+room+" ")
				equal(t, "in the batch", strings.Contains(tags, "batch=1"), true)
				equal(t, "joined to the last", strings.Contains(tags, concatTag), i > 0)
				whole += strings.TrimPrefix(said, ":")
			}
			equal(t, "text", whole, text)
			equal(t, "end", s.expect(""), "BATCH -1")
			equal(t, "next", s.expect("PRIVMSG "), room+" short")
			move.expect(true)
		})
	}
}

func TestABatchKeepsToTheServersLimits(t *testing.T) {
	for _, limits := range []string{"max-bytes=4096,max-lines=2", "max-bytes=948"} {
		t.Run(limits, func(t *testing.T) {
			s, b := multilineTable(t, limits)
			b.move(threeLines)
			s.expect("BATCH +1")
			s.expect("@")
			s.expect("@")
			equal(t, "end", s.expect(""), "BATCH -1")
			s.expect("PRIVMSG " + room + " :word")
		})
	}
}

func TestARefusedBatchIsSentAgain(t *testing.T) {
	s, b := multilineTable(t, "max-bytes=4096")
	move := b.move(threeLines)
	s.expect("BATCH -1")
	s.send(":irc.test 404 duelbot "+room+" :Moderated", ":op!o@host MODE "+room+" -m")
	s.expect("BATCH -2")
	s.send(":irc.test FAIL BATCH MULTILINE_INVALID :No")
	var said []string
	for range 3 {
		said = append(said, s.expect("PRIVMSG "+room+" :"))
	}
	equal(t, "text", strings.Join(said, " "), threeLines)
	s.pong(s.expect("PING "))
	move.expect(true)
}

func TestAMultilineMessageIsPutTogether(t *testing.T) {
	s, b := scriptedTable(t, "batch", "account-tag", multilineCap+"=max-bytes=4096")
	s.send("@msgid=1;account=Anna :alice!a@host BATCH +m draft/multiline "+room,
		"@batch=m "+fromAlice("!deck add "), "@batch=m;"+concatTag+" "+fromAlice("Elder Oak"), "@batch=m "+fromAlice("!deck"), "BATCH -m")
	equal(t, "sender", b.expectMessage("!deck add Elder Oak").From.ID, "account:anna")
	b.expectMessage("!deck")
}
