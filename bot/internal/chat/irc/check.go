package irc

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"slices"
	"time"

	"duelbot/bot/internal/chat"
)

// checker watches the one connection of [Adapter.Check].
type checker struct {
	c *connection
	// leave ends the connection.
	leave context.CancelFunc
	// rules has what the server has said of each channel that the bot joined, by id.
	rules map[string]*channelRules
}

// Check implements [chat.Checker]. It joins each channel and reads its modes.
func (a *Adapter) Check(ctx context.Context) []chat.Finding {
	ctx, leave := context.WithTimeout(ctx, a.timing.check+time.Duration(len(a.options.Channels))*a.timing.checkChannel)
	defer leave()
	c := newConnection(a, nil)
	c.checker = &checker{c: c, leave: leave, rules: make(map[string]*channelRules)}
	cause := c.run(ctx)
	if c.quitSent {
		cause = errors.New("the server did not answer in time")
	}
	return c.checker.findings(cause)
}

// watch leaves once there is nothing more to learn.
func (k *checker) watch() {
	open := func(ch *channel) bool {
		rules := k.rules[ch.id]
		return ch.refusal.reason == "" && (rules == nil || !rules.complete)
	}
	if k.c.registered() && k.c.login.step == postponed || k.c.ready && !slices.ContainsFunc(k.c.channels.inOrder, open) {
		k.leave()
	}
	k.finishReading()
}

func finding(result chat.Result, format string, values ...any) chat.Finding {
	return chat.Finding{Result: result, Text: fmt.Sprintf(format, values...)}
}

// findings stops at the first step of the sign-on that failed. The cause is why the connection ended.
func (k *checker) findings(cause error) []chat.Finding {
	c := k.c
	if !c.wire.accepted {
		return []chat.Finding{finding(chat.Fails, "Cannot reach %s (%v). Check server, and that this machine may connect to that port.", c.options.Server, cause)}
	}
	all := []chat.Finding{finding(chat.Works, "Reached %s.", c.options.Server)}
	if c.wire.inbox == nil {
		return append(all, tlsFailure(cause))
	}
	all = append(all, k.encryption())
	if !c.registered() {
		return append(all, k.signOnFailure(cause))
	}
	if c.options.Password != "" {
		all = append(all, finding(chat.Works, "The server did not refuse the password. One that needs none may accept any."))
	}
	all = append(all, k.nick(), k.login(cause))
	if !c.ready {
		return all
	}
	all = append(all, k.accounts(), k.pace())
	for _, ch := range c.channels.inOrder {
		all = append(all, k.channel(ch, cause))
	}
	return all
}

func tlsFailure(cause error) chat.Finding {
	if _, untrusted := errors.AsType[*tls.CertificateVerificationError](cause); untrusted {
		return finding(chat.Fails, "The server's certificate is not trusted (%v). Put the name on the certificate in server, or set ca_file if it is self-signed.", cause)
	}
	return finding(chat.Fails, "TLS did not start (%v). Use the server's TLS port, usually 6697, or set tls: false.", cause)
}

func (k *checker) encryption() chat.Finding {
	o := k.c.options
	switch {
	case o.TLS:
		return finding(chat.Works, "TLS works, and the server's certificate is trusted.")
	case o.Password+o.SASL.Password+o.NickServ.Password != "":
		return finding(chat.Limited, "TLS is off, so the bot's passwords travel in the clear. Set tls: true and use the server's TLS port, unless it is on this machine.")
	default:
		return finding(chat.Works, "TLS is off, as configured.")
	}
}

func (k *checker) signOnFailure(cause error) chat.Finding {
	switch c := k.c; {
	case c.fatal != nil:
		return finding(chat.Fails, "Cannot sign on, because %v.", c.fatal)
	case c.trouble == nil && !c.options.TLS:
		return finding(chat.Fails, "Cannot sign on (%v). Check that the port is for IRC, and set tls: true if it is for TLS.", cause)
	default:
		return finding(chat.Fails, "Cannot sign on (%v). Try again later, and ask the network's staff if it lasts.", cause)
	}
}

func (k *checker) nick() chat.Finding {
	if c := k.c; !c.isSelf(c.options.Nick) {
		return finding(chat.Limited, "The nick %s is not free, so the bot signed on as %s. Choose another nick, unless its holder is this bot, already running.", c.options.Nick, c.nick)
	}
	return finding(chat.Works, "Signed on as %s.", k.c.nick)
}

func (k *checker) login(cause error) chat.Finding {
	switch c := k.c; {
	case c.fatal != nil:
		return finding(chat.Fails, "Cannot log in, because %v.", c.fatal)
	case c.login.problem != nil:
		return finding(chat.Fails, "The bot joins no channel until it is logged in, and %v.", c.login.problem)
	case !c.ready:
		return finding(chat.Fails, "The login did not finish (%v). Try again later.", cause)
	case c.login.method != "":
		return finding(chat.Works, "Logged in with %s.", c.login.method)
	case c.options.NickServ.Password != "":
		return finding(chat.Limited, "NickServ did not confirm the login. Try nickserv.user and nickserv.password by hand, or use sasl.")
	default:
		return finding(chat.Works, "The bot logs in to no account. Set sasl or nickserv if it should.")
	}
}

func (k *checker) accounts() chat.Finding {
	switch c := k.c; {
	case c.hasAccounts() && c.features.showsAccounts():
		return finding(chat.Works, "The server shows accounts, so players who are logged in are ranked under theirs.")
	case c.hasAccounts():
		return finding(chat.Limited, "The server does not show the bot who is logged in, so nobody is ranked. Take accounts: true out of the config.")
	case c.options.Accounts != nil:
		return finding(chat.Works, "Players are known by nick!user@host, as configured.")
	case c.features.showsAccounts():
		return finding(chat.Works, "No accounts were seen, so players are known by nick!user@host. Set accounts: true if the network has them.")
	default:
		return finding(chat.Works, "The server shows no accounts, so players are known by nick!user@host.")
	}
}

func (k *checker) pace() chat.Finding {
	switch c := k.c; {
	case c.pacer.off:
		return finding(chat.Works, "Pacing is off. Take rate out of the config unless the network exempts the bot from its flood limits.")
	case c.options.Rate != nil:
		return finding(chat.Works, "The bot sends no faster than its rate: %g a second.", c.options.Rate.PerSecond)
	case c.isInspIRCd():
		return finding(chat.Works, "The bot sends about a line a second, since InspIRCd does not tell its flood limit. Set rate if the network allows more.")
	default:
		return finding(chat.Works, "The bot sends as fast as the server reads.")
	}
}
