package chatlog_test

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"duelbot/bot/internal/chatlog"
)

const benchmarkBytes = 100_000_000

// channel describes a generated log. Its message takes a nick and a text.
type channel struct{ name, head, message, tail string }

var irssi = channel{name: "irssi", message: "21:04 <@%s> %s\n"}

var channels = []channel{
	{name: "prompt", message: "%s> %s\n"},
	{name: "colon", message: "%s: %s\n"},
	irssi,
	{name: "mIRC", message: "\x0301[21:04] <\x0303@%s\x0f> %s\r\n"},
	{name: "WeeChat", message: "2024-03-04 21:04:05\t@%s\t%s\n"},
	{name: "HexChat", message: "Mar 04 21:04:05 <%s>\t%s\n"},
	{name: "raw", message: "@time=2024-03-04T21:04:05.000Z :%s!u@example.org PRIVMSG #magos :%s\r\n"},
	{name: "copy", message: "%s — Today at 9:04 PM\n%s\n"},
	{name: "TXT", message: "[3/4/2024 9:04 PM] %s\n%s\n\n"},
	{
		name: "CSV", head: "AuthorID,Author,Date,Content,Attachments,Reactions\n",
		message: `"101","%s","2024-03-04T21:04:05.0000000-03:00","%s","",""` + "\n",
	},
	{
		name: "JSON", head: `{"messages":[`, tail: `{"author":{}}]}`,
		message: `{"id":"900","type":"Default","timestamp":"2024-03-04T21:04:05.000-03:00","timestampEdited":null,` +
			`"author":{"id":"101","name":"%[1]s","nickname":"%[1]s","isBot":false},"content":"%[2]s","embeds":[]},`,
	},
}

func (c channel) generate() (log string, messages int) {
	random := rand.New(rand.NewPCG(1, 2))
	words := strings.Fields("olá alguém quer duelar hoje não sei ATAQUE [14/15] que foi isso kkkk amanhã depois talvez")
	var text strings.Builder
	text.Grow(benchmarkBytes + 1024)
	text.WriteString(c.head)
	for ; text.Len() < benchmarkBytes; messages++ {
		said := make([]string, 1+random.IntN(14))
		for at := range said {
			said[at] = words[random.IntN(len(words))]
		}
		fmt.Fprintf(&text, c.message, fmt.Sprint("mago", random.IntN(50)), strings.Join(said, " "))
	}
	text.WriteString(c.tail)
	return text.String(), messages
}

func BenchmarkReader(b *testing.B) {
	for _, channel := range channels {
		b.Run(channel.name, func(b *testing.B) {
			log, messages := channel.generate()
			benchmarkReader(b, log, len(log), messages)
		})
	}
	b.Run("irssi-gzip", func(b *testing.B) {
		log, messages := irssi.generate()
		benchmarkReader(b, gzipped(b, log), len(log), messages)
	})
}

func benchmarkReader(b *testing.B, log string, unpackedBytes, messages int) {
	b.SetBytes(int64(unpackedBytes))
	for b.Loop() {
		reader, err := chatlog.NewReader(strings.NewReader(log), "", chatlog.DefaultLimits())
		spoken := 0
		for err == nil {
			var line chatlog.Line
			if line, err = reader.Next(); line.Speaker != "" {
				spoken++
			}
		}
		if !errors.Is(err, io.EOF) || spoken != messages {
			b.Fatalf("%d of %d messages: %v", spoken, messages, err)
		}
	}
}

// BenchmarkScanner is the least that any reader of lines must do.
func BenchmarkScanner(b *testing.B) {
	log, messages := irssi.generate()
	b.SetBytes(int64(len(log)))
	for b.Loop() {
		lines := 0
		for scanner := bufio.NewScanner(strings.NewReader(log)); scanner.Scan(); {
			lines++
		}
		if lines != messages {
			b.Fatalf("%d of %d lines", lines, messages)
		}
	}
}
