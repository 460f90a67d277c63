package irc

import (
	"slices"
	"strings"

	"github.com/ergochat/irc-go/ircmsg"
)

func wantedCaps() []string {
	return []string{
		"account-notify", "account-tag", "batch", "chghost", "extended-join",
		"message-tags", "multi-prefix", "server-time", "userhost-in-names",
	}
}

// features is what the server says about itself. The library forgets
// capabilities and ISUPPORT tokens that come or go after signing on.
type features struct {
	caps    map[string]bool
	mapping caseMapping
	modes   modeTable
	botMode string
	whox    bool
}

func newFeatures() features {
	return features{caps: make(map[string]bool), mapping: rfc1459Mapping, modes: defaultModes}
}

func (f *features) showsAccounts() bool {
	return f.caps["account-tag"] || f.caps["account-notify"] && (f.caps["extended-join"] || f.whox)
}

func (c *connection) onCap(m ircmsg.Message) {
	for token := range strings.FieldsSeq(lastParam(m)) {
		name, _, _ := strings.Cut(token, "=")
		switch verb := m.Params[1]; verb {
		case "LS", "NEW":
			if name == "sasl" {
				c.accountsSeen = true
			}
			if verb == "NEW" && slices.Contains(wantedCaps(), name) {
				c.command("CAP", "REQ", name)
			}
		case "ACK":
			c.features.caps[name] = true
		case "DEL":
			delete(c.features.caps, name)
		}
	}
}

func (c *connection) onISupport(m ircmsg.Message) {
	for _, token := range m.Params[1 : len(m.Params)-1] {
		switch name, value, _ := strings.Cut(token, "="); name {
		case "CASEMAPPING":
			c.features.mapping = parseCaseMapping(value)
			c.channels.reindex(c.features.mapping)
			c.roster.reindex(c.features.mapping)
		case "PREFIX":
			c.features.modes.setPrefixes(value)
		case "CHANMODES":
			c.features.modes.setKinds(value)
		case "BOT":
			if c.registered() && value != "" && value != c.features.botMode {
				c.command("MODE", c.nick, "+"+value)
			}
			c.features.botMode = value
		case "WHOX":
			c.features.whox = true
		}
	}
}

func (c *connection) fold(name string) string { return c.features.mapping.fold(name) }
