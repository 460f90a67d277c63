package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"duelbot/games"
)

const (
	// maxAnalysts bounds memory, since each search has a table of its own.
	maxAnalysts = 8
	// backlog is how many duels may wait on a slow one before the other cores go idle.
	backlog = 4 * maxAnalysts
)

// analysed is a duel that is ready to report.
type analysed struct {
	Duel
	err error
}

// analyseAll is [Run] with several duels being searched at a time.
func analyseAll(ctx context.Context, source Source, options Options, found func(Duel) error) error {
	analyst, ok := options.Game.(games.Analyst)
	if !ok {
		return fmt.Errorf("%s cannot be analysed", options.Game.Name())
	}
	working, stop := context.WithCancel(ctx)
	var workers sync.WaitGroup
	// Each duel's result has its place in the queue from the start, which keeps their order.
	queue := make(chan chan analysed, backlog)
	defer func() {
		stop()
		for range queue {
		}
		workers.Wait()
	}()

	var judgeErr error
	go func() {
		defer close(queue)
		busy := make(chan struct{}, min(runtime.GOMAXPROCS(0), maxAnalysts))
		judgeErr = judgeEach(working, source, options, func(duel Duel) error {
			result := make(chan analysed, 1)
			queue <- result
			busy <- struct{}{}
			workers.Go(func() {
				result <- analyse(working, analyst, duel)
				<-busy
			})
			return nil
		})
	}()
	for result := range queue {
		next := <-result
		if next.err != nil {
			return next.err
		} else if err := found(next.Duel); err != nil {
			return err
		}
	}
	return cmp.Or(judgeErr, ctx.Err())
}

func analyse(ctx context.Context, analyst games.Analyst, duel Duel) analysed {
	if err := ctx.Err(); err != nil {
		return analysed{err: err}
	}
	analysis, err := analyst.Analyse(duel.Turns)
	if refusal, refused := errors.AsType[games.Refusal](err); refused {
		duel.Unanalysed = &refusal
	} else if err != nil {
		return analysed{err: fmt.Errorf("analyse the duel at line %d: %w", duel.Line, err)}
	} else {
		duel.Analysis = &analysis
	}
	return analysed{Duel: duel}
}
