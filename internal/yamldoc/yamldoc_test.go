package yamldoc_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"duelbot/internal/yamldoc"
)

var parser = yamldoc.Parser{
	Hints: []yamldoc.Hint{{Pattern: `\[#`, Fix: "quote the #"}},
}

// show writes a tree on one line, as a reader that knows nothing of aliases sees it.
func show(n *yaml.Node) string {
	if n == nil {
		return "nothing"
	}
	if n.Kind == yaml.ScalarNode {
		return n.Value
	}
	var parts []string
	for _, child := range n.Content {
		parts = append(parts, show(child))
	}
	return "(" + strings.Join(parts, " ") + ")"
}

func TestAliasesMergesAndTabsAreWrittenOut(t *testing.T) {
	for text, want := range map[string]string{
		"":                          "nothing",
		"# a comment\n---\n":        "nothing",
		"---\n---\na: 1\n---\n":     "(a 1)",
		"a: &x [1, 2]\nb: *x":       "(a (1 2) b (1 2))",
		"a: &x key\n*x : 2":         "(a key key 2)",
		"a:\n\tb:\n\t\t- 1\n\tc: 2": "(a (b (1) c 2))",
		"'<<': 1":                   "(<< 1)",
		"a: <<":                     "(a <<)",

		"- &x {a: 1, b: 1}\n- {<<: *x, b: 2}":                      "((a 1 b 1) (b 2 a 1))",
		"- &x {a: 1}\n- &y {a: 2, b: 2}\n- {<<: [*x, *y]}":         "((a 1) (a 2 b 2) (a 1 b 2))",
		"- &x {a: 1}\n- &y {<<: *x, b: 2}\n- {<<: *y, c: 3}":       "((a 1) (b 2 a 1) (c 3 b 2 a 1))",
		strings.Repeat("[", 32) + "deep" + strings.Repeat("]", 32): strings.Repeat("(", 32) + "deep" + strings.Repeat(")", 32),
	} {
		if root, err := parser.Parse("f", []byte(text)); err != nil || show(root) != want {
			t.Errorf("%q gives %s (%v), want %s", text, show(root), err, want)
		}
	}
}

// tower is a first line, and then lines that each refer to the one before.
func tower(first, next string, lines int) string {
	text := "a0: &a0 " + first + "\n"
	for i := 1; i < lines; i++ {
		text += fmt.Sprintf("a%d: &a%d %s\n", i, i, strings.ReplaceAll(next, "*", fmt.Sprint("*a", i-1)))
	}
	return text
}

func TestAFilePastALimitIsRefusedWithTheLineAndTheLimit(t *testing.T) {
	const tooMany, tooDeep = "by this line the file has more than 500000 values", "this is nested more than 32 deep"
	for name, c := range map[string]struct{ text, want string }{
		"aliases":            {tower("[x]", "[*, *, *, *, *, *, *, *, *, *]", 30), "f:7: " + tooMany},
		"merge keys":         {tower("{k: v}", "{<<: [*, *, *, *, *, *, *, *, *, *]}", 30), "f:7: " + tooMany},
		"repeated long text": {tower("["+strings.Repeat("x", 1<<20)+"]", "[*, *, *]", 30), "f:3: " + tooMany},
		"a chain of aliases": {tower("[x]", "[*]", 100), "f:32: " + tooDeep},
		"nesting":            {"\n" + strings.Repeat("[", 33) + "x" + strings.Repeat("]", 33), "f:2: " + tooDeep},
		"endless nesting":    {"\n" + strings.Repeat("[", 1<<20), "f:2: " + tooDeep},
		"a list in itself":   {"a: &a\n  - *a", "f:2: *a is inside the value that it repeats, so it would be nested more than 32 deep"},
		"a merge of itself":  {"a: &a\n  b:\n    <<: *a", "f:3: *a is inside the value"},
		"size":               {strings.Repeat("#", yamldoc.MaxSize+1), "f: a YAML file may have 2 MiB at most"},
	} {
		if _, err := parser.Parse("f", []byte(c.text)); err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", name, err, c.want)
		}
	}
}

func TestASyntaxErrorNamesItsOwnLine(t *testing.T) {
	long := "\nlist:\n" + strings.Repeat("  - a: 1\n", 1000)
	for text, want := range map[string]string{
		long + "   b: 2\nend: 1":     "f:1003: not valid YAML (did not find expected '-' indicator); check the indentation",
		"a: 1\nb: c: d\ne: 1":        "f:2: not valid YAML (mapping values are not allowed in this context); check the indentation, and put quotes",
		"a: x*y\nb: *y\nc: 1":        "f:2: not valid YAML (unknown anchor 'y' referenced); put quotes",
		"a: 1\nb: 'open\nc: 1\n":     "f:2: not valid YAML (found unexpected end of stream)",
		"a: 1\nb: [#x]\n":            "f:2: not valid YAML (did not find expected node content); quote the #",
		"a:\n\tb: 1\n\tc: d: e":      "f:3: not valid YAML (mapping values",
		"a: 1\n---\nb: 2":            "f:2: a second YAML document",
		"a: 1\nb: \x07":              "f:2: this line has a control character",
		"a: &x 1\nb:\n  <<: *x":      `f:3: "<<" takes a section`,
		"a:\n  b:\n    c: 1\n\td: 2": "f:4: from here on, what belongs to what depends on how wide a tab is",
	} {
		if _, err := parser.Parse("f", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("a: &x {b: [1]}\nc:\n\t<<: [*x, *x]\n")
	f.Fuzz(func(t *testing.T, text string) {
		root, err := parser.Parse("f", []byte(text))
		if _, named := errors.AsType[*yamldoc.Error](err); err != nil && !named {
			t.Fatal(err)
		}
		if root != nil && hasAlias(root) {
			t.Fatal("an alias is left")
		}
	})
}

func hasAlias(n *yaml.Node) bool {
	return n.Kind == yaml.AliasNode || slices.ContainsFunc(n.Content, hasAlias)
}
