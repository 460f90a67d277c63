package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
)

// Contents counts the duels in a database.
type Contents struct {
	// Duels includes those that are Running. Challenges that never started are left out.
	Duels, Running int
}

// Backup writes a consistent copy of the database to a new, private file, and says what
// the copy holds. If it fails or ctx ends, no file is left.
func (s *Store) Backup(ctx context.Context, destination string) (Contents, error) {
	destination, err := realPath(destination)
	if err != nil {
		return Contents{}, err
	}
	if _, err := os.Lstat(destination); err == nil {
		return Contents{}, errExists
	}
	for _, suffix := range []string{logSuffix, indexSuffix, lockSuffix, "-journal"} {
		if strings.HasSuffix(destination, suffix) {
			return Contents{}, fmt.Errorf("a name that ends in %q is that of a database's side file, which may be deleted; choose another", suffix)
		}
	}
	if err := refuseStrayLog(destination); err != nil {
		return Contents{}, err
	}
	contents, err := s.copyTo(ctx, destination)
	return contents, inPlainWords(err, filepath.Dir(destination))
}

var errExists = errors.New("it exists already; name a new file")

// copyTo works in a folder of its own beside the destination. An unfinished copy then never
// passes for a backup, and SQLite's journal is removed along with it.
func (s *Store) copyTo(ctx context.Context, destination string) (Contents, error) {
	folder, err := os.MkdirTemp(filepath.Dir(destination), "duelbot-unfinished-backup-*")
	if err != nil {
		return Contents{}, err
	}
	defer os.RemoveAll(folder)
	partial, err := createPrivate(filepath.Join(folder, "partial"))
	if err != nil {
		return Contents{}, err
	}

	_, err = s.readers.db.ExecContext(ctx, "VACUUM INTO ?", partial.Name())
	if err == nil {
		err = partial.Sync()
	}
	if err := cmp.Or(ctx.Err(), err, partial.Close()); err != nil {
		return Contents{}, err
	}
	contents, err := countDuels(partial.Name())
	if err != nil {
		return Contents{}, err
	}
	if err := linkOrMove(partial.Name(), destination); err != nil {
		return Contents{}, err
	}
	if err := cmp.Or(os.RemoveAll(folder), syncFolder(filepath.Dir(destination))); err != nil {
		return Contents{}, errors.Join(err, os.Remove(destination))
	}
	return contents, nil
}

func countDuels(path string) (contents Contents, err error) {
	db, err := connect(path, "mode=ro")
	if err != nil {
		return contents, err
	}
	defer db.Close()
	err = db.QueryRow("SELECT count(*), count(*) - count(ended_at) FROM matches WHERE started_at IS NOT NULL").
		Scan(&contents.Duels, &contents.Running)
	return contents, err
}

// linkOrMove gives a file a new name. Unlike a rename, it never replaces another file.
func linkOrMove(from, to string) error {
	if os.Link(from, to) == nil {
		return nil
	}
	// FAT and some network disks have no hard links. There an empty file claims the name first.
	claim, err := createPrivate(to)
	if errors.Is(err, fs.ErrExist) {
		return errExists
	} else if err != nil {
		return err
	}
	if err := cmp.Or(claim.Close(), os.Rename(from, to)); err != nil {
		return errors.Join(err, os.Remove(to))
	}
	return nil
}

// syncFolder makes a new name in a folder survive a power cut, where the system can.
func syncFolder(path string) error {
	if runtime.GOOS == "windows" {
		return nil
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	defer folder.Close()
	if err := folder.Sync(); !errors.Is(err, syscall.EINVAL) && !errors.Is(err, errors.ErrUnsupported) {
		return err
	}
	return nil
}
