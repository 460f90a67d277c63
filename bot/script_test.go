//go:build unix

package bot_test

import (
	"cmp"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestScripts runs the command lines in testdata. "exits N ARGS" runs duelbot, or
// the $PROGRAM that a script sets, and checks how it fails.
func TestScripts(t *testing.T) {
	t.Parallel()
	root, err := filepath.Abs("..")
	must(t, err)
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("PATH", filepath.Dir(binary)+string(os.PathListSeparator)+env.Getenv("PATH"))
			env.Setenv("ROOT", root)
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				err := ts.Exec(cmp.Or(ts.Getenv("PROGRAM"), binary), args[1:]...)
				if exit, ok := errors.AsType[*exec.ExitError](err); !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
					ts.Fatalf("got %v, want exit status %s", err, args[0])
				}
			},
		},
	})
}

// TestTheManualsDuelsAreReal replays each block marked "duel" in the docs, where
// the indented lines are the bot's.
func TestTheManualsDuelsAreReal(t *testing.T) {
	t.Parallel()
	pages, err := filepath.Glob("../docs/*.md")
	must(t, err)
	checked := 0
	for _, page := range append(pages, "../README.md") {
		text, err := os.ReadFile(page)
		must(t, err)
		language := "en"
		if strings.Contains(page, "pt-BR") {
			language = "pt-BR"
		}
		for _, block := range strings.Split(string(text), "```duel\n")[1:] {
			block, _, _ = strings.Cut(block, "```")
			var typed, want strings.Builder
			for line := range strings.Lines(block) {
				if reply, isBots := strings.CutPrefix(line, "    "); isBots {
					want.WriteString(reply)
				} else {
					typed.WriteString(line)
				}
			}
			play := exec.Command(binary, "play", "--lang", language, "--db", filepath.Join(t.TempDir(), "d.db"))
			play.Stdin = strings.NewReader(typed.String())
			if got, err := play.Output(); err != nil || string(got) != want.String() {
				t.Errorf("%s shows\n%sbut the bot says (%v)\n%s", page, &want, err, got)
			}
			checked++
		}
	}
	if checked == 0 {
		t.Error("the docs have no duel")
	}
}
