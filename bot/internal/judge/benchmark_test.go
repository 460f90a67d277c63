package judge_test

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"duelbot/bot/internal/chatlog"
	"duelbot/bot/internal/judge"
)

const benchmarkBytes = 100_000_000

// writeChannelLog writes an irssi log in which a random duel follows every talkLines lines of talk.
func writeChannelLog(b *testing.B, talkLines int) string {
	path := filepath.Join(b.TempDir(), "channel.log")
	file, err := os.Create(path)
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	out, random := bufio.NewWriter(file), rand.New(rand.NewPCG(1, 2))
	words := strings.Fields("que ataque bonito alguém viu o jogo ontem não sei se vai dar certo amanhã então hahaha magia defesa !roll")
	for written := 0; written < benchmarkBytes; {
		var text strings.Builder
		for range talkLines {
			fmt.Fprintf(&text, "21:04 < user%d>", random.IntN(200))
			for range 2 + random.IntN(12) {
				text.WriteString(" " + words[random.IntN(len(words))])
			}
			text.WriteString("\n")
		}
		for line := range strings.Lines(logOf(playByHand(game.Rules(), 2, random))) {
			text.WriteString("21:05 <@" + line)
		}
		n, _ := out.WriteString(text.String()) // Flush reports any error
		written += n
	}
	if err := out.Flush(); err != nil {
		b.Fatal(err)
	}
	return path
}

// BenchmarkChannelLog judges 100 MB beside a bare pass over its lines. The memory
// is all that the process has ever taken from the system.
func BenchmarkChannelLog(b *testing.B) {
	for _, talkLines := range []int{1000, 100} {
		path := writeChannelLog(b, talkLines)
		run := func(name string, read func(io.Reader) (duels int, err error)) {
			b.Run(fmt.Sprintf("%s/talk=%d", name, talkLines), func(b *testing.B) {
				b.SetBytes(benchmarkBytes)
				for b.Loop() {
					file, err := os.Open(path)
					if err != nil {
						b.Fatal(err)
					}
					duels, err := read(file)
					if file.Close(); err != nil {
						b.Fatal(err)
					}
					b.ReportMetric(float64(duels), "duels")
				}
				var memory runtime.MemStats
				runtime.ReadMemStats(&memory)
				b.ReportMetric(float64(memory.Sys)/1e6, "MB-memory")
			})
		}
		run("scanner", countChallenges)
		run("judge", judgeAll)
	}
}

func countChallenges(log io.Reader) (duels int, err error) {
	scanner := bufio.NewScanner(log)
	for scanner.Scan() {
		if strings.Contains(scanner.Text(), "!DUELO") {
			duels++
		}
	}
	return duels, scanner.Err()
}

func judgeAll(log io.Reader) (duels int, err error) {
	source, err := chatlog.NewReader(log, "", chatlog.DefaultLimits())
	if err != nil {
		return 0, err
	}
	writer := judge.JSON(io.Discard)
	err = judge.Run(background, source, judge.Options{Game: game, Commands: commands}, func(duel judge.Duel) error {
		duels++
		return writer.Add(english.Report(duel))
	})
	return duels, err
}
