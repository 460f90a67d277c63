package judge_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"go.uber.org/goleak"

	"duelbot/bot/internal/chatlog"
	"duelbot/bot/internal/judge"
)

// unevenDuels has a slow duel to analyse among quick ones, and some that cannot be.
func unevenDuels(n int) string {
	var log strings.Builder
	for i := range n {
		life := 3 + 147*(i%2)
		if i == 0 {
			life = 15
		}
		fmt.Fprintf(&log, "BoS> !DUELO [%d/%[1]d]\nDAT> !BOMBA\n", life)
	}
	return log.String()
}

func TestAnalysedDuelsKeepTheirOrder(t *testing.T) {
	reports := judgeLog(t, unevenDuels(50), judge.Options{Analyse: true})
	if len(reports) != 50 {
		t.Fatalf("got %d duels", len(reports))
	}
	for i, r := range reports {
		if r.Line != 2*i+1 || r.Analysis == nil || r.Analysis.Analysed != (i%2 == 0) {
			t.Errorf("duel %d is from line %d, with %+v", i, r.Line, r.Analysis)
		}
	}
}

func TestEachKindOfRemarkHasALabel(t *testing.T) {
	for kind, log := range map[string]string{
		"given_away": "BoS> !DUELO [3/3]\nDAT> !BOMBA\n",
		"delayed":    "BoS> !DUELO [1/9]\nDAT> !BOMBA\n",
		"missed":     "BoS> !DUELO [3/3]\n" + strings.Repeat("DAT> !MULTI\nBoS> !MULTI\n", 100),
	} {
		turns := judgeLog(t, log, judge.Options{Analyse: true})[0].Turns
		if remark := turns[len(turns)-1].Remark; remark == nil || remark.Kind != kind || strings.Contains(remark.Label, "analysed.") {
			t.Errorf("%s: got %+v", kind, remark)
		}
	}
}

func TestAnAnalysisThatIsStoppedLeavesNothingRunning(t *testing.T) {
	defer goleak.VerifyNone(t, goleak.IgnoreCurrent())
	full := errors.New("the disk is full")
	for _, want := range []error{full, context.Canceled} {
		source, err := chatlog.NewReader(strings.NewReader(unevenDuels(500)), "", chatlog.DefaultLimits())
		if err != nil {
			t.Fatal(err)
		}
		ctx, cancel := context.WithCancel(t.Context())
		err = judge.Run(ctx, source, judge.Options{Game: game, Commands: commands, Analyse: true}, func(judge.Duel) error {
			if errors.Is(want, full) {
				return full
			}
			cancel()
			return nil
		})
		if cancel(); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
