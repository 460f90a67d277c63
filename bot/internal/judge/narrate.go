package judge

import (
	"crypto/sha256"
	"encoding/json"

	"duelbot/bot/internal/lang"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// sealedOpening presents the players and the seed of a match with secrets.
func (w *exporter) sealedOpening() {
	for _, seat := range w.Seats {
		deck := ""
		if seat.Deck.Own {
			deck = fieldMark + "own deck"
		} else if seat.Deck.Name != "" {
			deck = fieldMark + seat.Deck.Name
		}
		w.line("%splayer %s%s%s%s", directiveMark, seat.Short, fieldMark, seat.Name, deck)
	}
	w.line("%ssha256 %x", directiveMark, sha256.Sum256(w.Seed[:]))
	if !w.EndedAt.IsZero() {
		w.line("%sseed %x", directiveMark, w.Seed)
	}
}

// narrate writes what the channel was told of an input, as remarks.
func (w *exporter) narrate(in store.Input, mark string) error {
	switch {
	case in.Kind == store.Move && !w.EndedAt.IsZero():
		w.line("%s%s> %s", mark, w.players[in.Seat].Short, in.Text)
	case in.Kind == store.Timeout:
		w.line("%s%s%s", mark, directiveMark, timeoutWord)
	case in.Kind == store.Undo:
		w.line("%s%s", directiveMark, in.Kind)
		mark = ""
	}
	if mark == "" {
		mark = remarkMark
	}

	public, err := w.publicEvents(in)
	if err != nil || len(public) == 0 {
		return err
	}
	var speakers []lang.Speaker
	for _, p := range w.players {
		speakers = append(speakers, lang.Speaker{Name: p.Name, Short: p.Short})
	}
	for _, line := range w.rules.Narrate(public) {
		w.line("%s%s", mark, w.wording.Say(line, speakers...))
	}
	return nil
}

// publicEvents goes by the audience in the record, so that a game never sees a
// secret here and no error can quote one.
func (w *exporter) publicEvents(in store.Input) ([]games.Event, error) {
	var recorded []struct {
		games.RecordedEvent
		To *games.Seat `json:"to"`
	}
	if err := json.Unmarshal(in.Events, &recorded); err != nil {
		return nil, err
	}
	var public []games.Event
	for _, each := range recorded {
		if each.To != nil {
			continue
		}
		event, err := w.hidden.Recall(each.RecordedEvent)
		if err != nil {
			return nil, err
		}
		public = append(public, event)
	}
	return public, nil
}
