package judge

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chatlog"
	"duelbot/bot/internal/command"
	"duelbot/bot/internal/names"
	"duelbot/games"
)

const (
	usualPrefix            = "!"
	noSeat      games.Seat = -1
	// maxEpisodes bounds memory: a duel is closed once this many later ones have begun.
	maxEpisodes = 128
	// maxMoveBytes is more than any move needs.
	maxMoveBytes = 600
)

// botChallenge is the way that only the bot words a challenge.
var botChallenge = regexp.MustCompile(`(?i)\d\] · \S{0,6}(join|entrar)\b`)

// sealedSeed is how the bot starts a game with secrets, which no log can show enough of to judge.
var sealedSeed = regexp.MustCompile(`SHA-256: [0-9a-f]{64}`)

// withoutMarkdown removes the emphasis that people on Discord give their moves.
var withoutMarkdown = strings.NewReplacer("`", "", "**", "")

// finder sorts a log's lines into episodes. Duels played by hand can overlap.
type finder struct {
	options Options
	arbiter games.Arbiter
	rules   []games.Rules
	crowd
	// episodes are those not yet reported, oldest first.
	episodes []*episode
	// fresh are the introductions since the last challenge.
	fresh []*introduction

	// referee is the bot's nick, once it has spoken. Where it is present, a command
	// waits in unanswered for the next line, which may be the bot refusing it.
	referee    string
	unanswered *said
	export     export
	quoted     *quotation
}

// said is a command or a possible move.
type said struct {
	chatlog.Line
	command command.Command
	// entry has the text without its prefix, and args is what follows the command's word.
	entry games.Entry
	args  string
}

func newFinder(options Options) (*finder, error) {
	arbiter, ok := options.Game.(games.Arbiter)
	if !ok {
		return nil, fmt.Errorf("logs of %s cannot be judged", options.Game.Name())
	}
	options.Prefix = cmp.Or(options.Prefix, usualPrefix)
	rules, err := candidates(options, arbiter)
	return &finder{options: options, arbiter: arbiter, rules: rules, crowd: newCrowd(options.Aliases)}, err
}

func (f *finder) hear(line chatlog.Line) {
	if line.NewName != "" {
		f.answer()
		if f.rename(line.Speaker, line.NewName); line.Speaker == f.referee {
			f.referee = line.NewName
		}
		return
	}
	if f.hearExport(line) || len(line.Text) > maxMoveBytes && line.Speaker != f.referee || f.hearIntroduction(line) || line.Speaker == "" {
		return
	}
	if strings.Contains(line.Text, "SHA-256") && sealedSeed.MatchString(line.Text) {
		f.hearSeal(line)
	} else if line.Speaker == f.referee || strings.Contains(line.Text, "] · ") && botChallenge.MatchString(line.Text) && !f.isPlaying(line.Speaker) {
		f.hearReferee(line)
	} else if s, ok := f.read(line); ok {
		f.answer()
		if f.referee != "" && !f.isSeatedMove(s) {
			f.unanswered = &s
		} else {
			f.act(s)
		}
	}
}

// read picks out the few lines that may be a command or a move.
func (f *finder) read(line chatlog.Line) (said, bool) {
	if strings.Contains(line.Text, "`") || strings.Contains(line.Text, "**") {
		line.Text = withoutMarkdown.Replace(line.Text)
	}
	text, marked := strings.CutPrefix(line.Text, usualPrefix)
	if !marked {
		text, marked = games.CutPrefix(text, f.options.Prefix)
	}
	word, args := command.Split(text)
	c, known := f.options.Commands.Find(word, f.options.Game.Name())
	known = known && (c.Game == nil || c.Game.Name() == f.options.Game.Name())
	// A player's line with life totals may be a move, whatever it starts with.
	if (!known || c.ID != command.Move && !marked) && strings.Contains(text, "/") && lifeTotals.MatchString(text) &&
		(text[0] == '[' || f.isPlaying(line.Speaker)) {
		c, known = command.Command{ID: command.Move}, true
	}
	if !known || c.ID != command.Move && !marked {
		return said{}, false
	}
	entry := games.Entry{Line: line.Number, Text: chat.Clean(text), Marked: marked, Edited: line.Edited}
	return said{Line: line, command: c, entry: entry, args: chat.Clean(args)}, true
}

