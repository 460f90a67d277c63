package chatlog

import "fmt"

// Limits bound the memory and the work that a log can ask for. A field that is
// not positive takes its default.
type Limits struct {
	// LineBytes bounds one line, or one message of a CSV or JSON export.
	LineBytes int
	// UnpackedBytes bounds the whole log, after gzip if it is compressed.
	UnpackedBytes int64
}

// DefaultLimits allows 64 KiB a line and 1 GiB in all.
func DefaultLimits() Limits {
	return Limits{LineBytes: 64 << 10, UnpackedBytes: 1 << 30}
}

func (l Limits) orDefaults() Limits {
	if l.LineBytes <= 0 {
		l.LineBytes = DefaultLimits().LineBytes
	}
	if l.UnpackedBytes <= 0 {
		l.UnpackedBytes = DefaultLimits().UnpackedBytes
	}
	return l
}

func sizeText(bytes int64) string {
	for _, unit := range []struct {
		name string
		size int64
	}{{"GiB", 1 << 30}, {"MiB", 1 << 20}, {"KiB", 1 << 10}} {
		if bytes%unit.size == 0 {
			return fmt.Sprintf("%d %s", bytes/unit.size, unit.name)
		}
	}
	return fmt.Sprintf("%d bytes", bytes)
}
