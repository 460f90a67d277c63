package chatlog

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
)

const (
	bufferSize = 64 << 10
	headSize   = 4 << 10
	// Talk compresses far less than maxRatio to 1, so a bomb gives itself away
	// long before the size limit. Under ratioGrace bytes, no ratio does harm.
	maxRatio   = 200
	ratioGrace = 8 << 20
)

// unpack returns the bytes of the log, inflated if they are gzip.
func unpack(source io.Reader, limit int64) (*bufio.Reader, error) {
	packed := &meter{source: source, limit: limit}
	buffered := bufio.NewReaderSize(packed, bufferSize)
	if !bytes.HasPrefix(firstBytes(buffered), []byte("\x1f\x8b")) {
		return buffered, nil
	}
	archive, err := gzip.NewReader(buffered)
	inflated := &inflater{archive: archive, packed: packed}
	if err != nil {
		return nil, inflated.explain(err)
	}
	return bufio.NewReaderSize(&meter{source: inflated, limit: limit}, bufferSize), nil
}

// firstBytes returns the start of a source without consuming it.
func firstBytes(source *bufio.Reader) []byte {
	start, _ := source.Peek(headSize) // a meter repeats its error when read again
	return start
}

// meter counts bytes and fails beyond a limit. Its first error is final.
type meter struct {
	source       io.Reader
	count, limit int64
	err          error
}

func (m *meter) Read(buffer []byte) (int, error) {
	if m.err != nil {
		return 0, m.err
	}
	size, err := m.source.Read(buffer)
	if m.count += int64(size); m.count > m.limit {
		size -= int(m.count - m.limit)
		err = fmt.Errorf("the log is over the size limit of %s: cut out the part with the duel", sizeText(m.limit))
	}
	m.err = err
	return size, err
}

// inflater reads gzip, and stops at what can only be a bomb.
type inflater struct {
	archive *gzip.Reader
	packed  *meter
	count   int64
}

func (i *inflater) Read(buffer []byte) (int, error) {
	size, err := i.archive.Read(buffer)
	if i.count += int64(size); i.count > ratioGrace && i.count/maxRatio > i.packed.count {
		return 0, fmt.Errorf("the gzip file unpacks to over %d times its size, the limit for a chat log: "+
			"if it is one, unpack it first", maxRatio)
	}
	return size, i.explain(err)
}

func (i *inflater) explain(err error) error {
	switch {
	case err == nil, errors.Is(err, i.packed.err), errors.Is(err, io.EOF):
		return err
	case errors.Is(err, io.ErrUnexpectedEOF):
		return fmt.Errorf("the gzip file is cut short (%w): copy or download it again", err)
	default:
		return fmt.Errorf("the gzip file is damaged (%w): copy or download it again", err)
	}
}
