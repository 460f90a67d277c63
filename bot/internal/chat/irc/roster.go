package irc

import (
	"slices"
	"time"

	"duelbot/bot/internal/chat"
)

// identity is who the server says someone is.
type identity struct {
	nick string
	// userHost is empty until it is known, and account unless logged in.
	userHost, account string
}

func (who identity) mask(mapping caseMapping) string {
	return mapping.fold(who.nick) + "!" + asciiMapping.fold(who.userHost)
}

// member shares a channel with the bot, which therefore sees them leave or
// change nick.
type member struct {
	identity
	// status holds the member's modes in each of those channels, by id.
	status      map[string]string
	formerMasks []string
	// bot says that the member was seen with the network's bot mode.
	bot bool
}

// isIn reports whether there is such a member, and they are in a channel.
func (m *member) isIn(channelID string) bool {
	if m == nil {
		return false
	}
	_, present := m.status[channelID]
	return present
}

// formerHolder is who last gave up a mask, and when.
type formerHolder struct {
	member *member
	until  time.Time
}

const maxFormerMasks = 8

// roster lists the members of the bot's channels.
type roster struct {
	mapping caseMapping
	byNick  map[string]*member
	former  map[string]formerHolder
}

func newRoster() *roster {
	return &roster{byNick: make(map[string]*member), former: make(map[string]formerHolder)}
}

func (r *roster) reindex(mapping caseMapping) {
	old := r.byNick
	r.mapping, r.byNick = mapping, make(map[string]*member, len(old))
	for _, m := range old {
		r.byNick[mapping.fold(m.nick)] = m
	}
}

// get returns nil for someone out of sight.
func (r *roster) get(nick string) *member { return r.byNick[r.mapping.fold(nick)] }

func (r *roster) join(nick, channelID, status string) *member {
	m := r.get(nick)
	if m == nil {
		m = &member{identity: identity{nick: nick}, status: make(map[string]string)}
		r.byNick[r.mapping.fold(nick)] = m
	}
	m.status[channelID] = status
	return m
}

func (r *roster) part(m *member, channelID string) {
	delete(m.status, channelID)
	if len(m.status) == 0 {
		r.remove(m)
	}
}

func (r *roster) clear(channelID string) {
	for _, m := range r.byNick {
		r.part(m, channelID)
	}
}

func (r *roster) remove(m *member) {
	delete(r.byNick, r.mapping.fold(m.nick))
	for _, mask := range m.formerMasks {
		r.forget(m, mask)
	}
}

func (r *roster) forget(m *member, mask string) {
	if r.former[mask].member == m {
		delete(r.former, mask)
	}
}

// rename remembers the old mask, since replies may still be addressed to it.
func (r *roster) rename(m *member, nick, userHost string) {
	mask := m.mask(r.mapping)
	m.formerMasks = slices.DeleteFunc(m.formerMasks, func(former string) bool { return former == mask })
	if len(m.formerMasks) == maxFormerMasks {
		r.forget(m, m.formerMasks[0])
		m.formerMasks = m.formerMasks[1:]
	}
	m.formerMasks = append(m.formerMasks, mask)
	r.former[mask] = formerHolder{member: m, until: time.Now()}

	delete(r.byNick, r.mapping.fold(m.nick))
	m.nick, m.userHost = nick, userHost
	r.byNick[r.mapping.fold(nick)] = m
}

// find returns the member that user stood for at the time given, or nil.
func (r *roster) find(user chat.User, at time.Time) *member {
	holder := r.get(user.Name)
	if holder != nil && !user.Is(holder.user(r.mapping)) {
		holder = nil
	}
	if user.Proof != chat.Verified {
		if former, ok := r.former[user.Mask]; ok && (holder == nil || !former.until.Before(at)) {
			return former.member
		}
		return holder
	}
	if holder != nil {
		return holder
	}
	for _, m := range r.byNick {
		if m.account != "" && user.Is(m.user(r.mapping)) {
			return m
		}
	}
	return nil
}

// user does not know whether the network has accounts, and so never returns a guest.
func (who identity) user(mapping caseMapping) chat.User {
	user := chat.User{Name: decode(who.nick), Mask: who.mask(mapping)}
	if who.account != "" {
		user.ID, user.Proof = "account:"+mapping.fold(who.account), chat.Verified
	} else {
		user.ID, user.Proof = "nick:"+mapping.fold(who.nick), chat.Unverified
	}
	return user
}
