package yamldoc

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
)

// Hint is the fix for a slip that YAML's own messages explain badly.
type Hint struct {
	// Pattern matches a line with the slip. It is compiled only for a file that does not parse.
	Pattern string
	Fix     string
}

// explain turns the YAML library's error into a line, a cause and a fix.
func (p Parser) explain(err error, text []byte) *Error {
	parts := regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)$`).FindStringSubmatch(err.Error())
	reported, _ := strconv.Atoi(parts[1]) // the library leaves out line 1
	problem := parts[2]
	if strings.HasPrefix(problem, "exceeded max depth") {
		return &Error{Line: max(reported, 1), Cause: tooDeep}
	}

	lines := slices.Collect(bytes.Lines(text))
	line := faultyLine(lines, reported, err)
	fix := "check the indentation, colons and quotes here and on the line before"
	switch {
	case problem == "mapping values are not allowed in this context":
		fix = `check the indentation, and put quotes around a text that has ": " in it`
	case strings.HasPrefix(problem, "unknown anchor"):
		fix = "put quotes around a text that starts with *"
	}
	for _, hint := range p.Hints {
		if i := slices.IndexFunc(lines[:min(line+1, len(lines))], regexp.MustCompile(hint.Pattern).Match); i >= 0 {
			line, fix = i+1, hint.Fix
			break
		}
	}
	return &Error{Line: line, Cause: fmt.Sprintf("not valid YAML (%s); %s", problem, fix)}
}

// faultyLine finds the line of a syntax error. The library often reports where the enclosing
// block starts, so this looks from there for the shortest start of the file with the same error.
func faultyLine(lines [][]byte, reported int, err error) int {
	first := max(1, min(reported, len(lines)))
	return first + sort.Search(len(lines)-first, func(extra int) bool {
		_, cutErr := decode(bytes.Join(lines[:first+extra], nil))
		return cutErr != nil && cutErr.Error() == err.Error()
	})
}
