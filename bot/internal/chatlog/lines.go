package chatlog

import (
	"errors"
	"fmt"
	"io"

	"duelbot/bot/internal/textfile"
)

// numberedLines reads the lines of a file and counts them.
type numberedLines struct {
	source *textfile.Reader
	limit  int
	// number is that of the last line read.
	number int
}

func (n *numberedLines) next() (string, error) {
	line, err := n.source.ReadLine()
	switch {
	case err == nil:
		n.number++
		return line, nil
	case errors.Is(err, io.EOF):
		return "", io.EOF
	case errors.Is(err, textfile.ErrLineTooLong):
		return "", fmt.Errorf("line %d: %w: the limit is %s; shorten or delete it", n.number+1, err, sizeText(int64(n.limit)))
	default:
		return "", fmt.Errorf("line %d: %w", n.number+1, err)
	}
}
