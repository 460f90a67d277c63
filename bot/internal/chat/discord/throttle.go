package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"strconv"
	"sync"
	"time"

	"golang.org/x/time/rate"
)

const (
	// everyRoute is the route under which the global limit is kept.
	everyRoute       = ""
	longestRatePause = time.Minute
)

// throttle holds requests back while Discord would refuse them. It remembers
// only the routes that are paused right now.
type throttle struct {
	// requests keeps below Discord's 50 in any second.
	requests *rate.Limiter
	// refusals keeps below the 10,000 in ten minutes that get an address banned.
	refusals *rate.Limiter

	mu          sync.Mutex
	pausedUntil map[string]time.Time
}

func newThrottle() *throttle {
	return &throttle{
		requests:    rate.NewLimiter(40, 10),
		refusals:    rate.NewLimiter(10, 2000),
		pausedUntil: map[string]time.Time{},
	}
}

func (t *throttle) wait(ctx context.Context, route string, exemptFromGlobal bool) error {
	for d := t.delay(route, exemptFromGlobal); d > 0; d = t.delay(route, exemptFromGlobal) {
		if !sleep(ctx, d) {
			return fmt.Errorf("waiting out a rate limit: %w", ctx.Err())
		}
	}
	if exemptFromGlobal {
		return nil
	}
	return t.requests.Wait(ctx)
}

func (t *throttle) delay(route string, exemptFromGlobal bool) time.Duration {
	t.mu.Lock()
	defer t.mu.Unlock()
	delay := time.Until(t.pausedUntil[route])
	if !exemptFromGlobal {
		delay = max(delay, time.Until(t.pausedUntil[everyRoute]))
	}
	return delay
}

func (t *throttle) pause(route string, d time.Duration) {
	if d <= 0 {
		return
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	now := time.Now()
	maps.DeleteFunc(t.pausedUntil, func(_ string, until time.Time) bool { return until.Before(now) })
	if until := now.Add(min(d, longestRatePause)); until.After(t.pausedUntil[route]) {
		t.pausedUntil[route] = until
	}
}

func (t *throttle) noteRefusal() {
	t.pause(everyRoute, t.refusals.Reserve().Delay())
}

// rateLimited is a 429.
type rateLimited struct {
	retryAfter time.Duration
	global     bool
}

func (r rateLimited) Error() string { return "rate limited for " + r.retryAfter.String() }

// limitReader turns the answers that discordgo mishandles into errors: it
// cannot read a 429 that is global or not JSON, and it quotes the body of a 502.
type limitReader struct{ next http.RoundTripper }

func (l limitReader) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := l.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	switch response.StatusCode {
	case http.StatusTooManyRequests:
		defer response.Body.Close()
		return nil, readRateLimit(response)
	case http.StatusBadGateway:
		response.Body.Close()
		return nil, apiError{status: response.StatusCode}
	default:
		return response, nil
	}
}

func readRateLimit(response *http.Response) rateLimited {
	var body struct {
		RetryAfter float64 `json:"retry_after"`
		Global     bool    `json:"global"`
	}
	// One that is not JSON comes from Cloudflare, and concerns the whole address.
	notJSON := json.NewDecoder(io.LimitReader(response.Body, 1<<16)).Decode(&body) != nil
	header, _ := strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
	seconds := min(cmp.Or(body.RetryAfter, header, 1), longestRatePause.Seconds())
	return rateLimited{
		retryAfter: time.Duration(seconds * float64(time.Second)),
		global:     notJSON || body.Global || response.Header.Get("X-RateLimit-Global") != "",
	}
}
