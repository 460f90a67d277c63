package chatlog

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"duelbot/internal/textfile"
)

// replacement stands for bytes that did not fit the encoding.
const replacement = "\ufffd"

// numberedLines reads the lines of a file and counts them.
type numberedLines struct {
	source   *textfile.LineReader
	encoding textfile.Encoding
	misfit   *textfile.MisfitError
	limit    int
	// number is that of the last line read.
	number int
	// garbled says that its bytes did not fit the encoding.
	garbled bool
}

func (n *numberedLines) next() (string, error) {
	line, err := n.source.ReadLine()
	switch {
	case err == nil:
		n.number++
		n.garbled = !n.encoding.Fits(line)
		if !n.garbled {
			return string(line), nil
		}
		if n.misfit == nil {
			n.misfit = n.encoding.Misfit(n.number, line)
		}
		return strings.ToValidUTF8(strings.ReplaceAll(string(line), "\x00", "\xff"), replacement), nil
	case errors.Is(err, io.EOF):
		return "", io.EOF
	case errors.Is(err, textfile.ErrLineTooLong):
		return "", fmt.Errorf("line %d: %w: the limit is %s; shorten or delete it", n.number+1, err, sizeText(int64(n.limit)))
	default:
		return "", fmt.Errorf("line %d: %w", n.number+1, err)
	}
}
