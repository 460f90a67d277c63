package chatlog

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
)

// exportJSON reads DiscordChatExporter's JSON, one message at a time.
type exportJSON struct {
	scanner *jsonScanner
	// first is set at the start of the list of messages.
	first bool
}

// isJSON says whether a file starts as an object, or a list of objects, does.
func isJSON(start []byte) bool {
	const space = " \t\r\n"
	start = bytes.TrimLeft(bytes.TrimPrefix(bytes.TrimLeft(start, space), []byte("[")), space)
	members, found := bytes.CutPrefix(start, []byte("{"))
	members = bytes.TrimLeft(members, space)
	return found && (len(members) == 0 || members[0] == '"' || members[0] == '}')
}

func newExportJSON(source io.Reader, limit int) (*exportJSON, error) {
	x := &exportJSON{scanner: newJSONScanner(source, limit)}
	return x, x.openMessages()
}

func (x *exportJSON) format() format { return formatExportJSON }

func (x *exportJSON) decode(out *output) error {
	s := x.scanner
	if !s.more(']', x.first) {
		return x.closeMessages()
	}
	x.first = false
	message, spoken := x.readMessage()
	if s.err != nil {
		return s.fault()
	}
	if spoken {
		message.emit(0, out)
	}
	return nil
}

// openMessages reads from the start of an export to its first message.
func (x *exportJSON) openMessages() error {
	s := x.scanner
	s.expect('{')
	for first := true; s.more('}', first); first = false {
		if string(s.key()) == "messages" && s.accept('[') {
			x.first = true
			return nil
		}
		s.skipValue()
	}
	s.fail(errForeignJSON("it has no list of messages"))
	return s.fault()
}

// closeMessages reads to the end of an export, and opens the next if one follows.
func (x *exportJSON) closeMessages() error {
	s := x.scanner
	for s.more('}', false) {
		s.key()
		s.skipValue()
	}
	if s.err != nil {
		return s.fault()
	}
	if s.peek(); errors.Is(s.err, io.EOF) {
		return io.EOF
	}
	return x.openMessages()
}

func (x *exportJSON) readMessage() (message exportMessage, spoken bool) {
	s := x.scanner
	s.expect('{')
	spoken, authored := true, false
	for first := true; s.more('}', first); first = false {
		switch string(s.key()) {
		case "type":
			spoken = !isSystemType(s.text())
		case "timestampEdited":
			message.edited = s.text() != ""
		case "content":
			message.content = s.text()
			message.number = s.line
		case "author":
			message.speaker, message.handle = x.readAuthor()
			authored = true
		default:
			s.skipValue()
		}
	}
	if !authored {
		s.fail(errForeignJSON("a message has no author"))
	}
	return message, spoken
}

func (x *exportJSON) readAuthor() (speaker, handle string) {
	s := x.scanner
	s.expect('{')
	for first := true; s.more('}', first); first = false {
		switch string(s.key()) {
		case "name":
			handle = s.text()
		case "nickname":
			speaker = s.text()
		default:
			s.skipValue()
		}
	}
	return cmp.Or(speaker, handle), handle // old exports have no nicknames
}

// isSystemType lists what to leave out, since Discord keeps adding kinds of talk.
func isSystemType(kind string) bool {
	switch kind {
	case "RecipientAdd", "RecipientRemove", "Call", "ChannelNameChange", "ChannelIconChange",
		"ChannelPinnedMessage", "GuildMemberJoin", "ThreadCreated":
		return true
	default:
		return false
	}
}

func errForeignJSON(reason string) error {
	return fmt.Errorf("the JSON is not DiscordChatExporter's (%s): use that program's export, or %s", reason, adviceSave)
}
