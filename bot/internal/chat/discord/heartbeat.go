package discord

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/gorilla/websocket"
)

var errHeartbeatUnanswered = errors.New("the gateway did not answer a heartbeat")

// heartbeat is one that was sent. Discord acknowledges them in order.
type heartbeat struct {
	// confirms is the number of the latest call of Confirm that it answers.
	confirms uint64
	acked    chan struct{}
}

// sendHeartbeat sends discordgo's heartbeat or the relay's own, and returns a
// channel that is closed when Discord has acknowledged it.
func (r *relay) sendHeartbeat(frame []byte) (<-chan struct{}, error) {
	r.writing.Lock()
	defer r.writing.Unlock()
	sent := heartbeat{acked: make(chan struct{})}
	// Until the session is ready, Discord may still be replaying what was missed.
	if r.isReady() {
		sent.confirms = r.confirmations.latest()
	}
	r.mu.Lock()
	r.unacked = append(r.unacked, sent)
	r.mu.Unlock()
	return sent.acked, r.remote.WriteMessage(websocket.TextMessage, frame)
}

func (r *relay) readAck() {
	r.mu.Lock()
	if len(r.unacked) == 0 {
		r.mu.Unlock()
		return
	}
	oldest := r.unacked[0]
	r.unacked = r.unacked[1:]
	r.mu.Unlock()
	close(oldest.acked)
	r.emit(event{name: heartbeatAcked, confirms: oldest.confirms})
}

// beatOnDemand sends a heartbeat whenever Confirm wants one, but no more than one
// each timing.confirmGap. It returns an error if one goes unanswered, and nil when ctx ends.
func (r *relay) beatOnDemand(ctx context.Context) error {
	select {
	case <-r.ready:
	case <-ctx.Done():
		return nil
	}
	for {
		select {
		case <-r.wanted:
		case <-ctx.Done():
			return nil
		}
		// After a failed write no answer comes, unless it is a close code, which ends ctx.
		acked, _ := r.sendHeartbeat(fmt.Appendf(nil, `{"op":%d,"d":%d}`, opHeartbeat, r.sequence.Load()))
		select {
		case <-acked:
		case <-time.After(r.timing.ack):
			return errHeartbeatUnanswered
		case <-ctx.Done():
			return nil
		}
		sleep(ctx, r.timing.confirmGap)
	}
}
