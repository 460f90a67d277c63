package discord

import "sync"

// recent is a map that keeps at least its last size writes and at most twice
// as many. It is safe for concurrent use.
type recent[K comparable, V any] struct {
	size int

	mu           sync.Mutex
	newer, older map[K]V
}

func newRecent[K comparable, V any](size int) *recent[K, V] {
	return &recent[K, V]{size: size, newer: map[K]V{}}
}

func (r *recent[K, V]) get(key K) (V, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	value, ok := r.newer[key]
	if !ok {
		value, ok = r.older[key]
	}
	return value, ok
}

func (r *recent[K, V]) put(key K, value V) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.newer[key] = value
	if len(r.newer) >= r.size {
		r.newer, r.older = map[K]V{}, r.newer
	}
}

func (r *recent[K, V]) forget(key K) {
	r.mu.Lock()
	defer r.mu.Unlock()
	delete(r.newer, key)
	delete(r.older, key)
}
