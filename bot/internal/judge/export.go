package judge

import (
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"duelbot/bot/internal/store"
	"duelbot/games"
)

// A transcript is a log of "Nick> text". Lines that start with "# " are for people.
// Those with "= " are directives: a word and its arguments, and then after " | "
// who, when and why.
const (
	directiveMark = "= "
	remarkMark    = "# "
	fieldMark     = " | "

	headerWord  = "duelbot"
	rulesWord   = "rules"
	timeoutWord = "timeout"
	resultWord  = "result"
)

// Export writes a stored duel as a transcript. For a [games.Arbiter], [Run] reads
// it back to the same result. A [games.Hidden] game is narrated, and keeps its
// moves and its seed to itself until the match has ended.
func Export(db *store.Store, m store.Match, game games.Game, wording Wording) (string, error) {
	rules, err := game.Rules().With(m.Settings)
	if err != nil {
		return "", fmt.Errorf("the rules of duel %d: %w", m.ID, err)
	}
	inputs, err := db.Inputs(m.ID)
	if err != nil {
		return "", err
	}
	rulings, err := db.Rulings(m.ID)
	if err != nil {
		return "", err
	}

	w := &exporter{Match: m, players: m.Players(), rules: rules, wording: wording}
	w.arbiter, _ = game.(games.Arbiter)
	w.hidden, _ = game.(games.Hidden)
	w.opening()
	stands := map[int]bool{}
	for _, in := range store.Standing(inputs) {
		stands[in.Seq] = true
	}
	for _, in := range inputs {
		if err := w.input(in, stands[in.Seq]); err != nil {
			return "", fmt.Errorf("input %d of duel %d: %w", in.Seq, m.ID, err)
		}
		for ; len(rulings) > 0 && rulings[0].Inputs <= in.Seq+1; rulings = rulings[1:] {
			w.ruling(rulings[0], stands[in.Seq+1])
		}
	}
	w.result()
	return w.text.String(), nil
}

type exporter struct {
	store.Match
	players []games.Player
	// arbiter is nil for a game that has no notation of its own.
	arbiter games.Arbiter
	// hidden is nil for a game without secrets.
	hidden  games.Hidden
	rules   games.Rules
	wording Wording
	text    strings.Builder
}

func (w *exporter) line(format string, args ...any) { fmt.Fprintf(&w.text, format+"\n", args...) }

func stamp(t time.Time) string { return t.UTC().Format(time.RFC3339) }

func (w *exporter) opening() {
	kind := "friendly"
	if w.Ranked {
		kind = "ranked"
	}
	w.line("%s%s %d %s %s %s", directiveMark, headerWord, w.ID, w.Game, kind, stamp(w.StartedAt))
	settings := []string{rulesWord}
	for _, s := range w.Settings {
		settings = append(settings, s.Key+"="+s.Value)
	}
	w.line("%s%s", directiveMark, strings.Join(settings, " "))
	if w.hidden != nil {
		w.sealedOpening()
		return
	}

	if life, ok := w.rules.Preview(w.Setup()).(games.Score); ok && w.arbiter != nil {
		for seat, p := range w.players {
			w.line("%s", w.arbiter.WriteIntroduction(games.Seat(seat), games.Introduction{Name: p.Name, Short: p.Short, Life: life[seat]}))
		}
	}
	w.line("%s> !DUELO %d", w.players[0].Short, len(w.players))
	for _, p := range w.players[1:] {
		w.line("%s> !ENTRAR", p.Short)
	}
}

// input writes one input, as a remark if it was taken back.
func (w *exporter) input(in store.Input, stands bool) error {
	mark := ""
	if !stands {
		mark = remarkMark + "undone: "
	}
	if w.hidden != nil {
		return w.narrate(in, mark)
	}
	switch in.Kind {
	case store.Move:
		text := in.Text
		if w.arbiter != nil {
			var events []games.RecordedEvent
			if err := json.Unmarshal(in.Events, &events); err != nil {
				return err
			}
			text = w.arbiter.WriteMove(text, events, w.players)
		}
		w.line("%s%s> !%s", mark, w.players[in.Seat].Short, text)
	case store.Resign:
		w.line("%s%s> !DESISTIR", mark, w.players[in.Seat].Short)
	case store.Timeout:
		w.line("%s%s%s", mark, directiveMark, timeoutWord)
	default:
		// The start has its opening, a ruling its own line, and an undo its remarks.
	}
	return nil
}

// ruling writes one ruling. One that changed the game stands as long as that change does.
func (w *exporter) ruling(r store.Ruling, stands bool) {
	words := []string{string(r.Kind)}
	if r.Subject != "" {
		words = append(words, r.Subject)
	}
	if r.Kind == store.LifeRuling || r.Kind == store.RewindRuling {
		words = append(words, fmt.Sprint(r.Amount))
	}
	fields := []string{strings.Join(words, " "), r.ByName, stamp(r.At)}
	if r.Reason != "" {
		fields = append(fields, r.Reason)
	}
	if !stands && (r.Kind == store.LifeRuling || r.Kind == store.RemoveRuling) {
		w.text.WriteString(remarkMark + "undone: ")
	}
	w.line("%s%s", directiveMark, strings.Join(fields, fieldMark))
}

// result notes the stored ending. A judge works the result out for itself, and
// takes from here only that a duel was called off.
func (w *exporter) result() {
	switch w.Ending {
	case "":
	case games.Won:
		w.line("%s%s %s %s", directiveMark, resultWord, w.Ending, w.players[w.Winner].Short)
	default:
		w.line("%s%s %s", directiveMark, resultWord, w.Ending)
	}
}
