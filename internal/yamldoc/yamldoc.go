// Package yamldoc parses the YAML files that an operator writes: the config and the
// card sets. It holds their limits, and every fault names its file, line and cause.
package yamldoc

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode"

	"gopkg.in/yaml.v3"

	"duelbot/internal/textfile"
)

// MaxSize is the most bytes that a file may have.
const MaxSize = 2 << 20

// Parser reads one kind of file.
type Parser struct {
	// Hints explain the syntax errors that are common in this kind of file.
	Hints []Hint
}

// Parse returns the one document of a file's decoded text, or nil if it has none. Aliases and merge keys
// are replaced by what they stand for, and the tree is small enough to walk in full.
// The error is an [*Error].
func (p Parser) Parse(name string, data []byte) (*yaml.Node, error) {
	root, fault := p.parse(data)
	if fault != nil {
		fault.File = name
		return nil, fault
	}
	return root, nil
}

func (p Parser) parse(data []byte) (*yaml.Node, *Error) {
	if len(data) > MaxSize {
		return nil, &Error{Cause: fmt.Sprintf("a YAML file may have %d MiB at most", MaxSize>>20)}
	}
	text := textfile.Unpasted(data)
	if at := bytes.IndexFunc(text, unprintable); at >= 0 {
		return nil, &Error{Line: LineAt(text, at), Cause: "this line has a control character; save the file as plain text"}
	}
	documents, fault := p.decodeWithTabs(text)
	switch {
	case fault != nil || len(documents) == 0:
		return nil, fault
	case len(documents) > 1:
		return nil, &Error{Line: documents[1].Line, Cause: `a second YAML document starts here; remove the "---", or make it a file of its own`}
	}
	root := documents[0].Content[0]
	if fault := checkLimits(root); fault != nil {
		return nil, fault
	}
	return root, resolve(root)
}

func unprintable(r rune) bool {
	return unicode.IsControl(r) && r != '\n' && r != '\t' || r == 0xFFFE || r == 0xFFFF
}

// decode returns the documents that have any content. It stops at two, which is one too many.
func decode(text []byte) ([]*yaml.Node, error) {
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	var documents []*yaml.Node
	for len(documents) < 2 {
		document := new(yaml.Node)
		if err := decoder.Decode(document); errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return nil, err
		}
		if !IsNull(document.Content[0]) {
			documents = append(documents, document)
		}
	}
	return documents, nil
}

// IsNull reports whether a value was left empty, or written as null.
func IsNull(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null" }
