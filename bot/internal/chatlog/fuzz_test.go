package chatlog_test

import (
	"maps"
	"math/rand/v2"
	"slices"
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
	f.Fuzz(checkContract)
}

// Logs that are cut and joined at random reach the edges of blocks and the changes of layout, which short inputs do not.
func TestSplicedLogsKeepTheContract(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var logs []string
	for _, name := range slices.Sorted(maps.Keys(clients)) {
		log, _ := clients[name].write(30)
		logs = append(logs, log)
	}
	for range 300 {
		var spliced strings.Builder
		for size := 1 << random.IntN(16); spliced.Len() < size; {
			log := logs[random.IntN(len(logs))]
			from := random.IntN(len(log))
			spliced.WriteString(log[from : from+random.IntN(len(log)-from)])
		}
		checkContract(t, spliced.String())
	}
}

func checkContract(t *testing.T, log string) {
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
}
