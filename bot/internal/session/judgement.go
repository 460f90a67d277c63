package session

import (
	"context"
	"io"
	"slices"
	"strings"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chatlog"
	"duelbot/bot/internal/judge"
	"duelbot/bot/internal/lang"
	"duelbot/games"
	"duelbot/internal/textfile"
)

const (
	maxUnpacked      = 50 << 20
	maxDuelsReported = 50
)

// judgement is what came of reading a log.
type judgement struct {
	// source says what was read.
	source games.Value
	// duels are the last ones of total. If there are none, why may say more.
	duels []judge.Duel
	total int
	why   games.Value
	// lines are the log's, where its line numbers would mean nothing to the reader.
	lines []chatlog.Line
	// misfit is the first line with bad bytes, if no verdict depends on such a line.
	misfit *textfile.MisfitError
	err    error
}

// add keeps a duel, and lets go of the oldest.
func (j *judgement) add(duel judge.Duel) error {
	j.duels = append(j.duels[max(0, len(j.duels)+1-maxDuelsReported):], duel)
	j.total++
	return nil
}

func judgeFile(ctx context.Context, attachment *chat.Attachment, encoding textfile.Encoding, options judge.Options) judgement {
	file, err := attachment.Open(ctx)
	if err != nil {
		return judgement{err: err}
	}
	defer file.Close()
	options.File = chat.Clean(attachment.Name)
	result := judgeLog(ctx, io.LimitReader(file, maxAttachment), encoding, options)
	result.source = phrase("judging.file", games.Args{"Name": games.Text(options.File)})
	return result
}

func judgePaste(ctx context.Context, text string, options judge.Options) judgement {
	result := judgeText(ctx, text, options)
	result.source = phrase("judging.paste", nil)
	return result
}

func judgeText(ctx context.Context, text string, options judge.Options) judgement {
	return judgeLog(ctx, strings.NewReader(text), "", options)
}

func judgeLog(ctx context.Context, source io.Reader, encoding textfile.Encoding, options judge.Options) (result judgement) {
	limits := chatlog.DefaultLimits()
	limits.UnpackedBytes = maxUnpacked
	log, err := chatlog.NewReader(source, encoding, limits)
	if err != nil {
		return judgement{err: err}
	}
	read, err := judge.ReadLog(ctx, log, options, result.add)
	result.why, result.misfit, result.err = read.WhyNone, read.Misfit, err
	return result
}

// channelQuestion is a request to judge a channel's latest lines.
type channelQuestion struct {
	options judge.Options
	asker   string
	// bot is what the bot is called in those lines.
	bot []string
	// player, if set, is the one whose duel is wanted.
	player string
}

// judge finds the latest duel, which may be in a log that the asker has just pasted line by line.
func (q channelQuestion) judge(ctx context.Context, lines []chatlog.Line) judgement {
	result := judgement{lines: lines, source: phrase("judging.channel", games.Args{"Lines": games.Number(backlogLength)})}
	if q.player != "" {
		result.source = phrase("judging.channel_player", games.Args{"Lines": games.Number(backlogLength), "Who": games.Text(q.player)})
	}
	result.err = judge.Run(ctx, judge.Listed(lines), q.options, func(duel judge.Duel) error {
		if q.player != "" && !slices.ContainsFunc(duel.Players, func(s lang.Speaker) bool { return hasName([]string{s.Name, s.Short, s.User.Name}, q.player) }) {
			return nil
		}
		return result.add(duel)
	})
	text, start := q.lastSaidByAsker(lines)
	if q.player != "" || result.total > 0 && result.duels[len(result.duels)-1].Line > start {
		return result
	}
	if pasted := judgePaste(ctx, text, q.options); pasted.total > 0 {
		return pasted
	}
	return result
}

// lastSaidByAsker returns the asker's last run of lines, which only the bot may have broken, and how many lines came before it.
func (q channelQuestion) lastSaidByAsker(lines []chatlog.Line) (text string, start int) {
	var said []string
	for i, line := range slices.Backward(lines) {
		if line.Speaker == q.asker {
			said, start = append(said, line.Text), i
		} else if said != nil && !slices.Contains(q.bot, line.Speaker) {
			break
		}
	}
	slices.Reverse(said)
	return strings.Join(said, "\n"), start
}

func archivedLines(ctx context.Context, archive chat.Archive, channel chat.Channel) (lines []chatlog.Line, err error) {
	messages, err := archive.Recent(ctx, channel, backlogLength)
	for _, m := range messages {
		for text := range strings.Lines(m.Text) {
			lines = append(lines, chatlog.Line{Speaker: m.From.Name, Handle: m.From.Handle, Text: strings.TrimSpace(text), Edited: m.Edited})
		}
	}
	return lines, err
}
