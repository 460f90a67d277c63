package irc

import (
	"strings"
	"testing"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/irc/irctest"
)

func check(t *testing.T, options Options) []chat.Finding {
	t.Helper()
	return newBot(t, options).Check(t.Context())
}

func expectFinding(t *testing.T, findings []chat.Finding, result chat.Result, text string) {
	t.Helper()
	for _, f := range findings {
		if f.Result == result && strings.Contains(f.Text, text) {
			return
		}
	}
	t.Fatalf("no finding %d says %q: %+v", result, text, findings)
}

func TestCheckOfChannels(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		server := irctest.Start(t, irctest.Config{Software: software, TLS: true, Password: "sesame", Modules: []string{"muteban"}})
		alice := enter(server, "alice")
		options := throttled(testOptions(server.TLSAddr), 1000)
		options.TLS, options.CAFile, options.Password = true, server.CAFile, "sesame"
		for name, mode := range map[string]string{"#invited": "+i", "#keyed": "+k key", "#moderated": "+m", "#accounts": "+M", "#quiet": "+b m:duel*!*@*"} {
			alice.Join(name)
			alice.Raw("MODE " + name + " " + mode)
			options.Channels = append(options.Channels, Channel{Name: name})
		}
		alice.Sync()

		findings := check(t, options)
		for _, text := range []string{"Reached", "TLS works", "did not refuse the password", "Signed on as duelbot", "Joined #duelo"} {
			expectFinding(t, findings, chat.Works, text)
		}
		for _, text := range []string{"invite the bot", "set the channel's key", "#moderated, but it is moderated", "#accounts, but only those who are logged in"} {
			expectFinding(t, findings, chat.Fails, text)
		}
		if software == irctest.InspIRCd {
			expectFinding(t, findings, chat.Fails, "#quiet, but the bot is quieted")
		}
		alice.Expect(`^:duelbot!\S+ QUIT`)
		equalLists(t, "said", alice.Drain(botNick), nil)
	})
}

func TestCheckOfTheSignOn(t *testing.T) {
	t.Parallel()
	server := irctest.Start(t, irctest.Config{TLS: true, Password: "sesame"})
	server.Connect("taken", "taken")
	down := irctest.Start(t, irctest.Config{})
	down.Stop()
	for text, c := range map[string]struct {
		result chat.Result
		change func(*Options)
	}{
		"Cannot reach":        {chat.Fails, func(o *Options) { o.Server = down.Addr }},
		"set ca_file":         {chat.Fails, func(o *Options) { o.Server, o.TLS = server.TLSAddr, true }},
		"set tls: true":       {chat.Fails, func(o *Options) { o.Server = server.TLSAddr }},
		"set tls: false":      {chat.Fails, func(o *Options) { o.TLS = true }},
		"check password":      {chat.Fails, func(o *Options) { o.Password = "barley" }},
		"choose another nick": {chat.Fails, func(o *Options) { o.Nick = "1st*bot" }},
		"is not free":         {chat.Limited, func(o *Options) { o.Nick = "taken" }},
		"nobody is ranked":    {chat.Limited, func(o *Options) { o.Accounts = new(true) }},
		"does not offer SASL": {chat.Fails, func(o *Options) { *o = withSASL(*o) }},
		"NickServ is not on":  {chat.Fails, func(o *Options) { o.NickServ.Password = "sesame" }},
	} {
		t.Run(text, func(t *testing.T) {
			t.Parallel()
			options := testOptions(server.Addr)
			options.Password = "sesame"
			c.change(&options)
			b := newBot(t, options)
			b.timing.silence = 4 * time.Second
			findings := b.Check(t.Context())
			expectFinding(t, findings, c.result, text)
			for _, f := range findings {
				equal(t, "password in a finding", strings.Contains(f.Text, options.Password), false)
			}
		})
	}
}

func TestCheckGivesUpOnASilentServer(t *testing.T) {
	s := newScript(t)
	b := s.newBot(s.options())
	b.timing.check, b.timing.checkChannel = time.Second, 0
	expectFinding(t, b.Check(t.Context()), chat.Fails, "did not answer in time")
}
