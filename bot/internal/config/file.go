package config

import (
	"fmt"
	"io"
	"os"

	"gopkg.in/yaml.v3"

	"duelbot/internal/textfile"
	"duelbot/internal/yamldoc"
)

var parser = yamldoc.Parser{
	Hints: []yamldoc.Hint{
		{Pattern: `^[^#]*[\[,]\s*#\S`, Fix: `put channel names in quotes, as in ["#duelo"], or the # starts a comment`},
		{Pattern: `^[^#]*[^$][{\[][^"'#]*\$\{`, Fix: `inside { } or [ ], put "${NAME}" in quotes`},
	},
}

// parseFile returns the file's one YAML document. An empty file is a config without keys.
func parseFile(path string, encoding textfile.Encoding) (*yaml.Node, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("read the config: %w", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, yamldoc.MaxSize+1))
	if err != nil {
		return nil, fmt.Errorf("read the config: %w", err)
	}
	// A file over the limit has been cut short, and the parser says so.
	if len(data) <= yamldoc.MaxSize {
		if data, err = encoding.Decode(path, data); err != nil {
			return nil, err
		}
	}
	root, err := parser.Parse(path, data)
	if root == nil && err == nil {
		root = &yaml.Node{Kind: yaml.MappingNode, Line: 1}
	}
	return root, err
}
