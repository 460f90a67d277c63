//go:build unix

package bot_test

import (
	"os/exec"
	"strings"
	"testing"

	"duelbot/bot/internal/chat/discord/discordtest"
	"duelbot/bot/internal/chat/irc/irctest"
)

func TestCheckSaysWhatWorksOnEachNetworkAndWhatToChange(t *testing.T) {
	t.Parallel()
	r, g := newRoom(t, irctest.NgIRCd), newGuild(t, "en-US")
	check := func(config string, wantCode int, want ...string) {
		t.Helper()
		command := exec.Command(binary, "check", "--connect", "--config", newService(t, config).config())
		said, _ := command.CombinedOutput()
		contains(t, string(said), want...)
		if code := command.ProcessState.ExitCode(); code != wantCode || strings.Contains(string(said), discordtest.Token) {
			t.Errorf("exit code %d, want %d and no token in:\n%s", code, wantCode, said)
		}
	}
	check(r.config()+g.config(""), 0, "irc:test\n  ok", channel, "discord\n  ok")

	r.ear.Raw("MODE " + channel + " +i")
	r.ear.Expect(`MODE`)
	check(r.config()+strings.Replace(g.config(""), discordtest.Token, "wrong", 1), 1, "FAIL  Cannot join "+channel, "FAIL  Discord refuses the token")
	check("prefix: '!'\n", 2, "names no network")
}
