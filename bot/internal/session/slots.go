package session

import "sync"

// slots bounds some work that is done away from the channels' queues. Each person gets one slot at
// most, so that nobody can keep the others out. It is safe for concurrent use.
type slots struct {
	limit int

	mu     sync.Mutex
	owners map[playerKey]bool
}

// take reports whether a person got a slot and, if not, whether that is because they have one.
func (s *slots) take(owner playerKey) (taken, hasOne bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.owners[owner] || len(s.owners) == s.limit {
		return false, s.owners[owner]
	}
	if s.owners == nil {
		s.owners = map[playerKey]bool{}
	}
	s.owners[owner] = true
	return true, false
}

func (s *slots) release(owner playerKey) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.owners, owner)
}
