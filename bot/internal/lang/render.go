package lang

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/nicksnyder/go-i18n/v2/i18n/template"

	"duelbot/bot/internal/chat"
	"duelbot/games"
)

// Voice is how the bot speaks in one channel at one moment.
type Voice struct {
	Language Language
	// Command spells a command word as it is typed here, with its prefix.
	Command func(word string) string
	// Seats is the table that phrases refer to.
	Seats []Speaker
}

// Speaker is who sits in a seat.
type Speaker struct {
	Name, Short string
	User        chat.User
}

// Render words a value. With an error it still returns the best text it can.
func (c *Catalog) Render(value games.Value, voice Voice) (chat.Text, error) {
	r := renderer{localizer: c.localizers[voice.Language], voice: voice}
	r.value(value)
	return r.text, r.err
}

// slot brackets an argument's name in a template's output. Arguments go in
// after the template has run, so a user's text can never act as markup.
const slot = "\x00"

var strictTemplates = &template.TextParser{Option: "missingkey=error"}

type renderer struct {
	localizer *i18n.Localizer
	voice     Voice
	text      chat.Text
	// inCode is true between backticks.
	inCode bool
	err    error
}

func (r *renderer) add(style chat.Style, text string) {
	if r.inCode {
		style = chat.Code
	}
	last := len(r.text) - 1
	switch {
	case text == "":
	case last >= 0 && r.text[last].Style == style && (style == chat.Plain || style == chat.Code):
		r.text[last].Text += text
	default:
		r.text = append(r.text, chat.Span{Style: style, Text: text})
	}
}

func (r *renderer) value(value games.Value) {
	switch v := value.(type) {
	case games.Phrase:
		r.phrase(v)
	case games.Number:
		r.add(chat.Plain, strconv.Itoa(int(v)))
	case games.Text:
		r.add(chat.Plain, harmless(string(v)))
	case games.Translated:
		r.add(chat.Plain, harmless(cmp.Or(v[string(r.voice.Language)], v[string(English)])))
	case games.Code:
		r.add(chat.Code, r.spellCommand(harmless(string(v))))
	case Span:
		r.text = append(r.text, chat.Span{Style: v.Style, Text: harmless(string(v.Text)), User: v.User})
	case games.Seat:
		r.add(chat.Name, harmless(r.voice.Seats[v].Short))
	case games.FullName:
		r.fullName(r.voice.Seats[v])
	case games.Call:
		r.call(r.voice.Seats[v])
	case games.Score:
		r.score(v)
	case games.Joined:
		r.join(v.Values, v.Separator)
	case games.List:
		r.list(v)
	default:
		r.err = errors.Join(r.err, fmt.Errorf("cannot word a %T", value))
	}
}

func (r *renderer) fullName(s Speaker) {
	r.add(chat.Name, harmless(s.Name))
	if s.Name != s.Short {
		r.add(chat.Plain, " ("+harmless(s.Short)+")")
	}
}

func (r *renderer) call(s Speaker) {
	span := chat.Span{Style: chat.Call, Text: harmless(s.Short), User: &s.User}
	// A player who was challenged by name alone cannot be told from others of that name.
	if s.User.ID == "" {
		span.Style, span.User = chat.Name, nil
	}
	r.text = append(r.text, span)
}

func (r *renderer) score(life games.Score) {
	totals := make([]string, len(life))
	for i, n := range life {
		totals[i] = strconv.Itoa(n)
	}
	r.add(chat.Score, "["+strings.Join(totals, "/")+"]")
}

func (r *renderer) join(values []games.Value, separator string) {
	for i, v := range values {
		if i > 0 {
			r.add(chat.Plain, separator)
		}
		r.value(v)
	}
}

func (r *renderer) list(items games.List) {
	for i, item := range items {
		switch i {
		case 0:
		case len(items) - 1:
			r.phrase(games.Phrase{ID: "and"})
		default:
			r.phrase(games.Phrase{ID: "comma"})
		}
		r.value(item)
	}
}

func (r *renderer) phrase(p games.Phrase) {
	data := make(map[string]any, len(p.Args))
	for name, value := range p.Args {
		if n, ok := value.(games.Number); ok {
			data[name] = int(n) // as itself, so that a sentence can test it
		} else {
			data[name] = slot + name + slot
		}
	}
	config := i18n.LocalizeConfig{MessageID: p.ID, TemplateData: data, TemplateParser: strictTemplates}
	// Portuguese's plural rule makes 0 singular, but Brazilians say "0 vitórias".
	if count, ok := p.Args["Count"].(games.Number); ok && count != 0 {
		config.PluralCount = int(count)
	}
	sentence, err := r.localizer.Localize(&config)
	// A message that the language lacks comes in English, with an error beside it.
	if _, lacking := errors.AsType[*i18n.MessageNotFoundErr](err); err != nil && (!lacking || sentence == "") {
		r.err = errors.Join(r.err, fmt.Errorf("word %s: %w", p.ID, err))
		sentence = p.ID
	}
	for i, part := range strings.Split(sentence, slot) {
		if i%2 == 0 {
			r.literal(part)
		} else {
			r.value(p.Args[part])
		}
	}
}

// literal adds a sentence's own text, in which backticks mark something to type.
func (r *renderer) literal(text string) {
	for i, part := range strings.Split(text, "`") {
		if i > 0 {
			if r.inCode = !r.inCode; r.inCode {
				part = r.spellCommand(part)
			}
		}
		r.add(chat.Plain, part)
	}
}

func (r *renderer) spellCommand(code string) string {
	typed, isCommand := strings.CutPrefix(code, "!")
	if !isCommand {
		return code
	}
	word, rest := games.CutWord(typed)
	return r.voice.Command(word) + rest
}

var unbracket = strings.NewReplacer("[", "(", "]", ")", "［", "(", "］", ")")

// harmless keeps a user's text to one line that cannot pass for a life bracket.
func harmless(text string) string {
	text = chat.Clean(text)
	if strings.ContainsAny(text, "/／⁄∕") {
		return unbracket.Replace(text)
	}
	return text
}
