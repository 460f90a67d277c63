package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"sync"

	"duelbot/bot/internal/chat"
	"duelbot/internal/textfile"
)

// maxLineBytes is far over any chat line, and only bounds memory.
const maxLineBytes = 64 << 10

// Pipe reads lines from a file or a program, and writes the bot's lines and nothing else.
type Pipe struct {
	in       io.Reader
	encoding textfile.Encoding
	warnings io.Writer
	local    chat.User
	people   people

	mu  sync.Mutex
	out io.Writer
	// failed is the first error in writing to out.
	failed error
}

// NewPipe returns an adapter for which unnamed lines come from nick.
func NewPipe(in io.Reader, encoding textfile.Encoding, out, warnings io.Writer, nick string) *Pipe {
	return &Pipe{in: in, encoding: encoding, out: out, warnings: warnings, local: userNamed(nick)}
}

// Network implements [chat.Adapter].
func (*Pipe) Network() string { return Network }

// Connected implements [chat.Adapter].
func (*Pipe) Connected() bool { return true }

// Moderators implements [chat.Roster]. There is nobody to call: everyone here is one.
func (*Pipe) Moderators(chat.Channel) []chat.User { return nil }

// Find implements [chat.Roster] for those who have spoken.
func (p *Pipe) Find(_ chat.Channel, word string) []chat.User { return p.people.find(word) }

// Run returns at the end of the input. It reports no link, so that a duel resumes silently.
func (p *Pipe) Run(ctx context.Context, sink chat.Sink) error {
	return untilDone(ctx, func() error {
		settle(sink)
		lines := textfile.NewLineReader(p.encoding.Decoder(p.in), maxLineBytes)
		for number := 1; p.failure() == nil; number++ {
			line, err := lines.ReadLine()
			switch {
			case errors.Is(err, io.EOF):
				return nil
			case errors.Is(err, textfile.ErrLineTooLong):
				fmt.Fprintf(p.warnings, "duelbot: line %d is over %d KiB and was skipped\n", number, maxLineBytes>>10)
			case err != nil:
				return fmt.Errorf("read input: %w", err)
			case !p.encoding.Fits(line):
				// To skip it could skip a move, and change what the later ones mean.
				return fmt.Errorf("standard input: %w", p.encoding.Misfit(number, line))
			default:
				message := messageOf(string(line), p.local)
				p.people.meet(message.From)
				converse(sink, message, p.Send)
			}
		}
		return fmt.Errorf("write output: %w", p.failure())
	})
}

// Send implements [chat.Adapter].
func (p *Pipe) Send(reply chat.Reply) {
	defer reportSent(reply)
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.failed == nil {
		_, p.failed = fmt.Fprintln(p.out, audience(reply)+reply.Text.String())
	}
	if p.failed == nil && reply.File != nil {
		_, p.failed = io.WriteString(p.out, reply.File.Content)
	}
}

func (p *Pipe) failure() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.failed
}
