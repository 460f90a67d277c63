package session

import (
	"slices"
	"sync"

	"duelbot/bot/internal/chat"
)

// maxComputerDuels is how many tables on a network one person can share with the computer.
const maxComputerDuels = 3

// census knows who is in a ranked duel and who plays the computer, which one table
// has to know of all the others.
type census struct {
	mu     sync.Mutex
	tables map[*table]company
}

// company is the people at a table that is ranked, or else has a computer.
type company struct {
	people []chat.User
	ranked bool
}

// has goes by the id too, so that a second connection is the same person.
func (c company) has(user chat.User) bool {
	return slices.ContainsFunc(c.people, func(seated chat.User) bool { return seated.Is(user) || seated.ID == user.ID })
}

// count is how many of a network's other tables of one kind a user is at. The caller holds c.mu.
func (c *census) count(here *table, user chat.User, ranked bool) (n int) {
	for t, company := range c.tables {
		if t != here && t.key.network == here.key.network && company.ranked == ranked && company.has(user) {
			n++
		}
	}
	return n
}

// claimComputer counts a user in at a table with a computer, unless they are at too many.
func (c *census) claimComputer(t *table, user chat.User) (claimed bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.count(t, user, false) >= maxComputerDuels {
		return false
	}
	c.tables[t] = company{people: append(c.tables[t].people, user)}
	return true
}

// noteCompany follows the table's seats, and so also frees a claim that came to nothing.
func (t *table) noteCompany() {
	t.census.mu.Lock()
	defer t.census.mu.Unlock()
	if m := t.match; m != nil && (m.Ranked && m.started() || len(m.computers()) > 0) {
		t.census.tables[t] = company{people: m.people(), ranked: m.Ranked}
	} else {
		delete(t.census.tables, t)
	}
}

// inRankedDuel reports whether a user is in one anywhere on the network, and so gets
// nothing from the computer that could be used there.
func (t *table) inRankedDuel(user chat.User) bool {
	if m := t.match; m.started() && m.Ranked && m.Includes(user) {
		return true
	}
	t.census.mu.Lock()
	defer t.census.mu.Unlock()
	return t.census.count(t, user, true) > 0
}

// onHold reports whether the duel is against computers alone, for someone who may
// not move in it until their ranked duel ends.
func (t *table) onHold() bool {
	m := t.match
	if len(m.computers()) == 0 {
		return false
	}
	people := m.peoplePlaying(m.state)
	return len(people) == 1 && t.inRankedDuel(m.Seats[people[0]].User)
}
