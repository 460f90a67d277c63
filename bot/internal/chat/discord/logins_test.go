package discord

import (
	"errors"
	"log/slog"
	"slices"
	"testing"
	"time"
)

type memoryLog struct {
	times []time.Time
	err   error
}

func (m *memoryLog) NoteLogin(at time.Time) error {
	m.times = append(m.times, at)
	return m.err
}

func (m *memoryLog) LoginsSince(t time.Time) ([]time.Time, error) {
	if m.err != nil {
		return nil, m.err
	}
	return slices.DeleteFunc(slices.Clone(m.times), t.After), nil
}

var noon = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

// restart logs every shard in as a new process would, and returns when that is done.
func restart(store IdentifyLog, shards int, now time.Time) time.Time {
	budget := &loginBudget{store: store, log: slog.New(slog.DiscardHandler)}
	budget.load(shards, now)
	for range shards {
		now = now.Add(budget.delay(now))
		budget.note(now)
	}
	return now
}

func TestAHandfulOfRestartsIsNotDelayed(t *testing.T) {
	for _, shards := range []int{1, 4} {
		store := &memoryLog{}
		for range 10 {
			equal(t, "time after a restart", restart(store, shards, noon), noon)
		}
	}
}

func TestCrashLoopStaysFarBelowDiscordsLimit(t *testing.T) {
	for _, shards := range []int{1, 16} {
		store := &memoryLog{}
		for now := noon; now.Before(noon.Add(3 * day)); {
			now = restart(store, shards, now).Add(time.Second)
			if recent, _ := store.LoginsSince(now.Add(-day)); len(recent) > 600 {
				t.Fatalf("%d shards logged in %d times in a day", shards, len(recent))
			}
		}
	}
}

func TestLoginsFromTheFutureOrABrokenStoreDelayNothing(t *testing.T) {
	future := &memoryLog{times: slices.Repeat([]time.Time{noon.Add(time.Hour)}, 500)}
	equal(t, "login after the clock was set back", restart(future, 1, noon), noon)
	equal(t, "login with a broken store", restart(&memoryLog{err: errors.New("disk full")}, 1, noon), noon)
}

func TestAdapterHeedsTheLoginsOfEarlierRuns(t *testing.T) {
	r := newRig(t)
	r.options.Identifies = &memoryLog{times: slices.Repeat([]time.Time{time.Now()}, 30)}
	r.start().awaitLog("too many recent logins")
	r.stop()
	equal(t, "result of Run", receive(t, r.ended), nil)
	equal(t, "handshakes", len(r.Handshakes(0)), 0)
}
