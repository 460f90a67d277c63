package discord

import (
	"slices"
	"sync"

	"duelbot/bot/internal/chat"
)

// Confirm implements [chat.Confirmer] with a heartbeat on the channel's shard.
// Discord's answer passes through the dispatcher behind the events that came before it.
func (a *Adapter) Confirm(channel chat.Channel, alive func()) { a.confirmations.add(channel, alive) }

// confirmation is a call of Confirm that awaits its answer.
type confirmation struct {
	// number counts the calls. A heartbeat answers those up to the latest when it was sent.
	number  uint64
	channel chat.Channel
	alive   func()
}

// confirmations holds the calls of Confirm for all shards. It is safe for concurrent use.
type confirmations struct {
	mu      sync.Mutex
	count   uint64
	waiting []confirmation
	// wanted signals to each shard that it should send a heartbeat. It is empty until open.
	wanted []chan struct{}
}

// open returns each shard's signal.
func (c *confirmations) open(shards int) []chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	for range shards {
		c.wanted = append(c.wanted, make(chan struct{}, 1))
	}
	for _, waiting := range c.waiting {
		c.signal(waiting)
	}
	return c.wanted
}

func (c *confirmations) add(channel chat.Channel, alive func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.count++
	added := confirmation{number: c.count, channel: channel, alive: alive}
	c.waiting = append(c.waiting, added)
	if len(c.wanted) > 0 {
		c.signal(added)
	}
}

func (c *confirmations) signal(waiting confirmation) {
	select {
	case c.wanted[c.shardOf(waiting)] <- struct{}{}:
	default:
	}
}

func (c *confirmations) shardOf(waiting confirmation) int {
	return shardOf(guildOf(waiting.channel), len(c.wanted))
}

// latest returns the number of the latest call.
func (c *confirmations) latest() uint64 {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.count
}

// take removes and returns a shard's calls up to a number.
func (c *confirmations) take(shard int, upTo uint64) (taken []confirmation) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.waiting = slices.DeleteFunc(c.waiting, func(waiting confirmation) bool {
		due := waiting.number <= upTo && c.shardOf(waiting) == shard
		if due {
			taken = append(taken, waiting)
		}
		return due
	})
	return taken
}

// onHeartbeatAck answers the calls that were made before the heartbeat was sent.
// A living shard proves nothing about a server that is itself out.
func (d *dispatcher) onHeartbeatAck(e event) {
	for _, waiting := range d.confirmations.take(e.shard, e.confirms) {
		if waiting.channel.Society == "" || d.isLinked(waiting.channel) {
			waiting.alive()
		} else {
			d.sink.Link(placeOf(waiting.channel), false)
		}
	}
}

// onShardDropped cuts off the shard's servers, which is also the answer to its calls of Confirm.
func (d *dispatcher) onShardDropped(shard int) {
	for _, waiting := range d.confirmations.take(shard, d.confirmations.latest()) {
		// A server that is cut off already is not reported again, so the channel has to be.
		if waiting.channel.Society != "" && !d.isLinked(waiting.channel) {
			d.sink.Link(placeOf(waiting.channel), false)
		}
	}
	d.setShard(shard, false)
}

func (d *dispatcher) isLinked(channel chat.Channel) bool {
	g := d.guilds.get(guildOf(channel))
	return g != nil && g.linked
}
