package store

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

var (
	// ErrDisk marks a failure of the disk, as opposed to a wrong path.
	ErrDisk = errors.New("disk error")
	// ErrDamaged says that SQLite cannot make sense of a part of the file.
	ErrDamaged = errors.New("the database is damaged")
)

// sqliteCode returns the primary result code of an error from SQLite, and 0 for any other.
func sqliteCode(err error) int {
	if fault, ok := errors.AsType[*sqlite.Error](err); ok {
		return fault.Code() & 0xff
	}
	return 0
}

// inPlainWords rewords the usual reasons why a file in a folder could not be written.
func inPlainWords(err error, folder string) error {
	switch code := sqliteCode(err); {
	case code == sqlite3.SQLITE_FULL, errors.Is(err, syscall.ENOSPC):
		return fmt.Errorf("%w: the disk is full; make room in %s", ErrDisk, folder)
	case code == sqlite3.SQLITE_IOERR, errors.Is(err, syscall.EIO), errors.Is(err, syscall.EDQUOT):
		return fmt.Errorf("%w: look for a quota, a limit on file size or a failing disk (%w)", ErrDisk, err)
	case code == sqlite3.SQLITE_CORRUPT:
		return ErrDamaged
	case errors.Is(err, syscall.EROFS):
		return fmt.Errorf("the folder %s is on a read-only disk", folder)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Errorf("this user has no permission to write in the folder %s", folder)
	case errors.Is(err, syscall.ENOTDIR):
		return fmt.Errorf("%s is not a folder", folder)
	}
	return err
}
