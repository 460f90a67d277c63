package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"

	"github.com/adrg/xdg"

	"duelbot/bot/internal/config"
	"duelbot/bot/internal/settings"
	"duelbot/bot/internal/store"
)

// practiceDatabase is the one that play uses unless told otherwise.
func practiceDatabase() (string, error) {
	path, err := xdg.DataFile("duelbot/duelbot.db")
	if err != nil {
		return "", fmt.Errorf("find a place for the database (or name one with --db): %w", err)
	}
	return path, nil
}

// logPrivacy says if opening a database found it readable by other users.
func logPrivacy(log *slog.Logger, opening store.Opening) {
	if opening.NotPrivate != nil {
		log.Warn("other users can read the database, which holds hands and seeds; have its owner run chmod 600 on it",
			"database", opening.Path, "error", opening.NotPrivate)
	} else if opening.MadePrivate {
		log.Warn("made the database private, since it holds hands and seeds and other users could read it", "database", opening.Path)
	}
}

// databaseFlags are for the subcommands that read a database, which a bot may be running on.
type databaseFlags struct {
	Config string `xor:"source" placeholder:"FILE" help:"The config file that names the database."`
	DB     string `xor:"source" placeholder:"FILE" help:"The database itself. Where this folder has no config.yaml or duelbot.db, the default is that of play."`
}

// open also returns words for which database it is.
func (f databaseFlags) open(p *program) (db *store.Store, source string, err error) {
	path, kind := f.DB, "the database "
	switch {
	case f.Config != "":
		var cfg config.Config
		cfg, err = config.LoadPart(f.Config, p.encoding, settings.Default(p.games), config.DatabasePart)
		path = cfg.Database
	case f.DB == "":
		path, err = p.impliedDatabase()
		kind = "the terminal's practice database "
	}
	if err != nil {
		return nil, "", err
	}
	if db, err = store.OpenToRead(path); errors.Is(err, fs.ErrNotExist) {
		return nil, "", fmt.Errorf("there is no database at %s yet; serve and play make theirs when they first run", path)
	}
	return db, kind + absolute(path), err
}

// impliedDatabase is the practice database, unless the current folder suggests that a bot's is meant.
func (p *program) impliedDatabase() (string, error) {
	practice, err := practiceDatabase()
	for _, nearby := range []struct{ flag, name string }{
		{"--config", "config.yaml"}, {"--config", "config.yml"}, {"--db", config.DefaultDatabase},
	} {
		if _, statErr := os.Stat(nearby.name); statErr != nil || sameFile(nearby.name, practice) {
			continue
		}
		question := fmt.Sprintf("there is a %s here, so say which database you mean.\nFor the bot's:\n  %s",
			nearby.name, p.callWith(nearby.flag, nearby.name))
		if err == nil {
			question += "\nFor the terminal's practice database:\n  " + p.callWith("--db", practice)
		}
		return "", errors.New(question)
	}
	return practice, err
}

// callWith is the command line that was typed, with a flag added after the subcommand.
func (p *program) callWith(flag, value string) string {
	return commandLine(slices.Concat([]string{os.Args[0], p.args[0], flag, value}, p.args[1:]))
}

func sameFile(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}

// absolute is a path for a message, which may be read far from the current folder.
func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}

func countOfDuels(n int) string {
	if n == 1 {
		return "1 duel"
	}
	return fmt.Sprintf("%d duels", n)
}
