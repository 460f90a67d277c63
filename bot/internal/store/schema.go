package store

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// applicationID marks a SQLite file as duelbot's. It spells "duel".
const applicationID = 0x6475656c

// Each file takes the schema one version up. A released file is never edited.
//
//go:embed migrations/*.sql
var migrationFiles embed.FS

// migrations returns the scripts in order; their number is the schema version.
func migrations() []string {
	names, _ := fs.Glob(migrationFiles, "migrations/*.sql") // the pattern is valid
	scripts := make([]string, len(names))
	for i, name := range names {
		script, _ := migrationFiles.ReadFile(name) // embedded, so it is there
		scripts[i] = string(script)
	}
	return scripts
}

// inspect reads the schema version without writing to the file, and refuses a
// file that this program must not use. A new file has version 0.
func inspect(path string, newest int) (int, error) {
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return 0, nil
	}
	db, err := connect(path, "mode=ro")
	if err != nil {
		return 0, err
	}
	defer db.Close()

	var application, version, tables int
	err = db.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&application, &version, &tables)
	switch {
	case err != nil:
		return 0, fmt.Errorf("cannot be read as a SQLite database: %w", err)
	case application != applicationID && (tables > 0 || application != 0 || version != 0):
		return 0, errors.New("it belongs to another program; name a different file")
	case version > newest:
		return 0, fmt.Errorf("it was written by a newer duelbot (schema version %d; this one knows up to %d); upgrade duelbot", version, newest)
	}
	return version, nil
}

// migrate runs the scripts after version from, all or none of them.
func (w *writer) migrate(scripts []string, from int) error {
	if from == len(scripts) {
		return nil
	}
	return w.write(func(tx *tx) error {
		for i, script := range scripts[from:] {
			if err := tx.script(script); err != nil {
				return fmt.Errorf("upgrade to schema version %d: %w", from+i+1, err)
			}
		}
		return tx.script(fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(scripts)))
	})
}
