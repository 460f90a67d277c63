package config

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"strings"

	"gopkg.in/yaml.v3"

	"duelbot/bot/internal/textfile"
	"duelbot/internal/yamldoc"
)

var parser = yamldoc.Parser{
	ToText: toText,
	Hints: []yamldoc.Hint{
		{Pattern: `^[^#]*[\[,]\s*#\S`, Fix: `put channel names in quotes, as in ["#duelo"], or the # starts a comment`},
		{Pattern: `^[^#]*[^$][{\[][^"'#]*\$\{`, Fix: `inside { } or [ ], put "${NAME}" in quotes`},
	},
}

// parseFile returns the file's one YAML document. An empty file is a config without keys.
func parseFile(path string) (*yaml.Node, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("read the config: %w", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, yamldoc.MaxSize+1))
	if err != nil {
		return nil, fmt.Errorf("read the config: %w", err)
	}
	root, err := parser.Parse(path, data)
	if root == nil && err == nil {
		root = &yaml.Node{Kind: yaml.MappingNode, Line: 1}
	}
	return root, err
}

func toText(data []byte) []byte {
	// Decoding UTF-16 makes no line more than twice as long, so the only error is the end.
	reader := textfile.NewReader(bytes.NewReader(data), 2*yamldoc.MaxSize)
	var lines []string
	for line, err := reader.ReadLine(); err == nil; line, err = reader.ReadLine() {
		// Pasting from a web page turns spaces into these, which look the same.
		lines = append(lines, strings.ReplaceAll(line, "\u00a0", " "))
	}
	return []byte(strings.Join(lines, "\n"))
}
