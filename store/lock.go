package store

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"syscall"
)

// Lock claims the database at path for one server, until the result is closed
// or the process ends, however it ends. Other commands need no claim.
func Lock(path string) (io.Closer, error) {
	absolute, err := prepareFile(path, false)
	if err == nil {
		absolute, err = filepath.EvalSymlinks(absolute)
	}
	if err != nil {
		return nil, fmt.Errorf("open database %s: %w", path, err)
	}
	file, err := os.OpenFile(absolute+".lock", os.O_CREATE|os.O_RDONLY, 0o644)
	if err != nil {
		return nil, fmt.Errorf("lock database %s: %w", path, err)
	}
	err = syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
	if errors.Is(err, syscall.EWOULDBLOCK) {
		err = errors.New("another judge serve is using it")
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("lock database %s: %w", path, err), file.Close())
	}
	return file, nil
}

// lockFolder keeps programs that open a new database at the same moment from all
// creating its tables. It locks the folder, so as to leave no file behind, and
// goes ahead without a lock if the folder allows none.
func lockFolder(dir string) (done func()) {
	folder, err := os.Open(dir)
	if err != nil {
		return func() {}
	}
	for errors.Is(syscall.Flock(int(folder.Fd()), syscall.LOCK_EX), syscall.EINTR) {
	}
	return func() { folder.Close() }
}
