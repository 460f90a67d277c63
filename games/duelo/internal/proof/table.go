package proof

import "math/bits"

// fact is a proved result, with all the lives and depths that the same proof covers.
// More life never harms a mage, so a fact holds whenever the side that gets its way
// has at least need, and the other at most limit.
type fact struct {
	need, limit int8
	// turns is within how many the attacker wins, or else for how many they do not.
	turns uint8
	// move is the command that gets the mage on turn their way, or none if none does.
	move Command
}

const (
	anyLife = 127
	forever = 255
)

func clamped(life int) int8 { return int8(max(-anyLife, min(life, anyLife))) }

// covers reports whether a fact answers a question, for the mage on turn.
func (f fact) covers(life Life, turns int, attacking bool) bool {
	succeeds := f.move != none
	if !succeeds {
		life = life.swapped()
	}
	if life.Me < int(f.need) || life.Foe > int(f.limit) {
		return false
	} else if succeeds == attacking {
		return int(f.turns) <= turns
	}
	return int(f.turns) >= turns
}

// subsumes reports whether a fact leaves another with nothing to add.
func (f fact) subsumes(g fact, attacking bool) bool {
	succeeds := f.move != none
	if succeeds != (g.move != none) || f.need > g.need || f.limit < g.limit {
		return false
	} else if succeeds == attacking {
		return f.turns <= g.turns
	}
	return f.turns >= g.turns
}

const factsPerEntry = 13

// entry fills one cache line. Its facts are oldest first.
type entry struct {
	key   uint64
	facts [factsPerEntry]fact
	count uint8
	// effort is the logarithm of the most nodes that one of its facts took.
	effort uint8
}

const (
	entryBytes = 64
	bucketSize = 4
)

// table is a transposition table of a fixed size. Keys are whole, so it may forget and never errs.
type table []entry

func newTable(bytes int) table { return make(table, max(bytes/entryBytes/bucketSize, 1)*bucketSize) }

func (t table) bucket(key uint64) []entry {
	mixed := (key ^ key>>29) * 0x9e3779b97f4a7c15
	i, _ := bits.Mul64((mixed^mixed>>32)*0xd6e8feb86659fd93, uint64(len(t)/bucketSize))
	return t[i*bucketSize:][:bucketSize]
}

func (t table) known(key uint64) []fact {
	bucket := t.bucket(key)
	for i := range bucket {
		if e := &bucket[i]; e.key == key {
			return e.facts[:e.count]
		} else if e.key == 0 {
			break
		}
	}
	return nil
}

// learn keeps a fact, if need be in place of the position that was cheapest to search.
func (t table) learn(key uint64, f fact, attacking bool, nodes int) {
	bucket := t.bucket(key)
	e := &bucket[0]
	for i := range bucket {
		if other := &bucket[i]; other.key == key || other.key == 0 {
			e = other
			break
		} else if other.effort < e.effort {
			e = other
		}
	}
	if e.key != key {
		*e = entry{key: key}
	}
	kept := e.facts[:0]
	for _, old := range e.facts[:e.count] {
		if !f.subsumes(old, attacking) {
			kept = append(kept, old)
		}
	}
	if len(kept) == factsPerEntry {
		kept = append(kept[:0], kept[1:]...)
	}
	e.count, e.effort = uint8(len(append(kept, f))), max(e.effort, uint8(bits.Len(uint(nodes))))
}
