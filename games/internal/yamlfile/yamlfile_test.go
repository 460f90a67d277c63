package yamlfile

import (
	"fmt"
	"strings"
	"testing"

	"duelbot/games"
)

// read is a small format's reader.
func read(text string) (string, error) {
	decoded, err := Text(games.File{Name: "f", Data: []byte(text)})
	if err != nil {
		return "", err
	}
	root, err := Parse("f", decoded)
	if err != nil {
		return "", err
	}
	root.Allow("pets")
	got := ""
	for _, pet := range root.Need("pets").Items(2) {
		pet.Allow("name", "legs", "kind", "tame")
		got += fmt.Sprintln(pet.Need("name").Text(5), pet.Get("legs").Int(0, 10), OneOf(pet.Get("kind"), "sea_dog", "cat"), pet.Get("tame").Bool())
	}
	return got, root.Err()
}

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	const clean = "pets:\n  - name: Zé\n    legs: 010\n    kind: Sea-Dog\n    tame: yes\n"
	latin := strings.ReplaceAll(clean, "é", "\xe9")
	var little, big string
	for _, b := range []byte(latin) {
		little, big = little+string([]byte{b, 0}), big+string([]byte{0, b})
	}
	for _, text := range []string{
		clean, "\ufeff" + clean, "\xff\xfe" + little, "\xfe\xff" + big, "---\n" + clean + "---\n",
		strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"), strings.ReplaceAll(clean, "  ", "\t"),
		strings.ReplaceAll(clean, "    ", "\t"), strings.ReplaceAll(clean, ": ", ":\t"), "pets: {name: Zé, legs: １０, kind: sea dog, tame: true}",
		"pets: {<<: {name: Zé, legs: 4}, legs: 10, kind: sea dog, tame: true}",
	} {
		if got, err := read(text); got != "Zé 10 sea_dog true\n" || err != nil {
			t.Errorf("%q gives %q, %v", text, got, err)
		}
	}
}

func TestAFaultNamesItsLineAndCause(t *testing.T) {
	bomb := "a0: &a0 [x, x]\n"
	for i := range 25 {
		bomb += fmt.Sprintf("a%d: &a%d [*a%d, *a%d, *a%d]\n", i+1, i+1, i, i, i)
	}
	for text, want := range map[string]string{
		"":                                 "f:1: the file is empty",
		"pets:\n- name: Z\xe9":             "f: line 2 is not UTF-8 text",
		"words":                            `f:1: expected "key: value"`,
		"pets:\n- nmae: x":                 `f:2: unknown key "nmae"; did you mean "name"?`,
		"pets:\n- legs: 1":                 `f:2: "name" is missing`,
		"pets:\n- name: x\n  name: y":      `f:3: "name" is set on line 2 already`,
		"pets:\n- name: x\n  legs: 11":     `f:3: "11" will not do`,
		"pets:\n- name: x\n  kind: cow":    "the choices are: cat, sea_dog",
		"pets:\n- name: #x":                "f:2: a value is missing",
		"pets:\n- name: abcdef":            "f:2: this may have 5 characters",
		"pets: [a, b, c]":                  "f:1: this list may have 2",
		"pets:\n- name: a: b":              "f:2: not valid YAML (mapping values",
		"pets:\n\n- {name: a\n- name: b":   "f:3: not valid YAML (did not find expected",
		"pets:\n- name: *x":                "f:2: not valid YAML (unknown anchor",
		"pets:\n- name: \x07":              "f:2: this line has a control character",
		"pets:\n---\npets:":                "f:2: a second YAML document",
		"pets: &a [*a]":                    "f:1: *a is inside the value that it repeats",
		strings.Repeat("[", 1<<20):         "f:1: this is nested more than 32 deep",
		bomb:                               "more than 500000 values",
		strings.Repeat("# x\n", MaxSize/2): "f: a YAML file may have 2 MiB",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add("pets:\n\t- &a {name: x, legs: 1, tame: no}\n\t- *a\n")
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := read(text); err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Fatal(err)
		}
	})
}

func TestTextCopiedFromAPageReadsAsClean(t *testing.T) {
	if got, err := Text(games.File{Data: []byte("```yaml\r\nname:\u00a0Bee\r\n```\r\n")}); string(got) != "\nname: Bee\n" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}
