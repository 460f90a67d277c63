//go:build unix && long

package bot_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"

	"duelbot/bot/internal/chat/irc/irctest"
)

func TestTheDefaultConfigPlaysADuelOnAStrictServer(t *testing.T) {
	t.Parallel()
	for _, flood := range []irctest.Flood{{Threshold: 10, CommandRate: 1000}, {Threshold: 8, CommandRate: 2000}} {
		t.Run(strconv.Itoa(flood.Threshold), func(t *testing.T) {
			t.Parallel()
			r := &room{server: irctest.Start(t, irctest.Config{Software: irctest.InspIRCd, Flood: flood})}
			r.gather()
			bot := r.serve(t, fmt.Sprintf("irc: [{name: test, server: %q, tls: false, channels: [%q]}]\n", r.server.Addr, channel))
			playExample(t, 0, len(example), r.exchange)
			contains(t, r.next(), "BoS wins")
			bot.stop()
			if log := bot.log.String(); strings.Contains(log, "not connected") {
				t.Errorf("the bot lost its link:\n%s", log)
			}
		})
	}
}
