package judge

import (
	"slices"
	"strconv"
	"strings"

	"duelbot/bot/internal/chatlog"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// export is an exported transcript being read.
type export struct {
	reading bool
	// by is who said its lines, when it was sent in a chat, and empty in a file.
	by    string
	rules games.Rules
	// episode is nil until the transcript's challenge.
	episode *episode
}

// claim makes a new episode the transcript's own, if it has none yet.
func (x *export) claim(e *episode) {
	if x.reading && x.episode == nil {
		x.episode, e.rules = e, x.rules
	}
}

// hearExport carries out a line if it is a directive, and otherwise returns it as
// it stood in the transcript. Directives count only for the transcript's own
// duel, so typing one in a channel changes no other.
func (f *finder) hearExport(line chatlog.Line) (unwrapped chatlog.Line, isDirective bool) {
	if strings.HasPrefix(line.Text, directiveMark+headerWord+" ") {
		f.answer()
		f.export = export{reading: true, by: line.Speaker}
		return line, true
	}
	if !f.export.reading || line.Speaker != f.export.by {
		return line, false
	}
	if directive, ok := strings.CutPrefix(line.Text, directiveMark); ok {
		f.answer()
		f.obey(line.Number, directive)
		return line, true
	}
	if nick, text, ok := strings.Cut(line.Text, "> !"); ok && !strings.Contains(nick, " ") {
		line.Speaker, line.Handle, line.Text = nick, "", usualPrefix+text
	}
	return line, false
}

func (f *finder) obey(number int, directive string) {
	order, _, _ := strings.Cut(directive, fieldMark)
	words := append(strings.Fields(order), "", "", "")
	e := f.export.episode
	if words[0] == rulesWord {
		f.export.rules = f.readRules(words[1:])
	}
	if e == nil || e.closed {
		return
	}

	seat := games.Seat(slices.IndexFunc(e.seats, func(s seat) bool { return s.speaker().Short == words[1] }))
	amount, _ := strconv.Atoi(words[2]) // what is no number puts the player out, as 0 does
	entry := games.Entry{Line: number, Seat: seat, Life: max(0, amount)}
	switch kind := store.RulingKind(words[0]); {
	case words[0] == resultWord:
		if words[1] == string(games.CalledOff) && e.ruled == nil {
			e.ruled = &games.Outcome{Ending: games.CalledOff, Why: phrase("why.abandoned", nil)}
		}
		e.closed, f.export = true, export{}
		return
	case words[0] == timeoutWord:
		entry.Kind = games.TimedOut
		e.add(entry)
		return
	case kind == store.LifeRuling && seat >= 0:
		entry.Kind = games.Corrected
		e.add(entry)
	case kind == store.RemoveRuling && seat >= 0:
		entry.Kind = games.Removed
		e.add(entry)
	case kind == store.AwardRuling && seat >= 0:
		e.ruled = &games.Outcome{Ending: games.Won, Winner: seat, Why: phrase("why.ruling", nil)}
	case kind == store.AbortRuling:
		e.ruled = &games.Outcome{Ending: games.CalledOff, Why: phrase("why.ruling", nil)}
	case kind == store.AnnulRuling:
		e.annulled = true
	}
	if len(e.notes) < maxEntries {
		e.notes = append(e.notes, games.Finding{
			Line: number, Kind: "ruling", Seat: seat, Why: phrase("judge.ruled", games.Args{"Text": games.Text(directive)}),
		})
	}
}

// readRules returns nil for settings that this program does not know, which leaves
// the rules to be fitted.
func (f *finder) readRules(words []string) games.Rules {
	var settings []games.Setting
	for _, word := range words {
		if key, value, ok := strings.Cut(word, "="); ok {
			settings = append(settings, games.Setting{Key: key, Value: value})
		}
	}
	rules, _ := f.options.Game.Rules().With(settings)
	return rules
}