func (f *finder) hearIntroduction(line chatlog.Line) bool {
	read, ok := f.arbiter.ReadIntroduction(line.Text)
	by := line.Speaker
	if !ok && strings.ContainsAny(line.Text, "(:") && strings.ContainsAny(line.Speaker, "12345678") {
		// In a log of "Nick: text", the heading passes for a speaker.
		read, ok = f.arbiter.ReadIntroduction(line.Speaker + ": " + line.Text)
		by = ""
	}
	if !ok {
		return false
	}
	f.answer()
	intro := f.introduce(read, line.Number, by)
	if e := f.latest(); e != nil && !e.moved && !e.closed {
		e.introduced = append(e.introduced[:min(len(e.introduced), maxIntroductions)], intro)
		e.identify(&f.crowd)
	}
	f.fresh = append(f.fresh[max(0, len(f.fresh)+1-maxIntroductions):], intro)
	return true
}

func (f *finder) hearReferee(line chatlog.Line) {
	f.referee = line.Speaker
	if s := f.unanswered; s != nil && strings.HasPrefix(line.Text, names.Display(s.Speaker)+", ") {
		f.unanswered = nil
		return
	}
	f.answer()
	e := f.latest()
	if e == nil || e.closed {
		return
	}
	isChallenge := botChallenge.MatchString(line.Text)
	if isChallenge && !e.refereed && !e.moved {
		// The bot runs one duel at a time, so its last is over, however it ended.
		for _, earlier := range f.episodes {
			earlier.closed = earlier.closed || earlier.refereed
		}
		e.refereed = true
	}
	if e.refereed {
		e.announced = e.announced || !isChallenge && lifeBracket.MatchString(line.Text)
		e.add(games.Entry{Line: line.Number, Kind: games.Announced, Seat: noSeat, Text: line.Text})
	}
}

// hearSeal sets aside the duel that is starting. Its challenge need not have named
// the game, which may be the channel's usual one.
func (f *finder) hearSeal(line chatlog.Line) {
	if line.Speaker != f.referee && (f.referee != "" || f.isPlaying(line.Speaker)) {
		return
	}
	f.answer()
	switch e := f.latest(); {
	case e == nil || e.closed || e.foreign:
	case !e.announced && (e.refereed || !e.moved):
		e.foreign = true
	case e.refereed:
		// The log lacks this challenge, and the duel before it is over.
		e.closed = true
	}
}

// answer carries out the command that the bot has not refused.
func (f *finder) answer() {
	if s := f.unanswered; s != nil {
		f.unanswered = nil
		f.act(*s)
	}
}

func (f *finder) isSeatedMove(s said) bool {
	e := f.speakerOf(s.Line).episode
	return s.command.ID == command.Move && e != nil && !e.closed && e.moved && e == f.latest()
}

func (f *finder) latest() *episode {
	if len(f.episodes) == 0 {
		return nil
	}
	return f.episodes[len(f.episodes)-1]
}

// takeClosed removes the oldest episode, if nothing more can be added to it.
func (f *finder) takeClosed() *episode {
	if len(f.episodes) == 0 || !f.episodes[0].closed && len(f.episodes) <= maxEpisodes {
		return nil
	}
	e := f.episodes[0]
	f.episodes[0], f.episodes = nil, f.episodes[1:]
	e.closed = true
	// Its players keep only what a rematch needs, so that memory does not grow with the log.
	for _, s := range e.seats {
		if s.episode == e {
			s.lastTable, s.episode = s.latestTable(), nil
		}
	}
	return e
}

func (f *finder) closeAll() {
	f.endQuotation()
	f.answer()
	for _, e := range f.episodes {
		e.closed = true
	}
}
