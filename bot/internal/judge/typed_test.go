package judge_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"duelbot/bot/internal/judge"
)

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestLogsAsPeopleTypeThem(t *testing.T) {
	const folder = "testdata/typed"
	_, rows, _ := strings.Cut(readFile(t, filepath.Join(folder, "expected.tsv")), "\n")
	for row := range strings.Lines(rows) {
		file, want, _ := strings.Cut(strings.TrimSpace(row), "\t")
		reports := judgeLog(t, readFile(t, filepath.Join(folder, file)), judge.Options{})
		if len(reports) != 1 || reports[0].Winner == nil {
			t.Errorf("%s: got %q", file, gist(reports))
		} else if r := reports[0]; fmt.Sprintf("%s\t%d\t%d", *r.Winner, len(r.Turns), len(r.Faults)) != want {
			t.Errorf("%s: got %s in %d turns, want %s", file, gist(reports), len(r.Turns), want)
		}
	}
}

func TestLogsOfDifferentPeople(t *testing.T) {
	for _, file := range txtar.Parse([]byte(readFile(t, "testdata/people.txtar"))).Files {
		want, log, _ := strings.Cut(string(file.Data), "\n")
		reports := judgeLog(t, log, judge.Options{})
		got := gist(reports) + " |"
		for _, r := range reports {
			got += fmt.Sprint(" ", len(r.Turns))
		}
		if strings.TrimSpace(got) != strings.TrimSpace(want) {
			t.Errorf("%s:\n got %s\nwant %s", file.Name, got, want)
		}
	}
}
