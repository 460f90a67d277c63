// Package yamlfile reads the values of a card file strictly, so that every fault names
// its file, line and cause. A reader takes what it wants from the [Node] that
// [Parse] gives, and then asks once for [Node.Err].
package yamlfile

import (
	"duelbot/games"
	"duelbot/internal/yamldoc"
)

// MaxSize is the most bytes that a file may have.
const MaxSize = yamldoc.MaxSize

// Parse reads a file of one YAML document. Its error is an [*Error].
func Parse(file games.File) (Node, error) {
	root, err := yamldoc.Parser{ToText: Plain}.Parse(file.Name, file.Data)
	if err != nil {
		return Node{}, err
	}
	if root == nil {
		return Node{}, &Error{File: file.Name, Line: 1, Cause: "the file is empty"}
	}
	return Node{source: &source{name: file.Name}}.at(root), nil
}
