package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"sync"

	"golang.org/x/term"

	"duelbot/bot/internal/chat"
)

// ConsoleOptions describe a real terminal.
type ConsoleOptions struct {
	In, Out *os.File
	// Nicks are the people at the keyboard to begin with. The first has it.
	Nicks []string
	// Welcome says what to type.
	Welcome []chat.Text
	// Offer, if set, gives the command that an empty line stands for, or none.
	Offer  func() string
	Colour bool
}

// Console lets several people play at one keyboard, with line editing. Its
// prompt names who is typing, and moves to whoever the bot calls on.
type Console struct {
	options ConsoleOptions
	screen  *term.Terminal

	mu     sync.Mutex
	people []chat.User
	typist int
}

// NewConsole returns an adapter for a real terminal.
func NewConsole(options ConsoleOptions) *Console {
	c := &Console{options: options, screen: term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{options.In, options.Out}, "")}
	for _, nick := range options.Nicks {
		c.people = append(c.people, userNamed(nick))
	}
	c.screen.AutoCompleteCallback = c.keyPressed
	c.pass(c.people[0])
	return c
}

// Network implements [chat.Adapter].
func (*Console) Network() string { return Network }

// Connected implements [chat.Adapter].
func (*Console) Connected() bool { return true }

// Moderators implements [chat.Roster]. There is nobody to call: everyone here is one.
func (*Console) Moderators(chat.Channel) []chat.User { return nil }

// Find implements [chat.Roster] with everyone at the keyboard.
func (c *Console) Find(chat.Channel, string) []chat.User {
	c.mu.Lock()
	defer c.mu.Unlock()
	// Someone who was called by a challenge, and has yet to speak, has no id.
	return slices.DeleteFunc(slices.Clone(c.people), func(u chat.User) bool { return u.ID == "" })
}

// Run returns on Ctrl-C or Ctrl-D.
func (c *Console) Run(ctx context.Context, sink chat.Sink) (err error) {
	keyboard := int(c.options.In.Fd())
	cooked, err := term.MakeRaw(keyboard)
	if err != nil {
		return fmt.Errorf("take over the terminal: %w", err)
	}
	defer func() {
		err = errors.Join(err, term.Restore(keyboard, cooked))
		fmt.Fprintln(c.options.Out)
	}()

	c.resize()
	for _, line := range c.options.Welcome {
		c.Send(chat.Reply{Text: line})
	}
	sink.Link(chat.Place{Network: Network}, true)
	return untilDone(ctx, func() error {
		for {
			line, err := c.screen.ReadLine()
			if errors.Is(err, io.EOF) {
				return nil
			} else if err != nil {
				return fmt.Errorf("read the keyboard: %w", err)
			}
			c.resize()
			message := messageOf(line, c.current())
			if line == "" && c.options.Offer != nil {
				message.Text = c.options.Offer()
				message.Addressed = message.Text != ""
			}
			c.pass(message.From)
			converse(sink, message, c.Send)
		}
	})
}

func (c *Console) resize() {
	if width, height, err := term.GetSize(int(c.options.Out.Fd())); err == nil && width > 0 {
		_ = c.screen.SetSize(width, height) // a failure to redraw shows up again on the next write
	}
}

// Send implements [chat.Adapter].
func (c *Console) Send(reply chat.Reply) {
	defer reportSent(reply)
	for _, span := range reply.Text {
		if span.Style == chat.Call {
			c.pass(*span.User)
		}
	}
	width, _, _ := term.GetSize(int(c.options.Out.Fd())) // without a width nothing is wrapped
	text := append(chat.Text{{Text: audience(reply)}}, reply.Text...)
	fmt.Fprintln(c.screen, paint(text, width, c.options.Colour))
	if reply.File != nil {
		fmt.Fprint(c.screen, reply.File.Content)
	}
}

func (c *Console) current() chat.User {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.people[c.typist]
}

// pass gives the keyboard to a user, who may be new.
func (c *Console) pass(user chat.User) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.typist = slices.IndexFunc(c.people, user.Is)
	if c.typist < 0 {
		c.typist, c.people = len(c.people), append(c.people, user)
	}
	c.screen.SetPrompt(paint(chat.Text{{Style: chat.Call, Text: user.Name}}, 0, c.options.Colour) + "> ")
}

// keyPressed makes Tab pass the keyboard to the next person.
func (c *Console) keyPressed(line string, cursor int, key rune) (string, int, bool) {
	if key != '\t' {
		return "", 0, false
	}
	c.mu.Lock()
	next := c.people[(c.typist+1)%len(c.people)]
	c.mu.Unlock()
	c.pass(next)
	_, _ = c.screen.Write(nil) // only to redraw the prompt
	return line, cursor, true
}
