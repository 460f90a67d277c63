package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// Backup writes a consistent copy of the database at path to a new file. It
// only reads the database, so a bot may be running on it.
func Backup(path, destination string) error {
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("find the database: %w", err)
	}
	if _, err := os.Lstat(destination); !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s exists already; name a new file", destination)
	}
	source, err := realPath(path)
	if err == nil {
		_, err = inspect(source, len(migrations()))
	}
	if err != nil {
		return fmt.Errorf("database %s: %w", path, err)
	}
	if err := copyDatabase(source, destination); err != nil {
		return fmt.Errorf("write %s: %w", destination, err)
	}
	return nil
}

// copyDatabase writes beside the destination and renames, so that an
// interrupted copy never passes for a backup.
func copyDatabase(source, destination string) error {
	db, err := connect(source, "mode=ro")
	if err != nil {
		return err
	}
	defer db.Close()

	partial, err := os.CreateTemp(filepath.Dir(destination), filepath.Base(destination)+".partial-*")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name())

	_, err = db.Exec("VACUUM INTO ?", partial.Name())
	if err := errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), destination)
}
