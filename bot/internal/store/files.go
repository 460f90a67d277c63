package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// privateMode lets only a file's owner use it. A database holds hands and seeds.
const privateMode = 0o600

// These follow the database's path in the names of its side files.
const (
	logSuffix   = "-wal"
	indexSuffix = "-shm"
	lockSuffix  = ".lock"
)

// realPath resolves links, so that two names of one file share a lock.
func realPath(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		if info, err := os.Stat(resolved); err == nil && info.IsDir() {
			return "", errors.New("that is a folder; name a file")
		}
		return resolved, nil
	}
	if _, err := os.Stat(filepath.Dir(path)); errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("the folder %s does not exist; create it", filepath.Dir(path))
	}
	return path, nil
}

// createPrivate creates a file that must not exist yet.
func createPrivate(path string) (*os.File, error) {
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, privateMode)
}

// createIfMissing makes an empty, private database. SQLite would make it readable
// by all, and gives the side files whatever mode the database has.
func createIfMissing(path string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return nil // a file that cannot be used is reported when it is read
	}
	if err := refuseStrayLog(path); err != nil {
		return err
	}
	// Without O_EXCL, since the path may be a link to where the database should go.
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, privateMode)
	if err != nil {
		return err
	}
	return file.Close()
}

// refuseStrayLog protects the log of a database that was moved away without it. SQLite
// would delete it for a new database at that path, or apply it to a copy.
func refuseStrayLog(path string) error {
	if info, err := os.Stat(path + logSuffix); err == nil && info.Size() > 0 {
		return fmt.Errorf("%s holds the latest changes of a database that is no longer there; "+
			"put that database back, or delete this file if you do not need them", path+logSuffix)
	}
	return nil
}

// makePrivate takes other users' access to a database and its side files away.
// It reports whether it changed any, and why it could not change the rest.
func makePrivate(path string) (changed bool, err error) {
	if runtime.GOOS == "windows" {
		return false, nil // there a file has the access list of its folder, and no mode
	}
	const others = 0o077
	var errs []error
	for _, suffix := range []string{"", logSuffix, indexSuffix, lockSuffix} {
		info, err := os.Lstat(path + suffix)
		if err != nil || !info.Mode().IsRegular() || info.Mode()&others == 0 {
			continue
		}
		err = os.Chmod(path+suffix, info.Mode()&^others)
		changed, errs = changed || err == nil, append(errs, err)
	}
	return changed, errors.Join(errs...)
}
