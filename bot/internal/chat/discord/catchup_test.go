package discord

import (
	"net/http"
	"strconv"
	"testing"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/discord/discordtest"
)

// loseSession runs meanwhile while the bot has no session, and then lets it log in again.
func (r *rig) loseSession(meanwhile func()) {
	r.t.Helper()
	r.RefuseDials(discordtest.Always)
	r.InvalidateSessions()
	r.expectLink(r.guild.ID, "", false)
	meanwhile()
	r.RefuseDials(0)
}

func (r *rig) expectHeard(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		equal(r.t, "text heard", r.heard().Text, text)
	}
}

func TestWhatWasMissedInADuelIsReadOnce(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	idle, thread := r.AddChannel(r.guild, "idle"), r.AddThread(r.channel, "mesa")
	judges := r.AddRole(r.guild, "judges", discordgo.PermissionManageMessages)
	r.Say(thread, r.ana, "!BEFORE THE START")
	r.duelIn(r.channel, thread).connect().expectHearing()
	r.bob.Nick, r.bob.Roles = "Beto", []string{judges.ID}
	r.loseSession(func() {
		r.Say(thread, r.bob, "!PAUSE")
		r.Say(idle, r.ana, "!DUEL")
		r.Edit(r.Say(r.channel, r.ana, "!CURA"), "!EDITED")
		for n := range 150 {
			r.Say(r.channel, r.ana, strconv.Itoa(n))
		}
	})
	r.expectLink(r.guild.ID, "", true)
	equal(t, "messages heard before the clocks go on", len(r.sink.messages), 151)
	first := r.heard()
	equal(t, "first message", []any{first.Text, first.From.Name, first.Rank, first.Channel.Parent}, []any{"!PAUSE", "Beto", chat.Moderator, r.channel.ID})
	for n := range 150 {
		r.expectHeard(strconv.Itoa(n))
	}

	r.duelIn(idle).loseSession(func() { r.Say(r.channel, r.ana, "!SECOND OUTAGE") })
	r.expectHeard("!SECOND OUTAGE")
	r.expectHearing()
}

func TestWhatIsSaidWhileCatchingUpWaitsItsTurn(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	other := r.AddChannel(r.AddGuild(discordtest.Guild{}), "elsewhere")
	r.duelIn(r.channel).connect().expectLink(other.GuildID, "", true)
	r.Commands()
	release := make(chan struct{})
	r.Inject(discordtest.Fault{Path: r.messagesPath(), Hold: release})
	r.InvalidateSessions()
	r.Say(r.channel, r.ana, "missed")
	r.Requests(r.messagesPath(), 1)
	r.Say(r.channel, r.ana, "live")
	r.ping()
	r.Say(other, r.bob, "in another server")
	r.expectHeard("in another server")
	close(release)
	r.expectHeard("missed", "live", "ping")
	r.expectHearing()
}

func TestAnAuthorWhomDiscordDoesNotDescribeIsAsLastSeen(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.bob.Roles = []string{r.AddRole(r.guild, "judges", discordgo.PermissionManageMessages).ID}
	r.duelIn(r.channel).connect().meet(r.channel, r.bob)
	r.Inject(outage("/members"))
	r.loseSession(func() {
		r.Say(r.channel, r.bob, "!PAUSE")
		r.Say(r.channel, r.ana, "!PAUSE")
	})
	equal(t, "ranks", []chat.Rank{r.heard().Rank, r.heard().Rank}, []chat.Rank{chat.Moderator, chat.Member})
}

func TestUnreadableHistoryKeepsNoServerCutOff(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.timing.catchUp = 0
	r.duelIn(r.channel).connect().Inject(outage("/messages"))
	r.loseSession(func() {})
	r.expectLink(r.guild.ID, "", true)
	r.awaitLog("cannot read all that was missed")
	r.expectHearing()
}

func TestDeletionsAreReportedAndOutagesAreNot(t *testing.T) {
	r := connectedRig(t)
	thread := r.AddThread(r.channel, "mesa")
	r.ArchiveThread(r.AddThread(r.channel, "old"))
	r.DeleteChannel(thread)
	r.expectRemoved(r.guild.ID, thread.ID)
	r.DeleteChannel(r.channel)
	r.expectRemoved(r.guild.ID, r.channel.ID)

	r.Dispatch("GUILD_DELETE", `{"id":"`+r.guild.ID+`","unavailable":true}`)
	r.expectLink(r.guild.ID, "", false)
	r.Dispatch("GUILD_CREATE", `{"id":"`+r.guild.ID+`"}`)
	r.expectLink(r.guild.ID, "", true)
	equal(t, "removals in an outage", len(r.sink.removed), 0)
	r.RemoveBot(r.guild)
	r.expectRemoved(r.guild.ID, "")
}

func TestDeletionsWhileTheBotWasAwayAreFound(t *testing.T) {
	t.Parallel()
	sideBySide(t, map[string]bool{"stopped": false, "without a session": true}, func(t *testing.T, running bool) {
		r := newRig(t)
		deleted, hidden, archived := r.AddChannel(r.guild, "deleted"), r.AddChannel(r.guild, "hidden"), r.AddThread(r.channel, "archived")
		r.ArchiveThread(archived)
		r.Inject(always(discordtest.Refusal(hidden.ID, http.StatusForbidden, discordgo.ErrCodeMissingAccess)))
		r.duelIn(r.channel, archived, hidden, deleted)
		if running {
			r.connect().loseSession(func() { r.DeleteChannel(deleted) })
		} else {
			r.DeleteChannel(deleted)
			r.start()
		}
		r.expectLink(r.guild.ID, "", true)
		r.expectRemoved(r.guild.ID, deleted.ID)
		equal(t, "other removals", len(r.sink.removed), 0)
	})
}

func TestAServerMissingFromItsShardsReadyIsRemoved(t *testing.T) {
	r := newRig(t)
	r.SetShards(2)
	left := r.AddGuild(discordtest.Guild{})
	r.duelIn(r.channel, r.AddChannel(left, "arena")).RemoveBot(left)
	r.connect().expectRemoved(left.ID, "")
	receive(t, r.confirm(r.channel))
	equal(t, "other removals", len(r.sink.removed), 0)
}

func TestPostingInAnUnknownChannelRemovesIt(t *testing.T) {
	r := connectedRig(t)
	r.Inject(discordtest.Refusal("/messages", http.StatusNotFound, discordgo.ErrCodeUnknownChannel))
	r.adapter.Send(r.play("move"))
	r.expectRemoved(r.guild.ID, r.channel.ID)
	r.expectNothingElse()
}
