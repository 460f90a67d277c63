package session

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/judge"
	"duelbot/games"
	"duelbot/internal/textfile"
)

// maxFindingsShown is how many findings the channel hears of. The report has the rest.
const maxFindingsShown = 5

// postJudgement says what was read, and gives the verdict on its last duel.
func (t *table) postJudgement(asker chat.User, result judgement) {
	if problem := result.problem(); problem != nil {
		t.say(nil, chat.Answer, problem)
		return
	}
	writer := judge.Wording{Catalog: t.catalog, Language: t.inForce.Language}
	last := writer.Report(result.duels[len(result.duels)-1])
	for i, line := range writer.Digest(last, result.total, maxFindingsShown, result.lines) {
		var said games.Value = games.Text(line)
		if i == 0 {
			said = phrase("judging.from", games.Args{"Source": result.source, "Verdict": said})
		}
		t.say(nil, chat.Answer, phrase("judge.said", games.Args{"Text": said}))
	}
	if result.misfit != nil {
		t.say(nil, chat.Answer, phrase("judging.stray_bytes", misfitRemedy(result.misfit, "!JUDGE").Args))
	}
	if t.network.Rich {
		t.attachReport(writer, asker, result.duels)
	}
}

// problem says why there is no verdict, or is nil if there is one.
func (j judgement) problem() games.Value {
	misfit, garbled := errors.AsType[*textfile.MisfitError](j.err)
	switch {
	case garbled:
		return phrase("judging.garbled", games.Args{"Remedy": misfitRemedy(misfit, "!JUDGE")})
	case errors.Is(j.err, context.DeadlineExceeded):
		return phrase("judge.too_slow", nil)
	case j.err != nil:
		return phrase("judge.unreadable", games.Args{"Error": games.Text(j.err.Error())})
	case j.total > 0:
		return nil
	case j.why == nil:
		return phrase("judging.none", games.Args{"Source": j.source})
	}
	return games.Words(phrase("judging.none", games.Args{"Source": j.source}), j.why)
}

func (t *table) attachReport(wording judge.Wording, asker chat.User, duels []judge.Duel) {
	var page strings.Builder
	report := wording.HTML(&page)
	var errs []error
	for _, duel := range duels {
		errs = append(errs, report.Add(wording.Report(duel)))
	}
	if err := errors.Join(append(errs, report.Close())...); err != nil {
		t.logFailure(fmt.Errorf("write a report: %w", err))
		return
	}
	t.replies[len(t.replies)-1].File = &chat.File{Name: "verdict.html", Content: page.String(), For: asker}
}
