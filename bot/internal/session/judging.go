package session

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chatlog"
	"duelbot/bot/internal/judge"
	"duelbot/games"
	"duelbot/internal/textfile"
)

const (
	// maxJudging is how many logs are fetched and judged at once, over all channels.
	maxJudging       = 2
	judgingTimeout   = time.Minute
	maxAttachment    = 10 << 20
	maxUnpacked      = 50 << 20
	maxDuelsReported = 50
	// The channel hears of the last duel and its first findings. The report has the rest.
	maxFindingsShown = 5
)

// judgement is what came of reading a log.
type judgement struct {
	// duels are the last ones of total.
	duels []judge.Duel
	total int
	// A file has a format, and a channel its lines.
	format string
	lines  []chatlog.Line
	err    error
}

func (r *request) judge() error {
	game, _ := r.game()
	if _, ok := game.(games.Arbiter); !ok {
		return refuse("no_judge", nil)
	}
	options := judge.Options{Game: game, Commands: r.commands, Prefix: r.inForce.Prefix, Usual: r.inForce.Rules[game.Name()]}
	encoding, err := r.takeEncoding()
	if err != nil {
		return err
	}
	archive, hasArchive := r.network.Adapter.(chat.Archive)
	switch attachment, channel := r.Attachment, r.Channel; {
	case attachment != nil && attachment.Size > maxAttachment:
		return refuse("log_too_large", games.Args{"Max": games.Number(maxAttachment >> 20)})
	case attachment != nil:
		return r.judgeLater(func(ctx context.Context) judgement { return judgeFile(ctx, attachment, encoding, options) })
	case hasArchive:
		return r.judgeLater(func(ctx context.Context) judgement { return judgeArchive(ctx, archive, channel, options) })
	}
	r.postJudgement(r.From, judgeLines(r.background, r.backlog.lines(r.key), options))
	return nil
}

// judgeLater does the waiting for the network away from the channel's queue.
func (r *request) judgeLater(work func(context.Context) judgement) error {
	select {
	case r.judging <- struct{}{}:
	default:
		return refuse("judge_busy", nil)
	}
	r.say(nil, chat.Aside, phrase("judge.reading", nil))
	hub, channel, asker := r.Hub, r.Channel, r.From
	hub.spawn(func() {
		ctx, cancel := context.WithTimeout(hub.background, judgingTimeout)
		defer cancel()
		defer func() { <-hub.judging }()
		result := work(ctx)
		hub.post(channel, asker, job{run: func(t *table) { t.postJudgement(asker, result) }})
	})
	return nil
}

func judgeFile(ctx context.Context, attachment *chat.Attachment, encoding textfile.Encoding, options judge.Options) judgement {
	file, err := attachment.Open(ctx)
	if err != nil {
		return judgement{err: err}
	}
	defer file.Close()
	limits := chatlog.DefaultLimits()
	limits.UnpackedBytes = maxUnpacked
	log, err := chatlog.NewReader(io.LimitReader(file, maxAttachment), encoding, limits)
	if err != nil {
		return judgement{err: err}
	}
	options.File = chat.Clean(attachment.Name)
	result := judgeSource(ctx, log, options)
	result.format = log.Format()
	return result
}

func judgeArchive(ctx context.Context, archive chat.Archive, channel chat.Channel, options judge.Options) judgement {
	messages, err := archive.Recent(ctx, channel, backlogLength)
	if err != nil {
		return judgement{err: err}
	}
	var lines []chatlog.Line
	for _, m := range messages {
		for text := range strings.Lines(m.Text) {
			lines = append(lines, chatlog.Line{Speaker: m.From.Name, Handle: m.From.Handle, Text: strings.TrimSpace(text), Edited: m.Edited})
		}
	}
	return judgeLines(ctx, lines, options)
}

func judgeLines(ctx context.Context, lines []chatlog.Line, options judge.Options) judgement {
	result := judgeSource(ctx, judge.Listed(lines), options)
	result.lines = lines
	return result
}

func judgeSource(ctx context.Context, lines judge.Source, options judge.Options) (result judgement) {
	result.err = judge.Run(ctx, lines, options, func(duel judge.Duel) error {
		result.duels = append(result.duels[max(0, len(result.duels)+1-maxDuelsReported):], duel)
		result.total++
		return nil
	})
	return result
}

func (t *table) postJudgement(asker chat.User, result judgement) {
	switch {
	case errors.Is(result.err, context.DeadlineExceeded):
		t.say(nil, chat.Answer, phrase("judge.too_slow", nil))
		return
	case result.err != nil:
		t.say(nil, chat.Answer, phrase("judge.unreadable", games.Args{"Error": games.Text(result.err.Error())}))
		return
	case result.total == 0 && result.format == "":
		t.say(nil, chat.Answer, phrase("judge.none_here", games.Args{"Lines": games.Number(backlogLength)}))
		return
	case result.total == 0:
		t.say(nil, chat.Answer, phrase("judge.none", games.Args{"Format": games.Text(result.format)}))
		return
	}

	writer := judge.Wording{Catalog: t.catalog, Language: t.inForce.Language}
	last := writer.Report(result.duels[len(result.duels)-1])
	for _, line := range writer.Digest(last, result.total, maxFindingsShown, result.lines) {
		t.say(nil, chat.Answer, phrase("judge.said", games.Args{"Text": games.Text(line)}))
	}
	if t.network.Rich {
		t.attachReport(writer, asker, result.duels)
	}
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
