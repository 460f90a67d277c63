package discord

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"duelbot/bot/internal/chat"
)

func TestOrdinaryTextIsUntouched(t *testing.T) {
	for _, text := range []string{
		"BoS: FURIA [-3 BoS -3 DAT] [10/11] · DAT to move",
		"DAT: CURA [+2 DAT] (poison ×2), 1. place; #1 - a > b | ~3 & @ana's 100%!",
		"-3 life",
		"3.5 points",
	} {
		got, _ := markdown(plain(text))
		equal(t, "markdown", got, text)
	}
}

func TestMarkupIsEscaped(t *testing.T) {
	for text, want := range map[string]string{
		"**a** _b_ ~~c~~ |||d|| \\": `\*\*a\*\* \_b\_ \~\~c\~\~ \|\|\|d\|\| \\`,
		"`code`":                    "\\`code\\`",
		"# heading":                 `\# heading`,
		"-# small":                  `\-# small`,
		">>> quote":                 `\>>> quote`,
		"  - item":                  `  \- item`,
		"12. item":                  `12\. item`,
		"[x](https://a.example)":    `[x]\(https\://a.example)`,
		"Discord.gg/abc":            `Discord\.gg/abc`,
		"<@1> <t:0> <:e:1>":         `\<@1> \<t:0> \<:e:1>`,
		"@everyone @here":           "@\u200beveryone @\u200bhere",
		"a\n# b":                    "a # b",
	} {
		got, _ := markdown(plain(text))
		equal(t, text, got, want)
		equal(t, text+", read back", unescape(got), oneLine(text))
	}
}

func TestSpans(t *testing.T) {
	code := func(text string) chat.Span { return chat.Span{Style: chat.Code, Text: text} }
	name := func(text string) chat.Span { return chat.Span{Style: chat.Name, Text: text} }
	for want, line := range map[string]chat.Text{
		"type `!A_B`":            {{Text: "type "}, code("!A_B")},
		"`` a`\u200b`\u200bb ``": {code("a``b")},
		"`a`\u200b`b`":           {code("a"), code("b")},
		"<@&1> <#2> 3>\\<@4":     {{Style: chat.RoleLink, Text: "1"}, {Text: " "}, {Style: chat.ChannelLink, Text: "2"}, {Style: chat.RoleLink, Text: " 3><@4"}},
		"@\u200beveryone":        {{Text: "@"}, name("everyone")},
		`[1/2]\(x)`:              {{Style: chat.Score, Text: "[1/2]"}, name("(x)")},
		"\\<@&5":                 {{Style: chat.RoleCall, Text: "<@&5"}},
		"nobody":                 {{Style: chat.Call, Text: "nobody"}},
	} {
		body := render(chat.Reply{Text: line}, func(chat.Span) bool { return true })[0].body
		equal(t, "content", body.Content, want)
		equal(t, "pinged", body.AllowedMentions, allowedMentions{})
	}
}

func TestAnyTextSurvivesEscapingAndSplitting(t *testing.T) {
	escaped := regexp.MustCompile(`\\([[:punct:]])`)
	pieces := rapid.SampledFrom([]string{"a", " ", "*", `\`, "`", "<", "~", "|", "# ", "- ", "1. ", "](", "://", "@here", "🔥", strings.Repeat("_", 450), strings.Repeat("🔥", 450)})
	rapid.Check(t, func(t *rapid.T) {
		line := plain("x")
		for _, piece := range rapid.SliceOfN(pieces, 0, 40).Draw(t, "pieces") {
			line = append(line, chat.Span{Text: piece})
		}
		var shown strings.Builder
		for _, part := range split(line) {
			content, _ := markdown(part)
			if width(content) > maxContent || strings.Contains(content, "@here") || strings.ContainsAny(escaped.ReplaceAllString(content, ""), "\\*_`<") {
				t.Fatalf("unsafe or too long: %q", content)
			}
			shown.WriteString(strings.ReplaceAll(escaped.ReplaceAllString(content, "$1"), zeroWidthSpace, ""))
		}
		if shown.String() != line.String() {
			t.Fatalf("%q is shown as %q", line.String(), shown.String())
		}
	})
}

func TestLifeBarIsEmptyOrFullOnlyAtTheEnds(t *testing.T) {
	for value, want := range map[int]int{-1: 0, 0: 0, 1: 1, 7999: 9, 8000: 10, 9000: 10} {
		equal(t, "cells filled", strings.Count(lifeBar(value, 8000), "█"), want)
	}
}
