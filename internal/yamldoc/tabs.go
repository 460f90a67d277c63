package yamldoc

import (
	"bytes"
	"regexp"
	"slices"
	"sync"

	"gopkg.in/yaml.v3"
)

var tabIndent = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^[ \t]*\t(?:-\t)?|^ *-\t`) })

// decodeWithTabs forgives indenting with tabs, which YAML forbids. Editors differ on how
// wide a tab is, so it tries the usual widths, and refuses a file whose meaning depends on it.
func (p Parser) decodeWithTabs(text []byte) ([]*yaml.Node, *Error) {
	if bytes.IndexByte(text, '\t') < 0 || !tabIndent().Match(text) {
		documents, err := decode(text)
		if err != nil {
			return nil, p.explain(err, text)
		}
		return documents, nil
	}

	var (
		documents []*yaml.Node
		parsed    bool
		firstErr  error
	)
	widths := []int{2, 4, 8}
	for _, width := range widths {
		switch reading, err := decode(expandTabs(text, width)); {
		case err != nil:
			if firstErr == nil {
				firstErr = err
			}
		case !parsed:
			// A file that is too big is not worth reading at the other widths.
			if len(reading) > 0 {
				if fault := checkLimits(reading[0].Content[0]); fault != nil {
					return nil, fault
				}
			}
			documents, parsed = reading, true
		case !slices.EqualFunc(documents, reading, sameShape):
			return nil, &Error{
				Line:  LineAt(text, tabIndent().FindIndex(text)[0]),
				Cause: "from here on, what belongs to what depends on how wide a tab is; indent with spaces",
			}
		}
	}
	if !parsed {
		return nil, p.explain(firstErr, expandTabs(text, widths[0]))
	}
	return documents, nil
}

func sameShape(a, b *yaml.Node) bool {
	return a.Kind == b.Kind && slices.EqualFunc(a.Content, b.Content, sameShape)
}

func expandTabs(text []byte, width int) []byte {
	return tabIndent().ReplaceAllFunc(text, func(indent []byte) []byte {
		var spaces []byte
		for _, b := range indent {
			if b == '\t' {
				spaces = append(spaces, bytes.Repeat([]byte(" "), width-len(spaces)%width)...)
			} else {
				spaces = append(spaces, b)
			}
		}
		return spaces
	})
}
