package chatlog

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
)

const (
	adviceUnpack = "unpack it and give the log inside"
	adviceExport = "export the chat again"
	adviceSave   = "save the chat as plain text"
)

var signatures = []struct {
	offset              int
	magic, kind, advice string
}{
	{30, "[Content_Types].xml", "an office document (DOCX or XLSX)", adviceSave},
	{30, "_rels/", "an office document (DOCX or XLSX)", adviceSave},
	{30, "word/", "an office document (DOCX)", adviceSave},
	{30, "mimetypeapplication/", "an office document (OpenDocument)", adviceSave},
	{0, "\xd0\xcf\x11\xe0", "an office document (DOC or XLS)", adviceSave},
	{0, `{\rtf`, "an RTF document", adviceSave},
	{0, "%PDF-", "a PDF document", adviceSave},
	{0, "\x89PNG", "a PNG image", adviceSave},
	{0, "\xff\xd8\xff", "a JPEG image", adviceSave},
	{0, "GIF87a", "a GIF image", adviceSave},
	{0, "GIF89a", "a GIF image", adviceSave},
	{8, "WEBPVP8", "a WebP image", adviceSave},
	{0, "SQLite format 3\x00", "an SQLite database", adviceSave},
	{0, "PK\x03\x04", "a zip archive", adviceUnpack},
	{0, "PK\x05\x06", "a zip archive", adviceUnpack},
	{0, "Rar!\x1a", "a RAR archive", adviceUnpack},
	{0, "7z\xbc\xaf", "a 7z archive", adviceUnpack},
	{0, "\xfd7zXZ", "an xz archive", adviceUnpack},
	{0, "\x28\xb5\x2f\xfd", "a zstd archive", adviceUnpack},
	{4, "1AY&SY", "a bzip2 archive", adviceUnpack},
	{0, "\x1f\x8b", "gzip inside gzip", adviceUnpack},
	{257, "ustar\x00", "a tar archive", adviceUnpack},
	{257, "ustar  \x00", "a tar archive", adviceUnpack},
}

// refuseKnownBinary looks at the bytes as stored, before they can pass for UTF-16.
func refuseKnownBinary(start []byte) error {
	for _, known := range signatures {
		if len(start) > known.offset && bytes.HasPrefix(start[known.offset:], []byte(known.magic)) {
			return fmt.Errorf("the file is %s, not a text log: %s", known.kind, known.advice)
		}
	}
	return nil
}

// isWide tells UTF-16 that was not decoded from binary data, only to refuse it with the right remedy.
// Its zero bytes are many, and nearly all on the same side of each pair.
func isWide(start []byte) bool {
	var zeros [2]int
	for at, char := range start {
		if char == 0 {
			zeros[at%2]++
		}
	}
	most, fewest := max(zeros[0], zeros[1]), min(zeros[0], zeros[1])
	return most > 1+len(start)/32 && fewest*8 < most
}

// refuseNonText looks at the decoded start of the file.
func refuseNonText(start []byte) error {
	opening := strings.ToLower(string(bytes.TrimSpace(start)))
	for _, tag := range []string{"<!doctype html", "<html", "<?xml"} {
		if strings.HasPrefix(opening, tag) {
			return errors.New("the file is an HTML or XML page, not a text log: export the chat as TXT, CSV or JSON")
		}
	}
	const usedInLogs = "\t\n\f\r\x01\x02\x03\x04\x08\x0f\x11\x16\x1b\x1d\x1e\x1f"
	strays := 0
	for _, char := range start {
		if char < ' ' && strings.IndexByte(usedInLogs, char) < 0 {
			strays++
		}
	}
	// Random bytes have about 6 strays in 100; a log has the odd bell.
	if strays > 2+len(start)/50 {
		return errors.New("the file is binary data, not a text log: " + adviceSave)
	}
	return nil
}
