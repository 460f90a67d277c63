package irc

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/ergochat/irc-go/ircmsg"
)

// signOn is how far the bot got in becoming a user of the server.
type signOn struct {
	// nick is kept here because the library's runs ahead of the lines handled.
	nick         string
	registeredAt time.Time
	// welcomeTime is by the server's clock, and zero if it does not tell.
	welcomeTime time.Time

	nickTaken  bool
	spareNicks int
	challenged bool

	// trouble explains a disconnection, and fatal one that would only repeat.
	trouble, fatal error
}

const maxSpareNicks = 3

func (s *signOn) registered() bool { return !s.registeredAt.IsZero() }

func (c *connection) isSelf(nick string) bool { return c.fold(nick) == c.fold(c.nick) }

func (c *connection) onWelcome(m ircmsg.Message) {
	c.nick, c.welcomeTime = m.Params[0], serverTime(m)
}

func (c *connection) onRegistered(ircmsg.Message) {
	if c.registered() {
		return
	}
	c.registeredAt, c.nickAccepted, c.trouble = time.Now(), true, nil
	c.log.Info("connected", "server", c.options.Server, "nick", c.nick)
	if mode := c.features.botMode; mode != "" {
		c.write("MODE", c.nick, "+"+mode)
	}
	c.live.Store(c)
	c.retryChannels(c.registeredAt)
}

// regainNick takes the configured nick as soon as it is seen to be free. When
// its holder is out of sight, the library asks for it along with each ping.
func (c *connection) regainNick(freed string) {
	if c.fold(freed) == c.fold(c.options.Nick) && !c.isSelf(freed) {
		c.command("NICK", c.options.Nick)
	}
}

func (c *connection) onNickTaken(ircmsg.Message) { c.nickTaken = true }

// onUnavailable is about a nick while signing on, and about a channel after.
func (c *connection) onUnavailable(m ircmsg.Message) {
	if !c.registered() {
		c.onNickTaken(m)
	} else if c.channel(m.Params[1]) != nil {
		c.onRefusal(m)
	}
}

// onErroneousNick tells a bad configuration from two passing troubles: the
// library's stand-in for a taken nick is too long, or services hold the nick.
func (c *connection) onErroneousNick(m ircmsg.Message) {
	switch {
	case c.registered():
	case !c.nickTaken && !c.nickAccepted:
		c.giveUp(fmt.Errorf("the server refuses the nick %q (%s): choose another nick", c.options.Nick, lastParam(m)))
	case c.spareNicks < maxSpareNicks:
		c.spareNicks++
		// Nine characters fit on every server.
		c.write("NICK", fmt.Sprintf("%.6s%03d", c.options.Nick, rand.IntN(1000)))
	default:
		c.trouble = fmt.Errorf("the server refuses every nick: %s", lastParam(m))
		c.wire.hangUp()
	}
}

func (c *connection) onWrongPassword(m ircmsg.Message) {
	if !c.registered() {
		c.giveUp(fmt.Errorf("the server denies access (%s): check password", lastParam(m)))
	}
}

func (c *connection) onError(m ircmsg.Message) {
	// Neither ngIRCd nor InspIRCd has a numeric for a wrong password.
	reason := strings.ToLower(lastParam(m))
	if strings.Contains(reason, "bad password") || strings.Contains(reason, "access denied by configuration") {
		c.onWrongPassword(m)
	}
	if c.trouble == nil {
		c.trouble = errors.New(lastParam(m))
	}
}

func (c *connection) onChallenge(ircmsg.Message) { c.challenged = true }

// onLoginFailed blames the credentials only if services asked for them. Some
// servers send the same numeric when services are away.
func (c *connection) onLoginFailed(m ircmsg.Message) {
	if c.challenged {
		c.onLoginRejected(m)
		return
	}
	c.trouble = fmt.Errorf("services did not answer the SASL login: %s", lastParam(m))
}

func (c *connection) onLoginRejected(m ircmsg.Message) {
	advice := "check sasl.user and sasl.password"
	if c.options.SASL.Mechanism == "EXTERNAL" {
		advice = "add the fingerprint of cert_file to the bot's account"
	}
	c.giveUp(fmt.Errorf("the SASL login was rejected (%s): %s", lastParam(m), advice))
}

func (c *connection) onMechanisms(m ircmsg.Message) {
	if offered := m.Params[1]; offered != "" && !slices.Contains(strings.Split(offered, ","), c.options.SASL.Mechanism) {
		c.giveUp(fmt.Errorf("the network offers only SASL %s: change sasl.mechanism", offered))
	}
}

func (c *connection) giveUp(err error) {
	if c.fatal == nil && !c.registered() {
		c.fatal = err
		c.wire.hangUp()
	}
}
