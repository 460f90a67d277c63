package chatlog_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"duelbot/bot/internal/chatlog"
)

func TestRefusalsNameTheCause(t *testing.T) {
	const header = "Author,Content,Date\n"
	long := strings.Repeat("x", 70_000)
	packed := gzipped(t, load(t, "duel.irssi.log"))
	for _, test := range []struct{ log, want string }{
		{"PK\x03\x04" + strings.Repeat("\x00", 26) + "duel.log", "a zip archive"},
		{"PK\x03\x04" + strings.Repeat("\x00", 26) + "[Content_Types].xml", "DOCX"},
		{"%PDF-1.7\n", "PDF"},
		{"\x89PNG\r\n\x1a\n", "PNG"},
		{"\xff\xd8\xff\xe0", "JPEG"},
		{"\x7fELF\x02\x01\x01\x00\x00\x00\x00\x00", "binary data"},
		{gzipped(t, packed), "gzip inside gzip"},
		{"\ufeff\n<!DOCTYPE html>\n<html>", "HTML"},
		{packed[:5], "gzip file is cut short"},
		{packed[:len(packed)/2], "gzip file is cut short"},
		{packed[:len(packed)-8] + "12345678", "gzip file is damaged"},
		{"Lira> oi\n\n" + long, "line 3: line too long: the limit is 64 KiB"},
		{header + "lira,\"um\ndois", "line 2: the CSV export is cut short"},
		{header + "lira,um", "line 2: the CSV export is cut short"},
		{header + "lira,\"um\"dois,\n", "line 2: the CSV export is damaged"},
		{header + "lira,\"" + strings.Repeat("\n", 70_000), "line 2: a message of the CSV export is over the limit of 64 KiB"},
		{header + long, "line 2: line too long"},
		{`{"a":1}`, "no list of messages"},
		{`[{"content":"oi"}]`, "no list of messages"},
		{`{"messages":[{"text":"oi"}]}`, "with a speaker and a text"},
		{"{\"messages\":[\n{\"content\" \"oi\"}]}", "line 2: the JSON export is damaged"},
		{`{"messages":[{"content":"\q"}]}`, "JSON export is damaged"},
		{`{"messages":[{"from":"Lira","content":"` + long + `"}]}`, "over the limit of 64 KiB"},
		{`{"messages":[{"content":"` + strings.Repeat(long, 200), "over the limit of 8 MiB"},
		{strings.Repeat(`{"messages":[`, 100), "nested over 16 deep"},
		{"[" + strings.Repeat(`{"from":"Lira","text":"oi"},`+"\n", 3) + "{\n\n?}]", "line 6: the JSON export is damaged"},
	} {
		_, _, err := read(strings.NewReader(test.log), chatlog.DefaultLimits())
		if err == nil || !strings.Contains(err.Error(), test.want) || errors.Is(err, io.EOF) {
			t.Errorf("%.40q: got %v, want %q", test.log, err, test.want)
		}
	}
}

func TestJSONCutAnywhereIsRefused(t *testing.T) {
	text := strings.TrimSpace(load(t, "duel.export.json"))
	for size := 1; size < len(text); size += 7 {
		_, _, err := read(strings.NewReader(text[:size]), chatlog.DefaultLimits())
		if err == nil || !strings.Contains(err.Error(), "JSON export is cut short") {
			t.Fatalf("after %d bytes: %v", size, err)
		}
	}
}

func TestTheLineLimitAppliesToEachMessageOfMinifiedJSON(t *testing.T) {
	const message = `{"content":"oi","author":{"name":"lira"}}`
	log := `{"icon":"` + strings.Repeat("x", 200_000) + `","messages":[` + strings.Repeat(message+",", 4999) + message + "]}"
	lines, _, err := read(strings.NewReader(log), chatlog.Limits{LineBytes: 100})
	if err != nil || len(lines) != 5000 || lines[4999].Number != 1 {
		t.Errorf("%d lines: %v", len(lines), err)
	}
}

func TestTheSizeLimitIsExact(t *testing.T) {
	for _, name := range []string{"duel.irssi.log", "duel.export.csv", "duel.export.json"} {
		text := load(t, name)
		for _, saved := range []string{text, gzipped(t, text)} {
			if _, _, err := read(strings.NewReader(saved), chatlog.Limits{UnpackedBytes: int64(len(text))}); err != nil {
				t.Errorf("%s at the limit: %v", name, err)
			}
			_, _, err := read(strings.NewReader(saved), chatlog.Limits{UnpackedBytes: int64(len(text)) - 1})
			if err == nil || !strings.Contains(err.Error(), "over the size limit") {
				t.Errorf("%s over the limit: %v", name, err)
			}
		}
	}
}

func TestAGzipBombIsRefusedNearItsStart(t *testing.T) {
	const mebibytes = 4096
	bomb := strings.NewReader(strings.Repeat(gzipped(t, strings.Repeat("\n", 1<<20)), mebibytes))
	_, _, err := read(bomb, chatlog.DefaultLimits())
	if err == nil || !strings.Contains(err.Error(), "times its size") {
		t.Errorf("got %v", err)
	}
	if used := bomb.Size() - int64(bomb.Len()); used > bomb.Size()/20 {
		t.Errorf("read %d of %d bytes", used, bomb.Size())
	}
}

func TestAReadErrorComesAfterTheLinesBeforeIt(t *testing.T) {
	broken := errors.New("disk failed")
	for _, start := range []string{
		"Lira> oi\n",
		"Author,Content\nLira,oi\n",
		`{"messages":[{"content":"oi","author":{"name":"Lira"}},`,
	} {
		lines, _, err := read(io.MultiReader(strings.NewReader(start), iotest.ErrReader(broken)), chatlog.DefaultLimits())
		if len(lines) != 1 || !errors.Is(err, broken) {
			t.Errorf("%q: %v, %v", start, lines, err)
		}
	}
}
