package yamlfile

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"duelbot/internal/yamldoc"
)

// Plain returns a text file as UTF-8 with "\n" line ends, plain spaces and no byte order mark.
// It reads UTF-16, and takes what is not UTF-8 for Shift JIS or Windows-1252. The
// result may share memory with data.
func Plain(data []byte) []byte {
	// The decoders replace what they cannot read, and so never fail.
	if order, wide := byteOrder(data); wide {
		data, _ = unicode.UTF16(order, unicode.UseBOM).NewDecoder().Bytes(data)
	} else if data = bytes.TrimPrefix(data, []byte("\ufeff")); !utf8.Valid(data) {
		data = legacy(data)
	}
	for _, change := range [][2]string{{"\r\n", "\n"}, {"\r", "\n"}, {"\u00a0", " "}} {
		if bytes.Contains(data, []byte(change[0])) {
			data = bytes.ReplaceAll(data, []byte(change[0]), []byte(change[1]))
		}
	}
	return yamldoc.Unfenced(data)
}

// legacy tells Shift JIS by its kana, whose bytes hardly occur in Western text.
func legacy(data []byte) []byte {
	text, _ := japanese.ShiftJIS.NewDecoder().Bytes(data)
	if bytes.ContainsRune(text, utf8.RuneError) || !bytes.ContainsFunc(text, func(r rune) bool { return r >= 'ぁ' && r <= 'ヶ' }) {
		text, _ = charmap.Windows1252.NewDecoder().Bytes(data)
	}
	return text
}

func byteOrder(data []byte) (order unicode.Endianness, wide bool) {
	if len(data) < 2 {
		return order, false
	}
	if a, b := data[0], data[1]; a == 0xFE && b == 0xFF || a == 0 && b != 0 {
		return unicode.BigEndian, true
	}
	return unicode.LittleEndian, data[0] == 0xFF && data[1] == 0xFE || data[0] != 0 && data[1] == 0
}
