// Package terminal makes a channel of standard input and output: a console for
// people at one keyboard, and a filter for scripts.
package terminal

import (
	"context"
	"regexp"
	"strings"

	"duelbot/bot/internal/chat"
)

// Network is the name of the terminal in [chat.Channel].
const Network = "terminal"

// Channel is the terminal's one channel.
func Channel() chat.Channel { return chat.Channel{Network: Network, Society: Network, ID: Network} }

// speaker starts a line said by a named person: "nick>" in the channel, "nick>>" in private.
// "<nick>" does not, since that is a line pasted from a log.
var speaker = regexp.MustCompile(`^\s*([^\s<>!][^\s>]*)(>>?)`)

// toBot starts a line that is addressed to the bot, and so needs no prefix.
var toBot = regexp.MustCompile(`^(?i)\s*duelbot[:,]\s*`)

// userNamed is whoever has a nick. Those who share a keyboard take each other's word.
func userNamed(nick string) chat.User {
	nick = chat.Clean(nick)
	return chat.User{ID: strings.ToLower(nick), Name: nick}
}

// messageOf reads a line, which is the local user's unless it names a speaker.
func messageOf(line string, local chat.User) chat.Message {
	message := chat.Message{Channel: Channel(), From: local, Rank: chat.Admin, BotName: "duelbot", Text: line}
	if found := speaker.FindStringSubmatch(line); found != nil {
		message.From, message.Text = userNamed(found[1]), line[len(found[0]):]
		if found[2] == ">>" {
			// With the channel as its parent, a private talk has the same language and prefix.
			message.Channel.ID, message.Channel.Parent = "", message.Channel.ID
		}
	}
	if address := toBot.FindString(message.Text); address != "" {
		message.Text, message.Addressed = message.Text[len(address):], true
	}
	return message
}

// converse hands a message over and returns once its replies and the computer's moves
// are shown, so that lines are answered in order however fast they come.
func converse(sink chat.Sink, message chat.Message, show func(chat.Reply)) {
	answered := make(chan struct{})
	message.Answer = func(replies []chat.Reply) {
		defer close(answered)
		for _, reply := range replies {
			show(reply)
		}
	}
	sink.Receive(message)
	<-answered
	settle(sink)
}

func settle(sink chat.Sink) {
	if settler, ok := sink.(chat.Settler); ok {
		settler.Settle()
	}
}

// untilDone runs read, which blocks on input that cannot be interrupted, and
// returns when it does or ctx ends.
func untilDone(ctx context.Context, read func() error) error {
	done := make(chan error, 1)
	go func() { done <- read() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
		return nil
	}
}

// reportSent says that a reply has been shown.
func reportSent(reply chat.Reply) {
	if reply.Sent != nil {
		reply.Sent(true)
	}
}

// audience marks a private reply.
func audience(reply chat.Reply) string {
	if reply.To == nil {
		return ""
	}
	return "(to " + reply.To.Name + ") "
}
