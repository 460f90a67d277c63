package yamldoc

import (
	"bytes"
	"fmt"
)

// Error is a fault in an operator's file.
type Error struct {
	File string
	// Line is 0 for a fault of the whole file.
	Line  int
	Cause string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return e.File + ": " + e.Cause
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause)
}

// LineAt returns the number of the line that holds a byte of text.
func LineAt(text []byte, offset int) int {
	return 1 + bytes.Count(text[:max(0, min(offset, len(text)))], []byte("\n"))
}
