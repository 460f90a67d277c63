package irc

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/ergochat/irc-go/ircevent"
	"github.com/ergochat/irc-go/ircmsg"
)

const (
	loginAdvice = "give the bot an account, and configure sasl or nickserv"
	voiceAdvice = "give the bot voice (+v) or lift its ban"
)

// saysFlood matches UnrealIRCd's flood limits, for which it uses its ordinary refusals.
var saysFlood = regexp.MustCompile(`^Flooding \(|is being flooded`)

var joinAdvice = map[string]string{
	ircevent.ERR_TOOMANYCHANNELS: "configure fewer channels",
	ircevent.ERR_LINKCHANNEL:     "configure the channel that it forwards to",
	ircevent.ERR_CHANNELISFULL:   "raise the channel's limit (+l)",
	ircevent.ERR_INVITEONLYCHAN:  "invite the bot, or give it an invite exception (+I)",
	ircevent.ERR_BANNEDFROMCHAN:  "lift the ban, or take the channel out of the config",
	ircevent.ERR_BADCHANNELKEY:   "set the channel's key in the config",
	ircevent.ERR_BADCHANMASK:     "check the channel's name",
	ircevent.ERR_NEEDREGGEDNICK:  loginAdvice,
	ircevent.ERR_UNAVAILRESOURCE: "wait for the network to heal",
	errSecureOnlyChannel:         "connect with tls: true",
	errTargetTooFast:             "wait, since the server limits how fast channels are joined",
}

// onRefusal takes the numerics that refuse a JOIN or a message. Servers use
// several of them for both.
func (c *connection) onRefusal(m ircmsg.Message) {
	if !c.registered() {
		return
	}
	// ngIRCd has no parameter for the nick in one refusal, and ends its sentence with it.
	target := m.Params[1][strings.LastIndex(m.Params[1], " ")+1:]
	if len(m.Params) > 3 && c.isSelf(target) {
		target = m.Params[2]
	}
	ch, reason := c.channel(target), lastParam(m)
	tooFast := m.Command == errTargetTooFast || m.Command == errTargetChange || saysFlood.MatchString(reason)
	switch {
	case ch != nil && ch.presence == outside && (joinAdvice[m.Command] != "" || c.refusedFlight(target) == nil):
		c.joinRefused(ch, m)
	case tooFast:
		c.putOff(target, reason)
	case ch != nil:
		c.mutedIn(ch, m)
	case c.isNickServ(target) && c.login.step != loggedIn:
		c.nickServIsAway()
	default:
		c.bounced(target, m)
	}
}

// onOtherError takes the errors that have no handler. Each server has refusals of its own, so
// one that names something which the bot has just sent to, or wants to join, counts as a refusal.
func (c *connection) onOtherError(m ircmsg.Message) {
	ch := c.channel(m.Params[1])
	if c.refusedFlight(m.Params[1]) != nil || ch != nil && ch.presence == outside {
		c.onRefusal(m)
	}
}

var throttledNotice = regexp.MustCompile(`^\*\*\* Message to (\S+) throttled due to flooding`)

// onNotice never answers. Solanum and its kin say only in a notice that they dropped a line.
func (c *connection) onNotice(m ircmsg.Message) {
	if c.isNickServ(m.Nick()) && c.isSelf(m.Params[0]) {
		c.onNickServ(plainText(m.Params[1]))
	} else if match := throttledNotice.FindStringSubmatch(m.Params[1]); match != nil && !strings.Contains(m.Source, "!") {
		c.putOff(match[1], "throttled due to flooding")
	}
}

// refusedFlight returns the flight that a refusal from a target is about, or nil. A refusal does
// not quote its line. Where a channel echoes what it takes, it is the oldest. Elsewhere, once one
// line is refused so are those after it, and no more are sent: n refusals stand for the last n lines.
func (c *connection) refusedFlight(target string) *flight {
	folded := c.fold(target)
	matches := func(f flight) bool { return len(f.lines) > 0 && c.fold(f.target) == folded }
	if c.features.caps["echo-message"] && c.channel(target) != nil {
		if i := slices.IndexFunc(c.receipts.flights, matches); i >= 0 {
			return &c.receipts.flights[i]
		}
	}
	for _, flights := range [][]flight{c.receipts.flights, c.receipts.forwarded} {
		for i, f := range slices.Backward(flights) {
			if matches(f) {
				return &flights[i]
			}
		}
	}
	return nil
}

// takeRefused returns the lines that a refusal from a target is about.
func (c *connection) takeRefused(target string) []line {
	f := c.refusedFlight(target)
	if f == nil {
		return nil
	}
	lines := f.lines
	f.lines, f.answer = nil, ""
	return lines
}

func (c *connection) joinRefused(ch *channel, m ircmsg.Message) {
	c.acknowledge(c.answerKey("JOIN", ch.Name))
	delay := ch.rejoin.Next()
	if m.Command == errTargetTooFast {
		delay = c.pauseFor(lastParam(m))
	}
	ch.retryAt = time.Now().Add(delay)
	ch.refusal = refusal{
		reason:    lastParam(m),
		advice:    cmp.Or(joinAdvice[m.Command], "check the channel's name and modes"),
		temporary: m.Command == errTargetTooFast || m.Command == ircevent.ERR_UNAVAILRESOURCE,
	}
	c.log.Warn("cannot join", "channel", ch.Name, "reason", ch.refusal.reason, "advice", ch.refusal.advice, "retry_in", delay.Round(time.Millisecond))
}

// mutedIn takes a channel's refusal of a line.
func (c *connection) mutedIn(ch *channel, m ircmsg.Message) {
	lines := c.takeRefused(ch.Name)
	if len(lines) > 0 && (lines[0].lastTry || m.Command == errWordFiltered) {
		c.log.Warn("the channel refuses a line", "channel", ch.Name, "reason", lastParam(m), "advice", "exempt the bot from the channel's filter")
		c.finish(givenUp, lines...)
		return
	}
	for _, l := range lines {
		l.refusals++
		c.hold(l)
	}
	advice := voiceAdvice
	if m.Command == errNeedsAccountToSpeak || m.Command == ircevent.ERR_NEEDREGGEDNICK {
		advice = loginAdvice
	}
	c.mute(ch, lastParam(m), advice)
}

// mute holds a channel's lines until its modes change, or it is time to try again.
func (c *connection) mute(ch *channel, reason, advice string) {
	if ch.presence != speaking {
		return
	}
	c.setPresence(ch, muted)
	ch.retryAt = time.Now().Add(ch.unmute.Next())
	c.log.Warn("cannot speak", "channel", ch.Name, "reason", reason, "advice", advice)
}

// bounced takes a refusal from a nick.
func (c *connection) bounced(nick string, m ircmsg.Message) {
	c.log.Info("could not reach a nick", "nick", decode(nick), "reason", lastParam(m))
	c.abandonFile(nick)
	// A WHOIS is refused once in the same words, and its end says which lines are lost.
	if pending := c.private.lookups[c.fold(nick)]; m.Command == ircevent.ERR_NOSUCHNICK && pending != nil && !pending.refused {
		pending.refused = true
		return
	}
	c.finish(unreachable, c.takeRefused(nick)...)
}
