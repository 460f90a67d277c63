package yamldoc

import (
	"slices"

	"gopkg.in/yaml.v3"
)

// resolve replaces aliases and merge keys, in place. An anchor comes before its aliases,
// so its value is resolved already when they are reached. An alias keeps its own line.
func resolve(n *yaml.Node) *Error {
	if n.Kind == yaml.AliasNode {
		line := n.Line
		*n = *n.Alias
		n.Line = line
		return nil
	}
	for _, child := range n.Content {
		if fault := resolve(child); fault != nil {
			return fault
		}
	}
	if n.Kind == yaml.MappingNode && slices.ContainsFunc(n.Content, isMergeKey) {
		return merge(n)
	}
	return nil
}

func isMergeKey(n *yaml.Node) bool { return n.Tag == "!!merge" }

// merge replaces a mapping's "<<" by the keys of the mappings that it names.
// The mapping's own keys win, and then those of the first that is named.
func merge(mapping *yaml.Node) *Error {
	var content, sources []*yaml.Node
	taken := map[string]bool{}
	for pair := range slices.Chunk(mapping.Content, 2) {
		switch key, value := pair[0], pair[1]; {
		case !isMergeKey(key):
			content = append(content, key, value)
			taken[key.Value] = true
		case value.Kind == yaml.SequenceNode:
			sources = append(sources, value.Content...)
		default:
			sources = append(sources, value)
		}
	}
	for _, source := range sources {
		if source.Kind != yaml.MappingNode {
			return &Error{Line: source.Line, Cause: `"<<" takes a section of "key: value" lines, as in <<: *defaults`}
		}
		for pair := range slices.Chunk(source.Content, 2) {
			if !taken[pair[0].Value] {
				content = append(content, pair...)
			}
		}
		// Marked afterwards, so that a key which one source has twice is still reported.
		for pair := range slices.Chunk(source.Content, 2) {
			taken[pair[0].Value] = true
		}
	}
	mapping.Content = content
	return nil
}
