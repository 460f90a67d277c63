package store

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"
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
// file that this program must not use. An empty file has version 0.
func inspect(path string, newest int) (int, error) {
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
		return 0, whyUnreadable(path, err)
	case application != applicationID && (tables > 0 || application != 0 || version != 0):
		return 0, errors.New("it belongs to another program; name a different file")
	case version > newest:
		return 0, fmt.Errorf("it was written by a newer duelbot (schema version %d; this one knows up to %d); upgrade duelbot", version, newest)
	}
	return version, nil
}

// whyUnreadable explains the error of the first query on a file.
func whyUnreadable(path string, err error) error {
	switch sqliteCode(err) {
	case sqlite3.SQLITE_BUSY:
		return ErrLocked
	case sqlite3.SQLITE_CORRUPT:
		return fmt.Errorf("%w; restore a backup", ErrDamaged)
	case sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY:
		// SQLite does not say why, so ask the system.
		file, openErr := os.Open(path)
		if errors.Is(openErr, fs.ErrPermission) {
			return errors.New("this user has no permission to read it; run duelbot as the file's owner")
		} else if openErr != nil {
			return openErr
		}
		defer file.Close()
		return fmt.Errorf("its %s and %s files cannot be opened or created in %s; run duelbot as a user who may write there",
			logSuffix, indexSuffix, filepath.Dir(path))
	}
	return fmt.Errorf("cannot be read as a SQLite database: %w", err)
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
