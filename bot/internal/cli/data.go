package cli

import (
	"fmt"
	"slices"

	"github.com/adrg/xdg"

	"duelbot/bot/internal/config"
	"duelbot/bot/internal/judge"
	"duelbot/bot/internal/settings"
	"duelbot/bot/internal/store"
	"duelbot/games"
)

// defaultDatabase is the one that play uses unless told otherwise.
func defaultDatabase() (string, error) {
	path, err := xdg.DataFile("duelbot/duelbot.db")
	if err != nil {
		return "", fmt.Errorf("find a place for the database (or name one with --db): %w", err)
	}
	return path, nil
}

// databaseFlags are for the subcommands that read a database, which a bot may be running on.
type databaseFlags struct {
	Config string `xor:"source" placeholder:"FILE" help:"The config file that names the database."`
	DB     string `xor:"source" placeholder:"FILE" help:"The database itself. The default is that of play."`
}

func (f databaseFlags) open(p *program) (db *store.Store, err error) {
	switch {
	case f.Config != "":
		var cfg config.Config
		cfg, err = config.Load(f.Config, settings.Default(p.games))
		f.DB = cfg.Database
	case f.DB == "":
		f.DB, err = defaultDatabase()
	}
	if err != nil {
		return nil, err
	}
	return store.OpenToRead(f.DB)
}

type backupCommand struct {
	databaseFlags
	Copy string `arg:"" help:"The file to write, which must not exist."`
}

func (c *backupCommand) Run(p *program) error {
	db, err := c.open(p)
	if err != nil {
		return err
	}
	defer db.Close()
	return db.Backup(c.Copy)
}

type exportCommand struct {
	databaseFlags
	Lang  string  `placeholder:"${languages}" help:"The language that card duels are narrated in. The default follows LANG."`
	Duels []int64 `arg:"" optional:"" name:"duel" help:"The duels' numbers, as the history shows them. The default is all."`
}

func (c *exportCommand) Run(p *program) error {
	wording, err := p.wording(c.Lang)
	if err != nil {
		return err
	}
	db, err := c.open(p)
	if err != nil {
		return err
	}
	defer db.Close()

	for _, id := range c.Duels {
		m, found, err := db.Duel(id)
		if err == nil && !found {
			err = fmt.Errorf("there is no duel %d", id)
		}
		if err == nil {
			err = p.export(db, m, wording)
		}
		if err != nil {
			return err
		}
	}
	for next := int64(1); len(c.Duels) == 0 && p.ctx.Err() == nil; {
		m, found, err := db.NextDuel(next)
		if !found {
			return err
		}
		if err := p.export(db, m, wording); err != nil {
			return err
		}
		next = m.ID + 1
	}
	return p.ctx.Err()
}

func (p *program) export(db *store.Store, m store.Match, wording judge.Wording) error {
	i := slices.IndexFunc(p.games, func(game games.Game) bool { return game.Name() == m.Game })
	if i < 0 {
		return fmt.Errorf("duel %d is of %s, a game that this program lacks", m.ID, m.Game)
	}
	transcript, err := judge.Export(db, m, p.games[i], wording)
	if err == nil {
		_, err = fmt.Fprint(p.stdout, transcript)
	}
	return err
}
