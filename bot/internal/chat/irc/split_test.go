package irc

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"duelbot/bot/internal/chat"
)

func TestSplit(t *testing.T) {
	score := chat.Span{Style: chat.Score, Text: "[10/11]"}
	for name, c := range map[string]struct {
		text chat.Text
		want []string
	}{
		"nothing":         {chat.Text{{Text: " "}}, nil},
		"exact fit":       {chat.Text{{Text: "12345 7890"}}, []string{"12345 7890"}},
		"between words":   {chat.Text{{Text: "one two three"}}, []string{"one two", "three"}},
		"between runes":   {chat.Text{{Text: "€€€€"}}, []string{"€€€", "€"}},
		"before a score":  {chat.Text{{Text: "FURIA"}, score}, []string{"FURIA", "[10/11]"}},
		"oversized score": {chat.Text{{Style: chat.Score, Text: "[10/11/12/13]"}}, []string{"[10/11/12/", "13]"}},
		"line breaks":     {chat.Text{{Text: "a\r\nQUIT\x00"}}, []string{"a  QUIT"}},
		"call":            {chat.Text{{Style: chat.Call, Text: "BoS", User: &chat.User{Name: "bob"}}}, []string{"BoS"}},
	} {
		t.Run(name, func(t *testing.T) { equalLists(t, "lines", texts(split(c.text, 10)), c.want) })
	}
}

func TestSplitKeepsEveryCharacterAndTheScore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		const score = "[10/11/12]"
		words := rapid.StringOf(rapid.RuneFrom([]rune("ab é€😀")))
		text := chat.Text{{Text: words.Draw(t, "before")}, {Style: chat.Score, Text: score}, {Text: words.Draw(t, "after")}}
		room := rapid.IntRange(len(score), 40).Draw(t, "room")

		lines := texts(split(text, room))
		for _, part := range lines {
			if len(part) > room || !utf8.ValidString(part) {
				t.Fatalf("bad line %q", part)
			}
		}
		if !slices.ContainsFunc(lines, func(part string) bool { return strings.Contains(part, score) }) {
			t.Fatalf("the score is broken in %q", lines)
		}
		if strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.ReplaceAll(text.String(), " ", "") {
			t.Fatalf("characters are lost in %q", lines)
		}
	})
}

func texts(parts []part) []string {
	var all []string
	for _, p := range parts {
		all = append(all, p.text)
	}
	return all
}
