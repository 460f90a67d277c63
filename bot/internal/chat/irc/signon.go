package irc

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/ergochat/irc-go/ircmsg"
)

const (
	userName = "duelbot"
	// The bot tries so many numbered nicks, such as duelbot_0, and then so many short ones.
	maxNumberedNicks = 5
	maxSpareNicks    = 3
)

// signOn is how far the bot got in becoming a user of the server.
type signOn struct {
	nick                    string
	greetedAt, registeredAt time.Time
	// ready says that the bot is registered, and logged in if it has an account.
	ready bool
	// software is the server's name and version.
	software string
	// welcomeTime is by the server's clock, and serverTime the latest reading of it. Both are zero if it does not tell.
	welcomeTime, serverTime time.Time

	numberedNicks, spareNicks int
	// nickAskedAt is when the bot last asked for its configured nick.
	nickAskedAt time.Time

	// trouble explains a disconnection, and fatal one that would only repeat.
	trouble, fatal error
}

func (s *signOn) registered() bool { return !s.registeredAt.IsZero() }

func (c *connection) isSelf(nick string) bool { return c.fold(nick) == c.fold(c.nick) }

// greet starts to sign on. A server that knows CAP holds the registration until CAP END.
func (c *connection) greet() {
	c.greetedAt, c.nickAskedAt = time.Now(), time.Now()
	if c.options.Password != "" {
		c.sendNow("PASS", c.options.Password)
	}
	c.sendNow("CAP", "LS", "302")
	c.sendNow("NICK", c.options.Nick)
	c.sendNow("USER", userName, "0", "*", "Referee for text duels")
}

func (c *connection) watchSignOn(now time.Time) {
	switch {
	case !c.registered() && now.Sub(c.greetedAt) > c.timing.silence+c.timing.services:
		c.drop(errors.New("the server did not finish signing the bot on"))
	case c.registered() && now.Sub(c.nickAskedAt) > c.timing.answer:
		// The nick's holder may be out of sight.
		c.regainNick(c.options.Nick)
	}
}

func (c *connection) onWelcome(m ircmsg.Message) {
	c.nick, c.welcomeTime = m.Params[0], serverTime(m)
}

func (c *connection) onServerInfo(m ircmsg.Message) { c.software = decode(m.Params[2]) }

func (c *connection) isInspIRCd() bool {
	return strings.Contains(strings.ToLower(c.software), "inspircd")
}

func (c *connection) onRegistered(ircmsg.Message) {
	if c.registered() {
		return
	}
	c.registeredAt, c.nickAccepted, c.trouble = time.Now(), true, nil
	c.receipts.progress = c.registeredAt
	if !c.isInspIRCd() && c.floodKills == 0 {
		c.pacer.allowance = nil
	}
	c.log.Info("connected", "server", c.options.Server, "nick", c.nick)
	if mode := c.features.botMode; mode != "" {
		c.command("MODE", c.nick, "+"+mode)
	}
	for _, name := range c.features.refused {
		c.command("CAP", "REQ", name)
	}
	c.continueLogin()
}

// becomeReady lets the bot into its channels. It waits for the login, which may hide its host.
func (c *connection) becomeReady() {
	c.ready = true
	c.live.Store(c)
	c.retryChannels(time.Now())
}

// regainNick asks for the configured nick if that is the one which may be free.
func (c *connection) regainNick(freed string) {
	if c.fold(freed) == c.fold(c.options.Nick) && !c.isSelf(freed) && c.checker == nil && !c.underWay("NICK") {
		c.nickAskedAt = time.Now()
		c.command("NICK", c.options.Nick)
	}
}

func (c *connection) onNickTaken(m ircmsg.Message) {
	switch {
	case c.registered():
	case c.numberedNicks < maxNumberedNicks:
		c.sendNow("NICK", fmt.Sprintf("%s_%d", c.options.Nick, c.numberedNicks))
		c.numberedNicks++
	default:
		c.trySpareNick(m)
	}
}

// onUnavailable is about a nick while signing on, and about a channel after.
func (c *connection) onUnavailable(m ircmsg.Message) {
	if !c.registered() {
		c.onNickTaken(m)
	} else if c.channel(m.Params[1]) != nil {
		c.onRefusal(m)
	}
}

// onErroneousNick tells a bad configuration from two passing troubles: the
// stand-in for a taken nick is too long, or services hold the nick.
func (c *connection) onErroneousNick(m ircmsg.Message) {
	switch {
	case c.registered():
	case c.numberedNicks == 0 && !c.nickAccepted:
		c.giveUp(fmt.Errorf("the server refuses the nick %q (%s): choose another nick", c.options.Nick, lastParam(m)))
	default:
		c.trySpareNick(m)
	}
}

func (c *connection) trySpareNick(refusal ircmsg.Message) {
	if c.spareNicks == maxSpareNicks {
		c.drop(fmt.Errorf("the server refuses every nick: %s", lastParam(refusal)))
		return
	}
	c.spareNicks++
	// Nine characters fit on every server.
	c.sendNow("NICK", fmt.Sprintf("%.6s%03d", c.options.Nick, rand.IntN(1000)))
}

func (c *connection) onWrongPassword(m ircmsg.Message) {
	if !c.registered() {
		c.giveUp(fmt.Errorf("the server denies access (%s): check password, or remove it if the server needs none", lastParam(m)))
	}
}

func (c *connection) onError(m ircmsg.Message) {
	switch reason := strings.ToLower(lastParam(m)); {
	case strings.Contains(reason, "bad password") || strings.Contains(reason, "access denied by configuration"):
		// Neither ngIRCd nor InspIRCd has a numeric for a wrong password.
		c.onWrongPassword(m)
	case strings.Contains(reason, "excess flood") || strings.Contains(reason, "recvq exceeded"):
		c.floodKills++
	case c.quitSent:
		// This answers the QUIT, and so all before it.
		c.land(len(c.receipts.flights))
	}
	if c.trouble == nil {
		c.trouble = errors.New(lastParam(m))
	}
}

func (c *connection) giveUp(err error) {
	if c.fatal == nil && !c.ready {
		c.fatal = err
		c.wire.hangUp()
	}
}
