package chatlog

import (
	"io"

	"duelbot/internal/textfile"
)

// A block ends at whichever of these it reaches first.
const (
	blockLines = 512
	blockBytes = 256 << 10
)

type block struct {
	entries []entry
	votes   votes
}

// textLog reads the formats that go by lines. It decides on the format of each
// block from that block and its neighbours, so a preamble can be of any length.
type textLog struct {
	lines          numberedLines
	pollster       pollster
	behind         votes
	current, ahead block
	afterBlank     bool
	// err ends the log, once the blocks before it are decoded.
	err error
	// table reads the rest of the file, if the preamble ends in a CSV header.
	table *exportCSV

	// around is the format of the current block; best is the one shown most strongly so far.
	around, best format
	bestStrength int

	lineLog     lineLog
	discordCopy discordCopy
	exportText  exportText
}

func newTextLog(source io.Reader, encoding textfile.Encoding, lineBytes int) *textLog {
	t := &textLog{lines: numberedLines{source: textfile.NewLineReader(source, lineBytes), encoding: encoding, limit: lineBytes}, afterBlank: true}
	t.fill(&t.ahead)
	t.advance()
	return t
}

func (t *textLog) format() format {
	if t.table != nil {
		return t.table.format()
	}
	return t.best
}

func (t *textLog) decode(out *output) error {
	if len(t.current.entries) == 0 {
		t.discordCopy.flush(out)
		if t.table != nil {
			return t.table.decode(out)
		}
		return t.err
	}
	if t.around != formatDiscordCopy {
		t.discordCopy.flush(out)
	}
	for at := range t.current.entries {
		switch e := &t.current.entries[at]; t.around {
		case formatDiscordCopy:
			t.discordCopy.read(e, out)
		case formatExportText:
			t.exportText.read(e, out)
		default:
			t.lineLog.read(e, t.around, out)
		}
	}
	t.advance()
	return nil
}

// advance moves on by one block and decides on its format.
func (t *textLog) advance() {
	t.behind = t.current.votes
	t.current, t.ahead = t.ahead, t.current
	t.fill(&t.ahead)
	if len(t.current.entries) == 0 {
		return
	}
	style, strength := t.behind.plus(t.current.votes).plus(t.ahead.votes).winner()
	if strength > 0 || t.bestStrength == 0 {
		t.around = style
	}
	if strength > t.bestStrength || t.bestStrength == 0 && style == formatColon {
		t.best, t.bestStrength = style, strength
	}
}

// inPreamble says whether no talk has been seen yet, up to the end of filling.
func (t *textLog) inPreamble(filling *block) bool {
	_, strength := t.current.votes.plus(filling.votes).winner()
	return strength == 0 && t.bestStrength == 0
}

func (t *textLog) fill(b *block) {
	clear(b.entries) // or a short block would keep the lines of a longer one alive
	*b = block{entries: b.entries[:0]}
	for size := 0; t.err == nil && t.table == nil && size < blockBytes && len(b.entries) < blockLines; {
		var line string
		if line, t.err = t.lines.next(); t.err != nil {
			return
		}
		if line == "" {
			t.afterBlank = true
			continue
		}
		if table := newExportCSV(line, &t.lines); table != nil && t.inPreamble(b) {
			t.table = table
			return
		}
		size += len(line)
		b.entries = append(b.entries, entry{number: t.lines.number, afterBlank: t.afterBlank})
		e := &b.entries[len(b.entries)-1]
		e.parse(line)
		t.pollster.count(e, &b.votes)
		t.afterBlank = e.shape == shapeBlank || e.text == exportRule
	}
}
