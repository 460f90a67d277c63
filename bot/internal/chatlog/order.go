package chatlog

import (
	"strconv"
	"strings"
	"time"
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
