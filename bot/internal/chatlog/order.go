package chatlog

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	// maxHeldBytes bounds the messages of an export that has the newest first, which are all held to reverse them.
	maxHeldBytes = 32 << 20
	// messageBytes is about what a held message takes besides its text.
	messageBytes = 100
	// The order is decided after enoughSteps changes of time, or enoughMessages without them.
	enoughSteps    = 8
	enoughMessages = 256
)

// moment is a time, as far as it can be read without knowing whether the day or the month comes first.
type moment struct {
	// day is empty if seconds count from 1970. Only moments of the same day compare.
	day     string
	seconds float64
	known   bool
}

func momentOf(text string) moment {
	if seconds, err := strconv.ParseFloat(text, 64); err == nil {
		return moment{seconds: seconds, known: true}
	}
	for _, spelling := range []string{time.RFC3339, "2006-01-02T15:04:05"} {
		if at, err := time.Parse(spelling, strings.Replace(text, " ", "T", 1)); err == nil {
			return moment{seconds: float64(at.UnixMilli()) / 1000, known: true}
		}
	}
	s, found := findStamp(stripCodes(text))
	return moment{day: s.day, seconds: float64(s.clock), known: found && s.clock != noClock}
}

// direction counts how often the time goes back and on from one message to the next.
type direction struct {
	last            moment
	backs, forwards int
}

func (d *direction) add(m moment) {
	switch {
	case !m.known:
		return
	case !d.last.known || m.day != d.last.day:
	case m.seconds < d.last.seconds:
		d.backs++
	case m.seconds > d.last.seconds:
		d.forwards++
	}
	d.last = m
}

func (d *direction) isBackwards() bool { return d.backs > 3*d.forwards }

// sorter passes an export's messages on, oldest first. It holds them until their times show the order.
type sorter struct {
	direction
	held      []message
	heldBytes int
	inOrder   bool
}

func (s *sorter) add(m message, out *output) error {
	if s.inOrder {
		m.emit(out)
		return nil
	}
	s.direction.add(momentOf(m.time))
	// Copies, so as not to keep the whole row of each.
	m.speaker, m.handle, m.content, m.time = strings.Clone(m.speaker), strings.Clone(m.handle), strings.Clone(m.content), ""
	s.held = append(s.held, m)
	s.heldBytes += messageBytes + len(m.speaker) + len(m.handle) + len(m.content)
	switch full := s.heldBytes > maxHeldBytes; {
	case full && s.isBackwards():
		s.held = nil
		return fmt.Errorf("line %d: the export has its newest message first, and is over the limit of %s for that: export a shorter period",
			m.number, sizeText(maxHeldBytes))
	case full, !s.isBackwards() && (s.backs+s.forwards >= enoughSteps || len(s.held) >= enoughMessages):
		s.flush(out)
		s.inOrder = true
	}
	return nil
}

// flush is called at the end of the export, or before its error.
func (s *sorter) flush(out *output) {
	if s.isBackwards() {
		slices.Reverse(s.held)
	}
	for _, m := range s.held {
		m.emit(out)
	}
	s.held = nil
}
