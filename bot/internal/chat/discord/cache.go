package discord

import lru "github.com/hashicorp/golang-lru/v2"

// newCache returns a map that keeps its size most recently used entries. It is
// safe for concurrent use.
func newCache[K comparable, V any](size int) *lru.Cache[K, V] {
	cache, err := lru.New[K, V](size)
	if err != nil {
		panic(err) // the size is a constant, and only one below 1 is refused
	}
	return cache
}
