package chatlog_test

import (
	"strings"
	"testing"
	"unicode/utf8"

	"duelbot/bot/internal/chatlog"
)

func FuzzReader(f *testing.F) {
	for name := range fixtures {
		text := load(f, name)
		f.Add(text[:min(len(text), 700)])
	}
	for _, client := range clients {
		log, _ := client.write(4)
		f.Add(log)
	}
	f.Add(gzipped(f, "Lira> oi\n"))
	f.Add("\xff\xfea\x00>\x00 \x00b\x00")
	f.Add("\x01")
	f.Fuzz(func(t *testing.T, log string) {
		// Any input may be refused, but the lines before that must keep the contract.
		lines, _, _ := read(strings.NewReader(log), chatlog.Limits{LineBytes: 500, UnpackedBytes: 1 << 16})
		for _, line := range lines {
			if line.Number < 1 || (line.Text == "") == (line.NewName == "") || line.NewName != "" && line.Speaker == "" {
				t.Fatalf("%+v", line)
			}
			for _, field := range []string{line.Speaker, line.Handle, line.Text, line.NewName} {
				hasCode := strings.ContainsFunc(field, func(char rune) bool { return char < ' ' && char != '\t' })
				if hasCode || !utf8.ValidString(field) || field != strings.TrimSpace(field) {
					t.Fatalf("%q in %+v", field, line)
				}
			}
		}
	})
}
