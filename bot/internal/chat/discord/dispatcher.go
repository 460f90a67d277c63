package discord

import (
	"cmp"
	"context"
	"encoding/json"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// shardDropped is the one event that comes from a shard and not from Discord.
const shardDropped = "shard dropped"

// event is a dispatch of the gateway, not yet decoded.
type event struct {
	shard int
	at    time.Time
	name  string
	data  json.RawMessage
}

// dispatcher turns events into calls of the sink, in order, on one goroutine.
type dispatcher struct {
	*Adapter
	events chan event

	self    userData
	shardUp []bool
	// seen holds the ids of messages and interactions, which a resume may repeat.
	seen *recent[string, struct{}]
	// failedLookups holds when each unknown channel was last asked about.
	failedLookups *recent[string, time.Time]

	tasks      sync.WaitGroup
	registered atomic.Bool
	// completing has one slot for each autocompletion under way.
	completing chan struct{}
}

func newDispatcher(a *Adapter, shards int) *dispatcher {
	return &dispatcher{
		Adapter:       a,
		events:        make(chan event, 1024),
		shardUp:       make([]bool, shards),
		seen:          newRecent[string, struct{}](8192),
		failedLookups: newRecent[string, time.Time](1024),
		completing:    make(chan struct{}, 64),
	}
}

func (d *dispatcher) run(ctx context.Context) {
	defer d.tasks.Wait()
	for {
		select {
		case e := <-d.events:
			d.handle(ctx, e)
		case <-ctx.Done():
			return
		}
	}
}

// survive, when deferred, keeps one bad event from ending every duel.
func (d *dispatcher) survive(name string) {
	if problem := recover(); problem != nil {
		d.log.Error("panic while handling an event", "event", name, "panic", problem, "stack", string(debug.Stack()))
	}
}

func (d *dispatcher) handle(ctx context.Context, e event) {
	defer d.survive(e.name)
	switch e.name {
	case shardDropped:
		d.setShard(e.shard, false)
	case "RESUMED":
		d.log.Info("gateway session resumed", "shard", e.shard)
		d.setShard(e.shard, true)
	case "READY":
		d.onReady(ctx, e.shard, decode[readyData](d, e))
	case "MESSAGE_CREATE":
		d.onMessage(ctx, e, decode[messageData](d, e))
	case "INTERACTION_CREATE":
		d.onInteraction(ctx, e, decode[interactionData](d, e))
	case "GUILD_CREATE":
		d.onGuildCreate(e.shard, decode[guildData](d, e))
	case "GUILD_UPDATE":
		data := decode[guildData](d, e)
		d.guilds.ensure(data.ID, e.shard).update(data)
	case "GUILD_DELETE":
		d.onGuildDelete(e.shard, decode[guildData](d, e))
	case "GUILD_ROLE_CREATE", "GUILD_ROLE_UPDATE":
		data := decode[roleEventData](d, e)
		d.guilds.ensure(data.GuildID, e.shard).setRole(data.Role)
	case "GUILD_ROLE_DELETE":
		data := decode[roleEventData](d, e)
		d.guilds.ensure(data.GuildID, e.shard).removeRole(data.RoleID)
	case "GUILD_MEMBER_UPDATE":
		if data := decode[memberData](d, e); data.User.ID == d.self.ID {
			d.guilds.ensure(data.GuildID, e.shard).setBot(data)
		}
	case "CHANNEL_CREATE", "CHANNEL_UPDATE", "THREAD_CREATE", "THREAD_UPDATE":
		d.onChannel(e.shard, decode[channelData](d, e))
	case "CHANNEL_DELETE", "THREAD_DELETE":
		d.onChannelDelete(decode[channelData](d, e))
	case "THREAD_LIST_SYNC":
		data := decode[threadListData](d, e)
		for _, thread := range data.Threads {
			d.guilds.ensure(data.GuildID, e.shard).setChannel(thread)
		}
	}
}

// decode returns as much of an event as could be read: one odd field is no
// reason to lose a move.
func decode[T any](d *dispatcher, e event) T {
	var data T
	if err := json.Unmarshal(e.data, &data); err != nil {
		d.log.Warn("cannot read all of an event", "event", e.name, "error", err)
	}
	return data
}

// repeated reports whether the message or interaction has come before.
func (d *dispatcher) repeated(id string) bool {
	_, seen := d.seen.get(id)
	d.seen.put(id, struct{}{})
	return seen && id != ""
}

// activeGuild returns a server that has just been heard from, and so is reachable.
func (d *dispatcher) activeGuild(id string, shard int) *guild {
	g := d.guilds.ensure(id, shard)
	g.unavailable = false
	d.link(g, true)
	return g
}

func (d *dispatcher) link(g *guild, up bool) {
	if g.linked != up {
		g.linked = up
		d.sink.Link(g.place(""), up)
	}
}

func (d *dispatcher) setShard(shard int, up bool) {
	d.shardUp[shard] = up
	d.connected.Store(!slices.Contains(d.shardUp, false))
	for _, g := range d.guilds.onShard(shard) {
		d.link(g, up && !g.unavailable)
	}
}

func (d *dispatcher) onReady(ctx context.Context, shard int, ready readyData) {
	d.self = ready.User
	// A new session describes every server again.
	for _, g := range d.guilds.onShard(shard) {
		d.guilds.remove(g.id)
	}
	for _, data := range ready.Guilds {
		g := d.guilds.ensure(data.ID, shard)
		g.update(data)
		g.unavailable = data.Unavailable
	}
	d.setShard(shard, true)

	application := cmp.Or(ready.Application.ID, ready.User.ID)
	d.log.Info("connected to Discord", "shard", shard, "user", ready.User.Username, "servers", len(ready.Guilds), "invite", InviteURL(application))
	if len(d.menu.commands) == 0 || d.registered.Swap(true) {
		return
	}
	d.tasks.Go(func() {
		if err := d.rest.do(ctx, d.menu.registration(application)); err != nil && ctx.Err() == nil {
			d.registered.Store(false)
			d.log.Warn("cannot register the slash commands; trying again at the next login", "error", err)
		}
	})
}

func (d *dispatcher) onGuildCreate(shard int, data guildData) {
	g := d.guilds.ensure(data.ID, shard)
	g.unavailable = data.Unavailable
	g.update(data)
	for _, member := range data.Members {
		if member.User.ID == d.self.ID {
			g.setBot(member)
		}
	}
	d.link(g, !g.unavailable)
}

func (d *dispatcher) onGuildDelete(shard int, data guildData) {
	g := d.guilds.ensure(data.ID, shard)
	g.unavailable = true
	d.link(g, false)
	if removed := !data.Unavailable; removed {
		d.guilds.remove(g.id)
		d.people.forget(g.id)
	}
}

func (d *dispatcher) onChannel(shard int, channel channelData) {
	switch {
	case channel.GuildID == "" || channel.ID == "":
	case channel.Thread.Archived:
		// Threads pile up for ever, and Discord describes one again when it wakes.
		d.guilds.ensure(channel.GuildID, shard).removeChannel(channel.ID)
	default:
		d.guilds.ensure(channel.GuildID, shard).setChannel(channel)
	}
}

func (d *dispatcher) onChannelDelete(deleted channelData) {
	g := d.guilds.get(deleted.GuildID)
	if g == nil || deleted.ID == "" {
		return
	}
	for _, id := range g.removeChannel(deleted.ID) {
		d.sink.Link(g.place(id), false)
	}
}
