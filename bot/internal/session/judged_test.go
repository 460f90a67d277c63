package session_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"duelbot/bot/internal/chat"
	"duelbot/bot/internal/chatlog"
	"duelbot/bot/internal/command"
	"duelbot/bot/internal/judge"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

var (
	playersChatter = []string{
		"!DUELO", "!DUELO 3", "!ENTRAR", "!ENTRAR", "!REVANCHE", "!DESISTIR", "!DESFAZER", "!FURIA", "!FURIA", "furia", "!VENENO",
		"!DUPLO", "!BOMBA FURIA", "!COPIA", "!ATAQUE Ana", "!ATAQUE [-1 Cid]", "!DEFESA", "!CANCELA", "!FIM", "!ESTADO",
	}
	rulingsChatter = []string{
		"!VIDA Ana 7 a | b", "!VIDA Bia 0", "!VOLTAR 2", "!REMOVER Cid", "!CONCEDER Bia", "!ABORTAR", "!PAUSAR", "!RETOMAR", "!RETOMAR", "!ANULAR 1",
	}
)

func judgeAll(w *world, source judge.Source) (duels []judge.Duel) {
	w.check(judge.Run(context.Background(), source, judge.Options{Game: w.games[0], Commands: command.NewTable(w.games)}, func(d judge.Duel) error {
		duels = append(duels, d)
		return nil
	}))
	return duels
}

func storedDuels(w *world) (duels []store.Match) {
	for next := int64(1); ; next = duels[len(duels)-1].ID + 1 {
		m, found, err := w.store.NextDuel(next)
		if w.check(err); !found {
			return duels
		}
		duels = append(duels, m)
	}
}

// sameResult compares a verdict with what the bot stored.
func sameResult(w *world, duel judge.Duel, m store.Match) bool {
	rules, err := w.games[0].Rules().With(m.Settings)
	w.check(err)
	var outcome games.Outcome
	if duel.Outcome != nil {
		outcome = *duel.Outcome
	}
	return outcome.Ending == m.Ending && (m.Ending != games.Won || outcome.Winner == m.Winner) &&
		slices.Equal(duel.Start, rules.Preview(m.Setup()).(games.Score))
}

func TestAnExportedDuelIsJudgedToTheSameResult(t *testing.T) {
	checkWorlds(t, func(t *rapid.T, fresh func() *world) {
		w := fresh()
		for range 30 {
			switch rapid.IntRange(0, 9).Draw(t, "what") {
			case 7:
				w.clock.advance(3*time.Minute, w.hub.Settle)
			case 8, 9:
				text := rapid.SampledFrom(rulingsChatter).Draw(t, "ruling")
				w.hub.Receive(chat.Message{Channel: channelNamed("#a"), From: userNamed("Op"), Rank: chat.Moderator, Text: text})
				w.heard()
			default:
				w.say("#a", everyoneSays(t, playersChatter)...)
			}
		}
		for _, m := range storedDuels(w) {
			transcript, err := judge.Export(w.store, m, w.games[0])
			w.check(err)
			log, err := chatlog.NewReader(strings.NewReader(transcript), chatlog.DefaultLimits())
			w.check(err)
			duels := judgeAll(w, log)
			if len(duels) != 1 || !sameResult(w, duels[0], m) || len(duels[0].Faults) > 0 || duels[0].Annulled != m.Annulled {
				t.Fatalf("%s\nis judged as %+v", transcript, duels)
			}
		}
	})
}

func TestAChannelLogWithTheBotInItIsJudgedAsTheBotRuled(t *testing.T) {
	checkWorlds(t, func(t *rapid.T, fresh func() *world) {
		w := fresh()
		var (
			log  []chatlog.Line
			text strings.Builder
		)
		note := func(speaker, said string) {
			log = append(log, chatlog.Line{Speaker: speaker, Text: strings.TrimSpace(said)})
			text.WriteString("<" + speaker + "> " + strings.TrimSpace(said) + "\n")
		}
		for range 25 {
			if rapid.IntRange(0, 11).Draw(t, "wait") == 11 {
				w.clock.advance(3*time.Minute, w.hub.Settle)
				for reply := range strings.Lines(w.say("#a")) {
					note("duelbot", reply)
				}
			}
			if rapid.IntRange(0, 7).Draw(t, "rule") == 7 {
				ruling := rapid.SampledFrom([]string{"!PAUSAR", "!RETOMAR", "!RETOMAR", "!VIDA Ana 7", "!REMOVER Cid", "!CONCEDER Bia", "!ABORTAR"}).Draw(t, "ruling")
				note("Op", ruling)
				w.hub.Receive(chat.Message{Channel: channelNamed("#a"), From: userNamed("Op"), Rank: chat.Moderator, Text: ruling})
				for reply := range strings.Lines(w.say("#a")) {
					note("duelbot", reply)
				}
			}
			for _, line := range everyoneSays(t, playersChatter) {
				who, said, _ := strings.Cut(line, "> ")
				note(who, said)
				for reply := range strings.Lines(w.say("#a", line)) {
					note("duelbot", reply)
				}
			}
		}
		duels, stored := judgeAll(w, judge.Listed(log)), storedDuels(w)
		if !slices.EqualFunc(duels, stored, func(d judge.Duel, m store.Match) bool { return sameResult(w, d, m) }) {
			for _, d := range duels {
				t.Logf("judged: line %d, from %v, outcome %+v", d.Line, d.Start, d.Outcome)
			}
			for _, m := range stored {
				t.Logf("stored: %+v, %s by seat %d", m.Setup().Points, m.Ending, m.Winner)
			}
			t.Fatal(&text)
		}
	})
}
