package config

import (
	"errors"
	"fmt"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"duelbot/bot/internal/textfile"
)

const maxFileSize = 1 << 20

// fault is something wrong on one line of the file.
type fault struct {
	file    string
	line    int
	message string
}

func (f fault) Error() string { return fmt.Sprintf("%s:%d: %s", f.file, f.line, f.message) }

// parseFile returns the file's one YAML document.
func parseFile(path string) (*yaml.Node, error) {
	lines, err := readLines(path)
	if err != nil {
		return nil, err
	}
	documents, err := parse(lines)
	switch {
	case err != nil:
		return nil, syntaxFault(path, lines, err)
	case len(documents) > 1:
		return nil, fault{path, documents[1].Line, `a second YAML document starts here; remove the "---"`}
	case len(documents) == 0:
		return &yaml.Node{Kind: yaml.MappingNode, Line: 1}, nil
	}
	return documents[0], nil
}

func readLines(path string) ([]string, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("read the config: %w", err)
	}
	defer file.Close()

	limited := &io.LimitedReader{R: file, N: maxFileSize + 1}
	reader := textfile.NewReader(limited, maxFileSize)
	var lines []string
	for {
		line, err := reader.ReadLine()
		switch {
		case limited.N == 0:
			return nil, fmt.Errorf("%s is over %d MiB, so it is no config file", path, maxFileSize>>20)
		case errors.Is(err, io.EOF):
			return lines, nil
		case err != nil:
			return nil, fmt.Errorf("read the config %s: %w", path, err)
		}
		// Pasting from a web page turns spaces into these, which look the same.
		lines = append(lines, strings.ReplaceAll(line, "\u00a0", " "))
	}
}

// parse returns the documents that have any content.
func parse(lines []string) ([]*yaml.Node, error) {
	decoder := yaml.NewDecoder(strings.NewReader(strings.Join(lines, "\n")))
	var documents []*yaml.Node
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return documents, nil
		} else if err != nil {
			return nil, err
		}
		if root := document.Content[0]; !isNull(root) {
			documents = append(documents, root)
		}
	}
}

var (
	yamlProblem = regexp.MustCompile(`^yaml: (?:line (\d+): )?`)
	// traps are the slips that YAML's own messages explain worst.
	traps = []struct {
		pattern *regexp.Regexp
		fix     string
	}{
		{regexp.MustCompile(`^ *\t\s*[^#\s]`), "indent with spaces, not tabs"},
		{regexp.MustCompile(`^[^#]*[\[,]\s*#`), `put channel names in quotes, as in ["#duelo"], or the # starts a comment`},
		{regexp.MustCompile(`^[^#]*[^$][{\[][^"#]*\$\{`), `inside { } or [ ], put "${NAME}" in quotes`},
	}
)

// syntaxFault finds the line at fault. The parser often names the start of the
// enclosing block instead, so this is the first line from there on that the file
// cannot be cut after without the same complaint.
func syntaxFault(path string, lines []string, err error) fault {
	problem := func(err error) string { return yamlProblem.ReplaceAllString(err.Error(), "") }
	reported := 1
	if found := yamlProblem.FindStringSubmatch(err.Error()); found != nil && found[1] != "" {
		reported, _ = strconv.Atoi(found[1])
	}
	line := min(reported, len(lines))
	const searched = 200 // bounds the work on a large file
	for end := line; end <= min(line+searched, len(lines)); end++ {
		if _, cutErr := parse(lines[:end]); cutErr != nil && problem(cutErr) == problem(err) {
			line = end
			break
		}
	}
	if i := slices.IndexFunc(lines, hasControlCode); i >= 0 {
		return fault{path, i + 1, "this line has a control character; save the file as plain text"}
	}

	fix := "check the indentation, colons and quotes here and on the line before"
	for _, trap := range traps {
		if i := slices.IndexFunc(lines[:min(line+1, len(lines))], trap.pattern.MatchString); i >= 0 {
			line, fix = i+1, trap.fix
			break
		}
	}
	return fault{path, line, fmt.Sprintf("not valid YAML (%s); %s", problem(err), fix)}
}

func hasControlCode(line string) bool {
	return strings.ContainsFunc(line, func(r rune) bool { return r != '\t' && unicode.IsControl(r) })
}
