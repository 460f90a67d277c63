package irc

import (
	"testing"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chat/irc/irctest"
)

func TestAPrivateLineThatCannotArriveIsReported(t *testing.T) {
	onBothServers(t, func(t *testing.T, software irctest.Software) {
		_, alice, b := table(t, software)
		user := b.hear(alice).From
		lost := make(chan string, 4)
		tell := func(text string) {
			b.Send(chat.Reply{To: &user, Text: chat.Text{{Text: text}}, Undelivered: func() { lost <- text }})
		}
		tell("first")
		expectSaid(t, alice, "alice", "first")

		alice.Quit()
		tell("second")
		equal(t, "the lost line", await(t, lost, "a report"), "second")
	})
}
