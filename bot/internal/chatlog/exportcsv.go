package chatlog

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// exportCSV reads DiscordChatExporter's CSV, from the line after its header.
type exportCSV struct {
	records *csv.Reader
	feed    *recordFeed
	// headerLine is what the CSV reader's line numbers are short by.
	headerLine               int
	columns, author, content int
}

// newExportCSV returns nil unless header, the last of lines to be read, is an export's.
func newExportCSV(header string, lines *numberedLines) *exportCSV {
	if !strings.HasPrefix(strings.TrimPrefix(header, `"`), "Author") {
		return nil
	}
	for _, comma := range []string{",", ";", "\t"} {
		names := strings.Split(strings.TrimRight(strings.ReplaceAll(header, `"`, ""), comma+" "), comma)
		author, content := slices.Index(names, "Author"), slices.Index(names, "Content")
		if author < 0 || content < 0 {
			continue
		}
		feed := &recordFeed{lines: lines}
		records := csv.NewReader(feed)
		records.Comma, records.FieldsPerRecord, records.ReuseRecord = rune(comma[0]), -1, true
		return &exportCSV{records: records, feed: feed, headerLine: lines.number, columns: len(names), author: author, content: content}
	}
	return nil
}

func (x *exportCSV) format() format { return formatExportCSV }

func (x *exportCSV) decode(out *output) error {
	x.feed.size = 0
	record, err := x.records.Read()
	if err != nil {
		return x.explain(err)
	}
	if len(record) < x.columns {
		if strings.TrimSpace(strings.Join(record, "")) == "" {
			return nil
		}
		return fmt.Errorf("line %d: the CSV export is cut short or damaged (a row has %d of its %d columns): %s",
			x.feed.lines.number, len(record), x.columns, adviceExport)
	}
	if record[x.author] == "Author" && record[x.content] == "Content" { // exports joined end to end
		return nil
	}
	number, _ := x.records.FieldPos(x.content)
	exportMessage{number: x.headerLine + number, speaker: record[x.author], content: record[x.content]}.emit(1, out)
	return nil
}

func (x *exportCSV) explain(err error) error {
	fault, isFault := errors.AsType[*csv.ParseError](err)
	switch {
	case x.feed.err != nil && !errors.Is(x.feed.err, io.EOF):
		return x.feed.err
	case !isFault:
		return err
	case x.feed.err != nil:
		return fmt.Errorf("line %d: the CSV export is cut short inside this message: %s", x.headerLine+fault.StartLine, adviceExport)
	default:
		return fmt.Errorf("line %d: the CSV export is damaged (%w): %s", x.headerLine+fault.Line, fault.Err, adviceExport)
	}
}

// recordFeed hands the CSV reader decoded text, never beyond the line it is on,
// and so can stop a quote that is never closed from taking in the whole file.
type recordFeed struct {
	lines   *numberedLines
	line    []byte
	pending []byte
	// size is that of the record so far, which began at line first.
	size, first int
	err         error
}

func (f *recordFeed) Read(buffer []byte) (int, error) {
	if len(f.pending) == 0 {
		if f.err == nil {
			f.err = f.load()
		}
		if f.err != nil {
			return 0, f.err
		}
	}
	size := copy(buffer, f.pending)
	f.pending = f.pending[size:]
	return size, nil
}

func (f *recordFeed) load() error {
	line, err := f.lines.next()
	if err != nil {
		return err
	}
	if f.size == 0 {
		f.first = f.lines.number
	} else {
		f.size++ // the line end inside the record
	}
	if f.size += len(line); f.size > f.lines.limit {
		return fmt.Errorf("line %d: a message of the CSV export is over the limit of %s, or lacks its closing quote: %s",
			f.first, sizeText(int64(f.lines.limit)), adviceExport)
	}
	f.line = append(append(f.line[:0], line...), '\n')
	f.pending = f.line
	return nil
}
