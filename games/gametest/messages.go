package gametest

import (
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"duelbot/games"
)

var argument = regexp.MustCompile(`\{\{[^}]*?\.(\w+)`)

// Sentences is the messages of one language by ID. A message has one text, or
// one for each plural form.
type Sentences map[string][]string

// Messages checks that every language file has the same messages, with the same
// arguments, as the English one. It returns them by file name.
func Messages(t *testing.T, files fs.FS) map[string]Sentences {
	t.Helper()
	names, err := fs.Glob(files, "*.yaml")
	if err != nil || !slices.Contains(names, "en.yaml") || !slices.Contains(names, "pt-BR.yaml") {
		t.Fatalf("language files are %v, want en.yaml and pt-BR.yaml at least (%v)", names, err)
	}
	all := map[string]Sentences{}
	for _, name := range names {
		var root yaml.Node
		data, err := fs.ReadFile(files, name)
		if err == nil {
			err = yaml.Unmarshal(data, &root)
		}
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		all[name] = Sentences{}
		all[name].collect("", root.Content[0])
	}

	english := all["en.yaml"]
	for name, translated := range all {
		for id := range english {
			if _, found := translated[id]; !found {
				t.Errorf("%s lacks %s", name, id)
			} else if got, want := translated.arguments(id), english.arguments(id); !slices.Equal(got, want) {
				t.Errorf("%s: %s uses %v, and in English %v", name, id, got, want)
			}
		}
		for id := range translated {
			if _, found := english[id]; !found {
				t.Errorf("en.yaml lacks %s", id)
			}
		}
	}
	return all
}

func (s Sentences) collect(id string, node *yaml.Node) {
	if node.Kind == yaml.ScalarNode {
		s[id] = append(s[id], node.Value)
		return
	}
	for pair := range slices.Chunk(node.Content, 2) {
		if key := pair[0].Value; key == "one" || key == "other" {
			s.collect(id, pair[1])
		} else {
			s.collect(strings.TrimPrefix(id+"."+key, "."), pair[1])
		}
	}
}

func (s Sentences) arguments(id string) []string {
	names := map[string]bool{}
	for _, found := range argument.FindAllStringSubmatch(strings.Join(s[id], " "), -1) {
		names[found[1]] = true
	}
	return slices.Sorted(maps.Keys(names))
}

// Check fails the test unless every phrase in a value has a sentence and the
// arguments that the sentence needs.
func (s Sentences) Check(t *testing.T, value games.Value) {
	t.Helper()
	var parts []games.Value
	switch v := value.(type) {
	case nil:
		t.Error("a value is nil")
	case games.List:
		parts = v
	case games.Joined:
		parts = v.Values
	case games.Phrase:
		if _, counted := v.Args["Count"]; len(s[v.ID]) == 0 || counted != (len(s[v.ID]) > 1) {
			t.Errorf("%s has %d forms, for the arguments %v", v.ID, len(s[v.ID]), v.Args)
		}
		for _, name := range s.arguments(v.ID) {
			if _, given := v.Args[name]; !given {
				t.Errorf("%s needs the argument %s", v.ID, name)
			}
		}
		parts = slices.Collect(maps.Values(v.Args))
	}
	for _, part := range parts {
		s.Check(t, part)
	}
}
