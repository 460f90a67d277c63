package discord

import (
	"net/http"
	"strings"
	"testing"

	"github.com/bwmarrin/discordgo"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/discord/discordtest"
)

var (
	transcript        = discordtest.File{Name: `duelo "nº 7".txt`, Content: "BoS> !FÚRIA\nDAT> !CURA\n"}
	transcriptListing = "```\n" + transcript.Content + "```"
)

func attaching(reply chat.Reply, file discordtest.File) chat.Reply {
	reply.File = &chat.File{Name: file.Name, Content: file.Content}
	return reply
}

func TestFileIsAttachedOnce(t *testing.T) {
	r := connectedRig(t)
	r.Inject(discordtest.LostAnswer("/messages"))
	for _, reply := range []chat.Reply{r.play("duel 7"), r.play(""), r.secret(r.bob, "duel 7")} {
		r.adapter.Send(attaching(reply, transcript))
		equal(t, "files", r.Next().Files, []discordtest.File{transcript})
	}
	r.expectNothingElse()
}

func TestFileAnswersAnInteraction(t *testing.T) {
	promptAndDeferred(t, func(t *testing.T, r *rig, answer answerFunc) {
		want := []discordtest.File{transcript}
		r.Inject(discordtest.LostAnswer("/callback"))
		answer(r.ping(), attaching(r.play("public"), transcript))
		equal(t, "public files", r.expectFor("", "public").Files, want)

		answer(r.ping(), attaching(r.aside("first"), transcript), attaching(withButton(r.aside("second"), "next"), transcript))
		equal(t, "files of the response", r.expectFor(r.ana.ID, "first").Files, want)
		second := r.expectFor(r.ana.ID, "second")
		equal(t, "files of the follow-up", second.Files, want)

		answer(r.Click(second, r.ana, "next"), r.aside("third"))
		equal(t, "files of the next step", r.expectFor(r.ana.ID, "third").Files, nil)
		r.expectNothingElse()
	})
}

func TestTextFileIsListedWhereFilesAreForbidden(t *testing.T) {
	r := newRig(t)
	r.channel = r.AddChannel(r.guild, "plain", discordtest.Overwrite{ID: discordtest.BotID, Deny: discordgo.PermissionAttachFiles})
	r.connect().adapter.Send(attaching(r.play("transcript"), transcript))
	r.adapter.Send(attaching(r.play("report"), discordtest.File{Name: "report.html", Content: "<html>"}))
	r.expectPosts("transcript", transcriptListing, "report")
	r.expectNothingElse()
	equal(t, "lost links", len(r.sink.links), 0)
}

func TestListingOfAPrivateFileStaysPrivate(t *testing.T) {
	promptAndDeferred(t, func(_ *testing.T, r *rig, answer answerFunc) {
		tooLarge := discordtest.Refusal("/@original", http.StatusRequestEntityTooLarge, discordgo.ErrCodeRequestEntityTooLarge)
		if r.timing.deferAfter == never {
			tooLarge.Path = "/callback"
		}
		r.Inject(tooLarge)
		answer(r.ping(), attaching(r.aside("transcript"), transcript))
		r.expectFor(r.ana.ID, "transcript")
		r.expectFor(r.ana.ID, transcriptListing)
		r.expectNothingElse()
	})
}

func TestListingIsBoundedAndStaysInItsBlocks(t *testing.T) {
	for name, content := range map[string]string{
		"many lines": strings.Repeat("BoS> ```ATAQUE```\r\n\n", 5000),
		"one line":   strings.Repeat("🔥", 50000),
	} {
		blocks := listing(&chat.File{Name: "LOG.TXT", Content: content})
		equal(t, name+": blocks", len(blocks), maxListing)
		equal(t, name+": marked as cut", strings.HasSuffix(blocks[maxListing-1], cutMark+fenceClose), true)
		for _, block := range blocks {
			if width(block) > maxContent || strings.Count(block, "```") != 2 {
				t.Errorf("%s: a block of width %d:\n%s", name, width(block), block)
			}
		}
	}
}
