package yamldoc

import (
	"fmt"

	"gopkg.in/yaml.v3"
)

// Both limits apply to the file as it would be with every alias written out.
const (
	maxDepth  = 32
	maxValues = 500_000
)

// bytesPerValue is how much repeated text counts as one more value, since a long
// text costs as much to read again as many short ones.
const bytesPerValue = 16

var tooDeep = fmt.Sprintf("this is nested more than %d deep", maxDepth)

// size is what a value and everything in it amount to.
type size struct {
	values, bytes int
	// depth is 0 for a value with nothing in it.
	depth int
}

// counter visits each node once, however many aliases lead to it.
type counter struct {
	values int
	// anchors has the anchored values that have been counted to their end.
	anchors map[*yaml.Node]size
}

// checkLimits refuses a tree that aliases or nesting make too big to walk.
func checkLimits(root *yaml.Node) *Error {
	c := counter{anchors: map[*yaml.Node]size{}}
	_, fault := c.count(root, 0)
	return fault
}

func (c *counter) count(n *yaml.Node, depth int) (size, *Error) {
	total := size{values: 1, bytes: len(n.Value)}
	if n.Kind == yaml.AliasNode {
		var counted bool
		if total, counted = c.anchors[n.Alias]; !counted {
			return total, &Error{Line: n.Line, Cause: fmt.Sprintf("*%s is inside the value that it repeats, so it would be nested more than %d deep", n.Value, maxDepth)}
		}
		c.values += total.bytes / bytesPerValue
	}
	c.values += total.values
	switch {
	case c.values > maxValues:
		return total, &Error{Line: n.Line, Cause: fmt.Sprintf("by this line the file has more than %d values, with its aliases written out", maxValues)}
	case depth+total.depth > maxDepth:
		return total, &Error{Line: n.Line, Cause: tooDeep}
	}

	for _, child := range n.Content {
		inner, fault := c.count(child, depth+1)
		if fault != nil {
			return total, fault
		}
		total.values += inner.values
		total.bytes += inner.bytes
		total.depth = max(total.depth, inner.depth+1)
	}
	if n.Anchor != "" {
		c.anchors[n] = total
	}
	return total, nil
}
