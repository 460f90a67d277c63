package terminal

import (
	"slices"
	"strings"
	"sync"

	"duelbot/bot/internal/chat"
)

// people remembers who has spoken in a script, by the first word of their id. Its zero
// value is ready, and it is safe for concurrent use.
type people struct {
	mu          sync.Mutex
	byFirstWord map[string][]chat.User
}

func (p *people) meet(user chat.User) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.byFirstWord == nil {
		p.byFirstWord = map[string][]chat.User{}
	}
	if word, _, _ := strings.Cut(user.ID, " "); !slices.ContainsFunc(p.byFirstWord[word], user.Is) {
		p.byFirstWord[word] = append(p.byFirstWord[word], user)
	}
}

func (p *people) find(word string) []chat.User {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.byFirstWord[userNamed(word).ID])
}
