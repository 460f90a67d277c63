package chatlog

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"duelbot/internal/textfile"
)

// maxDepth bounds the lists and objects around the messages.
const maxDepth = 16

// jsonLog reads the messages of a JSON export or of JSON Lines, one at a time. It walks
// the file token by token until a list shows that it holds messages, and decodes those whole.
type jsonLog struct {
	decoder *json.Decoder
	feed    *jsonFeed
	// open are the lists and objects that the decoder is in. The first stands for the file.
	open    []container
	records recordReader
	// taken is the message that the last step found, if any.
	taken message
	limit int
	// found counts the messages, and others the items of lists that were none.
	found, others int
	hasList       bool
}

type container struct {
	isObject bool
	// start is the offset of an object.
	start int64
	// ofMessages says that an item of this list was a message.
	ofMessages bool
}

// isJSON says whether a file starts as an object, or a list of objects, does.
func isJSON(start []byte) bool {
	members, found := bytes.CutPrefix(bytes.TrimLeft(start, "[ \t\r\n"), []byte("{"))
	members = bytes.TrimLeft(members, " \t\r\n")
	return found && (len(members) == 0 || members[0] == '"' || members[0] == '}')
}

func newJSONLog(source io.Reader, encoding textfile.Encoding, limit int) *jsonLog {
	feed := &jsonFeed{source: source, encoding: encoding, line: 1}
	return &jsonLog{decoder: json.NewDecoder(feed), feed: feed, open: []container{{}}, limit: limit}
}

func (x *jsonLog) format() format {
	if x.records.isExporters {
		return formatExportJSON
	}
	return formatJSON
}

func (x *jsonLog) misfit() *textfile.MisfitError { return x.feed.misfit }

func (x *jsonLog) next() (message, error) {
	x.taken = message{}
	var err error
	switch inner := x.open[len(x.open)-1]; {
	case inner.ofMessages && x.decoder.More():
		start := x.decoder.InputOffset()
		err = x.decoder.Decode(x.records.blank())
		if _, isOther := errors.AsType[*json.UnmarshalTypeError](err); err == nil || isOther {
			_, err = x.take(start)
			x.feed.release(x.decoder.InputOffset())
		}
	case inner.isObject && x.decoder.More():
		err = x.readMember()
	default:
		err = x.readToken()
	}
	if err != nil {
		return message{}, x.explain(err)
	}
	return x.taken, nil
}

// readMember goes into a member that may hold messages, and skips any other.
func (x *jsonLog) readMember() error {
	token, err := x.decoder.Token()
	if err != nil {
		return err
	}
	if key, _ := token.(string); meaningOf(key).field == fieldList || key == "data" { // which is also Portuguese for a date
		x.hasList = true
		return x.readToken()
	}
	var skipped json.RawMessage
	return x.decoder.Decode(&skipped)
}

func (x *jsonLog) readToken() error {
	token, err := x.decoder.Token()
	if err != nil {
		return err
	}
	switch token {
	case json.Delim('{'), json.Delim('['):
		if len(x.open) > maxDepth {
			return fmt.Errorf("the JSON is nested over %d deep, which no chat export is: %s", maxDepth, adviceSave)
		}
		x.open = append(x.open, container{isObject: token == json.Delim('{'), start: x.decoder.InputOffset() - 1})
		return nil
	case json.Delim('}'), json.Delim(']'):
		closed := x.open[len(x.open)-1]
		x.open = x.open[:len(x.open)-1]
		if closed.isObject && closed.start >= x.feed.start { // nothing inside it was a message, so it may be one
			if err := json.Unmarshal(x.feed.between(closed.start, x.decoder.InputOffset()), x.records.blank()); err != nil {
				return err
			}
			x.open[len(x.open)-1].ofMessages, err = x.take(closed.start)
		}
	}
	if outer := &x.open[len(x.open)-1]; !outer.isObject || outer.ofMessages {
		outer.ofMessages = outer.ofMessages && !outer.isObject
		x.feed.release(x.decoder.InputOffset())
	}
	return err
}

// take passes on the object that was just decoded, if it is a message.
func (x *jsonLog) take(start int64) (isMessage bool, err error) {
	m, text, isMessage := x.records.message()
	if !isMessage {
		if len(x.open) > 1 {
			x.others++
		}
		return false, nil
	}
	x.found++
	raw := x.feed.between(start, x.decoder.InputOffset())
	m.garbled = !x.feed.encoding.Fits(raw)
	x.feed.release(start + int64(max(0, bytes.Index(raw, text))))
	m.number = x.feed.line
	if len(m.content) > x.limit {
		return true, fmt.Errorf("line %d: a message of the JSON export is over the limit of %s: %s", m.number, sizeText(int64(x.limit)), adviceExport)
	}
	x.taken = m
	return true, nil
}

func (x *jsonLog) explain(err error) error {
	fault, isFault := errors.AsType[*json.SyntaxError](err)
	ended := errors.Is(x.feed.err, io.EOF) && (errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF))
	switch {
	case isFault:
		x.feed.release(x.feed.findFault(x.decoder.InputOffset()))
		return fmt.Errorf("line %d: the JSON export is damaged (%w): %s", x.feed.line, fault, adviceExport)
	case !ended:
		return err
	case len(x.open) > 1 || errors.Is(err, io.ErrUnexpectedEOF):
		x.feed.release(x.feed.start + int64(len(x.feed.held)))
		return fmt.Errorf("line %d: the JSON export is cut short: %s", x.feed.line, adviceExport)
	case x.found == 0 && (x.others > 0 || !x.hasList):
		return errors.New(`the JSON has no list of messages with a speaker and a text, such as "author" and "content": ` + adviceSave)
	default:
		return io.EOF
	}
}
