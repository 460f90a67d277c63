//go:build long

package irc

import (
	"strconv"
	"strings"
	"testing"

	"duelbot/bot/internal/chat/irc/irctest"
)

// atRealPace is a bot with the default config and timing.
func atRealPace(t *testing.T, options Options) *bot {
	b := newBot(t, paced(options))
	b.timing = defaultTiming
	return b.start()
}

func TestABacklogSurvivesEachFloodLimit(t *testing.T) {
	t.Parallel()
	strict := irctest.Flood{Threshold: 10, CommandRate: 1000}
	for name, config := range map[string]irctest.Config{
		"10 and 1000":  {Software: irctest.InspIRCd, Flood: strict},
		"without echo": {Software: irctest.InspIRCd, Flood: strict, NoEcho: true},
		"8 and 2000":   {Software: irctest.InspIRCd, Flood: irctest.Flood{Threshold: 8, CommandRate: 2000}},
		"ngIRCd":       {Penalties: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := irctest.Start(t, config)
			alice, bob := enter(server, "alice"), server.Connect("bob", "bob")
			b := atRealPace(t, testOptions(server.Addr))
			b.expectLink(room, true)
			bob.Say(botNick, "!hand")
			outsider := b.expectMessage("!hand").From
			var all []*tracked
			for i := range 25 {
				all = append(all, b.move(strconv.Itoa(i)))
				if i%8 == 0 {
					all = append(all, b.hand(outsider, "hand"))
				}
			}
			for _, r := range all {
				b.Confirm(inRoom, func() {})
				r.expect(true)
			}
			equal(t, "moves heard", len(alice.Drain(botNick)), 25)
			equal(t, "hands heard", len(bob.Drain(botNick)), 4)
			equal(t, "link changes", len(b.links), 0)
		})
	}
}

func TestFortyChannelsDoNotCostTheLink(t *testing.T) {
	t.Parallel()
	for name, lag := range map[string]bool{"fakelag": true, "no fakelag": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			server := irctest.Start(t, irctest.Config{Software: irctest.InspIRCd, Flood: irctest.Flood{Threshold: 10, CommandRate: 1000, Lag: lag}})
			b := atRealPace(t, withChannels(testOptions(server.Addr), 40))
			for range 40 {
				equal(t, "up", await(t, b.links, "a join").up, true)
			}
			// These take turns with the WHOs.
			for i := range 20 {
				b.move(strconv.Itoa(i)).expect(true)
			}
			equal(t, "link changes", len(b.links), 0)
		})
	}
}

func TestSASLSurvivesStrictInspIRCd(t *testing.T) {
	t.Parallel()
	server := irctest.Start(t, irctest.Config{Software: irctest.InspIRCdWithAtheme, Flood: irctest.Flood{Threshold: 8, CommandRate: 2000}})
	owner := server.Connect(botNick, "owner")
	owner.Register(accountPassword)
	owner.Quit()
	options := testOptions(server.Addr)
	options.SASL = SASL{Mechanism: "PLAIN", User: botNick, Password: accountPassword}
	b := atRealPace(t, options)
	b.expectLink(room, true)
	equal(t, "thrown out", strings.Contains(b.logSoFar(), "not connected"), false)
}
