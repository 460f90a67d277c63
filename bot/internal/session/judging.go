package session

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/command"
	"duelbot/bot/internal/judge"
	"duelbot/games"
)

const (
	// maxJudging is how many logs are fetched and judged at once, over all channels.
	maxJudging     = 2
	judgingTimeout = time.Minute
	maxAttachment  = 10 << 20
)

// judgeTalk is what people say after the command when they mean the channel's latest duel.
var judgeTalk = strings.Fields("ultimo ultima esse essa este isso last latest this that it log")

// logLike finds what a player's name does not have, and the lines of a log do.
var logLike = regexp.MustCompile(`[\n<>]|\S: |\d/\d`)

// judge gives a verdict on what the command names: a file, a pasted log or a stored duel's number.
// Otherwise it reads the channel's latest lines, for one player's duel if a name is given.
func (r *request) judge() error {
	encoding, err := r.takeEncoding()
	if err != nil {
		return err
	}
	args := r.args
	r.skipToDuelNumber()
	if id, rest, numbered := cutNumber(r.args); numbered && r.Attachment == nil && !logLike.MatchString(rest) && !strings.Contains(r.Text, "\n") {
		return r.judgeStored(int64(id))
	}
	r.args = args

	game, _ := r.game()
	if _, ok := game.(games.Arbiter); !ok {
		return refuse("no_judge", nil)
	}
	options := judge.Options{Game: game, Commands: r.commands, Prefix: r.inForce.Prefix, Usual: r.inForce.Rules[game.Name()]}
	// The arguments have lost their line breaks.
	_, pasted, _ := strings.Cut(r.Text, r.word)
	switch file := r.Attachment; {
	case file != nil && file.Size > maxAttachment:
		return refuse("log_too_large", games.Args{"Max": games.Number(maxAttachment >> 20)})
	case file != nil:
		return r.judgeLater(func(ctx context.Context) judgement { return judgeFile(ctx, file, encoding, options) })
	case logLike.MatchString(strings.TrimSpace(pasted)):
		r.postJudgement(r.From, judgePaste(r.background, strings.TrimLeft(pasted, " :"), options))
		return nil
	}
	return r.judgeChannel(options)
}

// judgeStored judges a duel of this channel from the bot's own record.
func (r *request) judgeStored(id int64) error {
	m, err := r.duelHere(id)
	if err != nil {
		return err
	}
	if _, ok := m.game.(games.Arbiter); !ok {
		return refuse("no_judge_duel", games.Args{"Game": m.game.Title().Summary})
	}
	transcript, err := judge.Export(r.store, m.Match, m.game, judge.Wording{Catalog: r.catalog, Language: r.inForce.Language})
	if err != nil {
		return err
	}
	result := judgeText(r.background, transcript, judge.Options{Game: m.game, Commands: r.commands, Rules: m.rules})
	result.source = phrase("judging.record", games.Args{"ID": games.Number(id)})
	r.postJudgement(r.From, result)
	return nil
}

// judgeChannel reads the channel's latest lines, from the platform if it keeps them.
func (r *request) judgeChannel(options judge.Options) error {
	words := slices.DeleteFunc(strings.Fields(r.args), func(word string) bool {
		word = games.Fold(strings.Trim(word, ",.!?"))
		c, _ := r.commands.Find(word, "")
		return word == "" || c.ID == command.Duel || command.IsFiller(word) || slices.Contains(judgeTalk, word)
	})
	asked := channelQuestion{
		options: options, asker: r.From.Name, bot: []string{botSpeaker, r.BotName}, player: strings.Trim(strings.Join(words, " "), "@,.!?"),
	}
	archive, hasArchive := r.network.Adapter.(chat.Archive)
	if !hasArchive {
		r.postJudgement(r.From, asked.judge(r.background, r.backlog.lines(r.key)))
		return nil
	}
	channel := r.Channel
	return r.judgeLater(func(ctx context.Context) judgement {
		lines, err := archivedLines(ctx, archive, channel)
		if err != nil {
			return judgement{err: err}
		}
		return asked.judge(ctx, lines)
	})
}

// judgeLater does the waiting for the network away from the channel's queue.
func (r *request) judgeLater(work func(context.Context) judgement) error {
	hub, channel, asker, owner := r.Hub, r.Channel, r.From, r.playerKey()
	if taken, hasOne := hub.judging.take(owner); hasOne {
		return refuse("still_reading", nil)
	} else if !taken {
		return refuse("judge_busy", nil)
	}
	r.say(nil, chat.Aside, phrase("judge.reading", nil))
	hub.spawn(func() {
		ctx, cancel := context.WithTimeout(hub.background, judgingTimeout)
		defer cancel()
		// The slot is free again by the time that the verdict is read, and after a panic.
		result := func() judgement {
			defer hub.judging.release(owner)
			return work(ctx)
		}()
		hub.post(channel, asker, job{run: func(t *table) { t.postJudgement(asker, result) }})
	})
	return nil
}
