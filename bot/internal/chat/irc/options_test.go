package irc

import (
	"path/filepath"
	"strings"
	"testing"

	"duelbot/bot/internal/chat/irc/irctest"
)

func TestNewExplainsBadOptions(t *testing.T) {
	missing, certificate := filepath.Join(t.TempDir(), "missing.pem"), irctest.NewCertificate(t)
	for want, spoil := range map[string]func(*Options){
		"host:port":             func(o *Options) { o.Server = "irc.test" },
		"must be one word":      func(o *Options) { o.Nick = "duel bot" },
		"line break":            func(o *Options) { o.Password = "secret\n" },
		"negative":              func(o *Options) { o.Rate.PerSecond = -1 },
		"need tls":              func(o *Options) { o.CAFile = certificate.CertFile },
		"read ca_file":          func(o *Options) { o.TLS, o.CAFile = true, missing },
		"no PEM certificate":    func(o *Options) { o.TLS, o.CAFile = true, certificate.KeyFile },
		"read cert_file":        func(o *Options) { o.TLS, o.CertFile = true, missing },
		"key_file needs":        func(o *Options) { o.TLS, o.KeyFile = true, certificate.KeyFile },
		"needs a mechanism":     func(o *Options) { o.SASL.User = botNick },
		"a user and a password": func(o *Options) { o.SASL.Mechanism = "PLAIN" },
		"external needs":        func(o *Options) { o.SASL.Mechanism = "EXTERNAL" },
		"not PLAIN or EXTERNAL": func(o *Options) { o.SASL.Mechanism = "SCRAM" },
		`such as "#duelo"`:      func(o *Options) { o.Channels[0].Name = "duelo" },
		"the key of":            func(o *Options) { o.Channels[0].Key = "two words" },
		"nickserv needs":        func(o *Options) { o.NickServ.User = botNick },
		"one line of":           func(o *Options) { o.NickServ.Password = "a\nb" },
		"nickserv user":         func(o *Options) { o.NickServ = NickServ{User: "a b", Password: "c"} },
		"listed twice":          func(o *Options) { o.Channels = append(o.Channels, Channel{Name: "#DUELO"}) },
	} {
		options := testOptions("127.0.0.1:6667")
		spoil(&options)
		if _, err := New(options); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error that says %q", err, want)
		}
	}
}

func TestCaseMappings(t *testing.T) {
	for name, want := range map[string]string{
		"rfc1459":        `a{}|^É`,
		"rfc1459-strict": `a{}|~É`,
		"ascii":          `a[]\~É`,
		"rfc8265":        `a[]\~é`,
	} {
		equal(t, name, parseCaseMapping(name).fold(`A[]\~É`), want)
	}
}
