// Package yamlfile reads the values of a card file strictly, so that every fault names
// its file, line and cause. A reader takes what it wants from the [Node] that
// [Parse] gives, and then asks once for [Node.Err].
package yamlfile

import (
	"duelbot/games"
	"duelbot/internal/textfile"
	"duelbot/internal/yamldoc"
)

// MaxSize is the most bytes that a file may have.
const MaxSize = yamldoc.MaxSize

// Text returns the text of an operator's file, of any format, as if it had not been pasted from a page.
func Text(file games.File) ([]byte, error) {
	text, err := file.Text()
	return textfile.Unpasted(text), err
}

// Parse reads the [Text] of a file with one YAML document. Its error is an [*Error].
func Parse(name string, text []byte) (Node, error) {
	root, err := yamldoc.Parser{}.Parse(name, text)
	if err != nil {
		return Node{}, err
	}
	if root == nil {
		return Node{}, &Error{File: name, Line: 1, Cause: "the file is empty"}
	}
	return Node{source: &source{name: name}}.at(root), nil
}
