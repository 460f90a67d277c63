package session

import (
	"slices"
	"testing"
)

func TestThePoolIsBoundedAndItsLanesTakeTurns(t *testing.T) {
	// With no workers, the tasks stay where they can be counted.
	h := &Hub{pool: &pool{owners: map[any]bool{}}}
	for owner := range laneLength[adviceLane] {
		if !h.submit(task{lane: adviceLane, owner: owner}) || h.submit(task{lane: adviceLane, owner: owner}) {
			t.Fatalf("owner %d has to get one task and no more", owner)
		}
	}
	if h.submit(task{lane: adviceLane, owner: "late"}) {
		t.Error("a full lane took a task")
	}
	h.submit(task{lane: moveLane, owner: "a"})
	h.submit(task{lane: moveLane, owner: "b"})
	var served []any
	for range 5 {
		k, _ := h.pool.next()
		served = append(served, k.owner)
	}
	if want := []any{0, "a", 1, "b", 2}; !slices.Equal(served, want) {
		t.Errorf("served %v, want %v", served, want)
	}
}
