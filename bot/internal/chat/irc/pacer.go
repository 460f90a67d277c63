package irc

import (
	"math"
	"time"

	"golang.org/x/time/rate"
)

// Most servers read a fast client slowly, and close the link only when too much is left unread:
// ircu at 1,024 bytes, Solanum at 20 lines. So the bot sends a line only while less than this is
// unacknowledged. One more line of the greatest length, a PING and a PONG still fit in 1,024 bytes.
const (
	windowLines = 5
	windowBytes = 440
)

// InspIRCd may be set to answer at full speed and then close the link without warning, and a client
// cannot tell whether it is. It adds up a penalty for each command, and takes some off each second.
// These stay under a threshold of 8 and a commandrate of 1000, with room for a PONG.
const (
	penaltyLimit     = 6
	penaltyPerSecond = 0.97
)

// penaltyOf is what InspIRCd charges for a command.
func penaltyOf(command string) int {
	switch command {
	case "PASS", "USER":
		return 0
	case "JOIN", "WHOIS":
		return 2
	case "NICK":
		return 4
	default:
		return 1
	}
}

// load is an amount of output.
type load struct{ lines, bytes, penalty int }

// demand is the room that the next line needs.
type demand struct {
	penalty int
	// file asks for more, so that a move which comes next finds room too.
	file bool
}

// pacer decides when the next line may go.
type pacer struct {
	// off is for a per_second of 0.
	off bool
	// configured is the rate in the config, or nil.
	configured *rate.Limiter
	// allowance is the penalty that the server still tolerates, or nil on a server that only slows
	// clients down. A line is charged once it is acknowledged, since it may arrive at any time till then.
	allowance *rate.Limiter
}

// newPacer is more careful for each time that the server has closed the link for flooding.
func newPacer(configured *Rate, floodKills int) pacer {
	if configured.off() {
		return pacer{off: true}
	}
	var p pacer
	perSecond, limit := penaltyPerSecond, penaltyLimit
	if configured != nil {
		p.configured = rate.NewLimiter(rate.Limit(configured.PerSecond), max(configured.Burst, 1))
		// A higher rate is the operator's word that the server allows it.
		if configured.PerSecond > 1 && floodKills == 0 {
			perSecond, limit = penaltyPerSecond*configured.PerSecond, max(limit, configured.Burst)
		}
	}
	steps := min(floodKills, 2)
	p.allowance = rate.NewLimiter(rate.Limit(perSecond/math.Exp2(float64(steps))), limit-steps)
	return p
}

// wait is how long it is until a line may go. If full, only an acknowledgement can make room.
func (p *pacer) wait(next demand, inFlight load) (wait time.Duration, full bool) {
	if p.off {
		return 0, inFlight.lines >= unthrottledTotal
	}
	lines, penalty := windowLines, next.penalty+penaltyOf("PING")
	if next.file {
		lines, penalty = lines-2, penalty+2
	}
	if inFlight.lines >= lines || inFlight.bytes >= windowBytes {
		return 0, true
	}
	if p.allowance != nil {
		penalty = min(penalty, p.allowance.Burst()) + inFlight.penalty
		if penalty > p.allowance.Burst() {
			return 0, true
		}
		wait = timeUntil(p.allowance, penalty)
	}
	switch {
	case p.configured == nil:
		return wait, false
	case next.file:
		return max(wait, timeUntil(p.configured, p.configured.Burst())), false
	default:
		return max(wait, timeUntil(p.configured, 1)), false
	}
}

// waitForPing is how long it is until a PING may go. Every line leaves room for one.
func (p *pacer) waitForPing(inFlight load) time.Duration {
	if p.allowance == nil {
		return 0
	}
	return timeUntil(p.allowance, min(inFlight.penalty+penaltyOf("PING"), p.allowance.Burst()))
}

// linesAtOnce is how many lines may go together, once one may.
func (p *pacer) linesAtOnce() int {
	switch {
	case p.allowance != nil:
		return 1
	case p.configured != nil:
		return int(p.configured.Tokens())
	default:
		return math.MaxInt
	}
}

// sent counts lines against the configured rate.
func (p *pacer) sent(lines int) {
	if p.configured != nil {
		p.configured.ReserveN(time.Now(), lines)
	}
}

func (p *pacer) charge(penalty int) {
	if p.allowance != nil {
		p.allowance.ReserveN(time.Now(), min(penalty, p.allowance.Burst()))
	}
}

// interval is the time per line when the bot is busy, as far as it is known beforehand.
func (p *pacer) interval() time.Duration {
	var longest time.Duration
	for _, limiter := range []*rate.Limiter{p.configured, p.allowance} {
		if limiter != nil {
			longest = max(longest, timeFor(limiter, 1))
		}
	}
	return longest
}

func timeUntil(limiter *rate.Limiter, tokens int) time.Duration {
	return max(0, timeFor(limiter, float64(tokens)-limiter.Tokens()))
}

func timeFor(limiter *rate.Limiter, tokens float64) time.Duration {
	return time.Duration(tokens / float64(limiter.Limit()) * float64(time.Second))
}
