package irc

import "slices"

// rotation is a queue for each target, served in turn.
type rotation struct {
	queues map[string][]line
	// turns lists the targets that have lines, starting with the next to be served.
	turns []string
	size  int
}

func (r *rotation) push(target string, l line) {
	if r.queues == nil {
		r.queues = make(map[string][]line)
	}
	if len(r.queues[target]) == 0 {
		r.turns = append(r.turns, target)
	}
	r.queues[target] = append(r.queues[target], l)
	r.size++
}

func (r *rotation) pushFront(target string, l line) {
	r.push(target, l)
	queue := r.queues[target]
	copy(queue[1:], queue)
	queue[0] = l
	copy(r.turns[1:], r.turns[:slices.Index(r.turns, target)])
	r.turns[0] = target
}

func (r *rotation) pop() line {
	target := r.turns[0]
	r.turns = r.turns[1:]
	l := r.dropOldest(target)
	if len(r.queues[target]) == 0 {
		delete(r.queues, target)
	} else {
		r.turns = append(r.turns, target)
	}
	return l
}

func (r *rotation) dropOldest(target string) line {
	queue := r.queues[target]
	r.queues[target] = queue[1:]
	r.size--
	return queue[0]
}

func (r *rotation) dropAll(target string) {
	r.size -= len(r.queues[target])
	delete(r.queues, target)
	r.turns = slices.DeleteFunc(r.turns, func(turn string) bool { return turn == target })
}
