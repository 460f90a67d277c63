package irc

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/ergochat/irc-go/ircfmt"
	"github.com/ergochat/irc-go/ircmsg"
	"golang.org/x/text/encoding/charmap"

	"duelbot/bot/internal/chat"
)

const ctcpMark = "\x01"

// hexColour is the one formatting code that the library does not know.
var hexColour = regexp.MustCompile(`\x04([[:xdigit:]]{6}(,[[:xdigit:]]{6})?)?`)

func (c *connection) onMessage(m ircmsg.Message) {
	// A target such as @#channel, heard by operators alone, is neither of these.
	ch, private := c.channel(m.Params[0]), c.isSelf(m.Params[0])
	said := serverTime(m)
	if c.predatesArrival(said, ch) {
		c.onReplayed(m)
		return
	}
	if said.After(c.serverTime) {
		c.serverTime = said
	}
	if c.isSelf(m.Nick()) {
		c.acknowledge(c.echoKey(m.Params[0], m.Params[1]))
		return
	}
	if ch == nil && !private || c.isRepeat(m) {
		return
	}
	if member := c.roster.get(m.Nick()); member != nil && c.features.caps["message-tags"] {
		member.bot = taggedAsBot(m)
	}
	if !fromPerson(m) {
		return
	}
	who, status := c.author(m)
	message := chat.Message{
		Channel: chat.Channel{Network: c.network, Society: c.network},
		From:    c.user(who),
		BotName: c.nick,
		Text:    plainText(m.Params[1]),
	}
	if private {
		c.sight(who)
	} else {
		message.Channel.ID = ch.id
		message.Rank = c.features.modes.rank(status[ch.id])
		if i := strings.IndexAny(message.Text, ":,"); i >= 0 && c.isSelf(message.Text[:i]) {
			message.Text, message.Addressed = strings.TrimSpace(message.Text[i+1:]), true
		}
	}
	c.report(func(sink chat.Sink) { sink.Receive(message) })
}

// fromPerson rules out servers, bots and clients' CTCP.
func fromPerson(m ircmsg.Message) bool {
	return strings.Contains(m.Source, "!") && !taggedAsBot(m) && !strings.HasPrefix(m.Params[1], ctcpMark)
}

func taggedAsBot(m ircmsg.Message) bool {
	return m.HasTag("bot") || m.HasTag("draft/bot") || m.HasTag("inspircd.org/bot")
}

// author returns who sent a message, and their status in each channel.
func (c *connection) author(m ircmsg.Message) (identity, map[string]string) {
	author := c.source(m)
	if author == nil {
		author = &member{}
		author.nick, author.userHost, _ = strings.Cut(m.Source, "!")
	}
	// Where messages are tagged, one without the tag comes from nobody's account.
	if c.features.caps["account-tag"] {
		_, account := m.GetTag("account")
		c.setAccount(&author.identity, account)
	}
	return author.identity, author.status
}

// plainText takes out colours, styles and other control characters.
func plainText(raw string) string {
	text := decode(raw)
	if strings.ContainsFunc(text, unicode.IsControl) {
		text = blankControls(ircfmt.Strip(hexColour.ReplaceAllString(text, "")))
	}
	return strings.TrimSpace(text)
}

func blankControls(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

// decode takes what is not UTF-8 for Windows-1252, as clients do: a line of IRC cannot name its encoding.
func decode(raw string) string {
	if utf8.ValidString(raw) {
		return raw
	}
	text, _ := charmap.Windows1252.NewDecoder().String(raw) // it replaces what it cannot read
	return text
}
