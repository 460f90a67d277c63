package config

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"

	"gopkg.in/yaml.v3"

	"duelbot/games"
	"duelbot/internal/textfile"
)

// The limits are well over a database of every card of a game.
const (
	maxCardFile = 128 << 20
	maxBanList  = 8 << 20
)

// GameFiles are an operator's files for one game.
type GameFiles struct {
	Cards []Path
	// BanList is zero if there is none.
	BanList Path
	// Encoding is that of the text files which the config names.
	Encoding textfile.Encoding
}

// Path is a file, and what named it: a line of the config, or a flag.
type Path struct {
	Name, Origin string
	// Encoding is set for a file from the command line, which has its own.
	Encoding *textfile.Encoding
}

// EncodingError is a [*textfile.MisfitError] in a file that the config names for a game.
type EncodingError struct {
	Game string
	error
}

func (e *EncodingError) Unwrap() error { return e.error }

// gameFiles returns the keys that name a game's files. Cards are loaded once for
// the whole bot, so only the top of the file may have them.
func (d *decoder) gameFiles(game string, atTop bool) fields {
	change := func(n *yaml.Node, read func(*GameFiles)) {
		if !atTop {
			d.fail(n, `files are for the whole bot; move this to the "games" section at the top`)
			return
		}
		files := d.config.Files[game]
		read(&files)
		d.config.Files[game] = files
	}
	reading := func(keep func(*GameFiles, Path)) field {
		return func(n *yaml.Node) {
			change(n, func(files *GameFiles) {
				path := Path{Origin: fmt.Sprintf("%s:%d", d.file, n.Line)}
				if d.path(&path.Name)(n); path.Name != "" {
					keep(files, path)
				}
			})
		}
	}
	cards := reading(func(files *GameFiles, path Path) { files.Cards = append(files.Cards, path) })
	return fields{
		"cards": func(n *yaml.Node) {
			if n.Kind == yaml.SequenceNode {
				d.list(n, cards)
			} else {
				cards(n)
			}
		},
		"banlist": reading(func(files *GameFiles, path Path) { files.BanList = path }),
		"encoding": func(n *yaml.Node) {
			change(n, func(files *GameFiles) {
				var err error
				if label, ok := d.scalar(n); ok {
					files.Encoding, err = textfile.Named(label)
				}
				if err != nil {
					d.fail(n, "%v", err)
				}
			})
		},
	}
}

// LoadGames returns the games with their files added, and makes the settings theirs.
func (c *Config) LoadGames(all []games.Game) ([]games.Game, error) {
	all = slices.Clone(all)
	rules := maps.Clone(c.Settings.Base.Rules)
	for i, game := range all {
		files, named := c.Files[game.Name()]
		if !named {
			continue
		}
		var err error
		if all[i], err = files.AddTo(game); err != nil {
			return nil, err
		}
		if rules[game.Name()], err = all[i].Rules().With(rules[game.Name()].Settings()); err != nil {
			return nil, fmt.Errorf("the settings of %s: %w", game.Name(), err)
		}
	}
	c.Settings.Base.Rules = rules
	return all, nil
}

// AddTo reads the files, and returns a game that has them.
func (f GameFiles) AddTo(game games.Game) (games.Game, error) {
	if len(f.Cards) == 0 && f.BanList == (Path{}) {
		return game, nil
	}
	decked, ok := game.(games.Decked)
	if !ok {
		return nil, fmt.Errorf("%s is not played with cards", game.Name())
	}
	var (
		cards   []games.File
		banList *games.File
		errs    []error
	)
	for _, path := range f.Cards {
		file, err := path.read(maxCardFile, f.Encoding)
		cards, errs = append(cards, file), append(errs, err)
	}
	if f.BanList != (Path{}) {
		file, err := f.BanList.read(maxBanList, f.Encoding)
		banList, errs = &file, append(errs, err)
	}
	if err := errors.Join(errs...); err != nil {
		return nil, err
	}
	loaded, err := decked.WithFiles(cards, banList)
	if misfit, ok := errors.AsType[*textfile.MisfitError](err); ok && slices.ContainsFunc(append(slices.Clip(f.Cards), f.BanList), func(p Path) bool {
		return p.Name == misfit.File && p.Encoding == nil
	}) {
		err = &EncodingError{Game: game.Name(), error: err}
	}
	return loaded, err
}

func (p Path) read(limit int64, encoding textfile.Encoding) (games.File, error) {
	if p.Encoding != nil {
		encoding = *p.Encoding
	}
	file, err := os.Open(p.Name)
	if err != nil {
		return games.File{}, fmt.Errorf("%s: %w", p.Origin, err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, limit+1))
	switch {
	case err != nil:
		return games.File{}, fmt.Errorf("%s: %w", p.Origin, err)
	case int64(len(data)) > limit:
		return games.File{}, fmt.Errorf("%s: %s is over %d MiB", p.Origin, p.Name, limit>>20)
	}
	return games.File{Name: p.Name, Data: data, Encoding: string(encoding)}, nil
}
