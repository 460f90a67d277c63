package judge

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"duelbot/bot/internal/chatlog"
	"duelbot/games"
)

type textWriter struct {
	Wording
	out     io.Writer
	written bool
}

// Text writes reports to be read.
func (w Wording) Text(out io.Writer) Writer { return &textWriter{Wording: w, out: out} }

func (*textWriter) Close() error { return nil }

func (t *textWriter) Add(r Report) error {
	var text strings.Builder
	if t.written {
		text.WriteString("\n")
	}
	t.written = true
	fmt.Fprintf(&text, "%s:%d: %s, %s\n\n", r.File, r.Line, r.versus, r.rulesLine)

	width := 0
	for _, player := range r.Players {
		width = max(width, utf8.RuneCountInString(player))
	}
	start := t.Say(games.Score(r.Start))
	turn := func(line int, life []int, player, action string) {
		fmt.Fprintf(&text, "%7d  %-*s  %-*s  %s\n", line, len(start), t.Say(games.Score(life)), width, player, action)
	}
	turn(r.Line, r.Start, "", t.label("start"))
	for _, row := range r.rows() {
		if row.Turn != nil {
			turn(row.Line, row.Turn.Life, row.Turn.Player, row.Turn.Action)
		}
		for _, line := range t.findingLines(row.Faults, row.Notes, nil) {
			fmt.Fprintf(&text, "%7s  %s\n", "!", line)
		}
		if row.Turn != nil && row.Turn.Remark != nil {
			fmt.Fprintf(&text, "%7s  %s: %s\n", "?", row.Turn.Remark.Label, row.Turn.Remark.Message)
		}
	}
	fmt.Fprintf(&text, "\n%s\n%s\n", r.Verdict, r.tally)
	if r.Analysis != nil {
		fmt.Fprintln(&text, r.Analysis.line)
	}
	_, err := io.WriteString(t.out, text.String())
	return err
}

// findingLines words faults, and then notes. They are placed by quoting the log, if
// it is given, and otherwise by line number.
func (w Wording) findingLines(faults, notes []Finding, log []chatlog.Line) []string {
	var lines []string
	for i, f := range slices.Concat(faults, notes) {
		finding := phrase("judge.finding", games.Args{
			"Label": phrase("judge.fault", nil), "Line": games.Number(f.Line), "Message": games.Text(f.Message),
		})
		if i >= len(faults) {
			finding.Args["Label"] = phrase("judge.note", nil)
		}
		if log != nil {
			finding.ID, finding.Args["Quote"] = "judge.quoted_finding", games.Text(fmt.Sprintf("%.*s", maxQuote, log[f.Line-1].Text))
		}
		lines = append(lines, w.Say(finding))
	}
	return lines
}
