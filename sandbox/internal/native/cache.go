package native

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/fore-judge/fore/internal/lang/stdlib"
)

const (
	archivesPrefix = "archives-"
	workPrefix     = "work-"
	// What a killed judge left behind, and what another version prepared, goes after these.
	workLifetime     = time.Hour
	archivesLifetime = 14 * 24 * time.Hour
)

// cacheRoot returns a folder that only this user can write, since what it holds is run.
// It has room to build programs, and to prepare the named archives unless it holds them.
func cacheRoot(archives string) (string, error) {
	var roots, complaints []string
	if base, err := os.UserCacheDir(); err == nil {
		roots = append(roots, filepath.Join(base, "fore"))
	}
	for _, root := range append(roots, filepath.Join(os.TempDir(), "fore-"+strconv.Itoa(os.Getuid()))) {
		err := ownFolder(root)
		if err == nil {
			// What a killed judge left may be what fills the disk.
			removeUnused(root, archives)
			room := uint64(programRoom)
			if _, err := os.Stat(filepath.Join(root, archives)); err != nil {
				room = archivesRoom
			}
			err = hasRoom(root, room)
		}
		if err == nil {
			return root, nil
		}
		complaints = append(complaints, err.Error())
	}
	return "", errors.New(strings.Join(complaints, ", and "))
}

func ownFolder(path string) error {
	if err := os.MkdirAll(path, 0o700); err != nil {
		return err
	}
	info, err := os.Lstat(path)
	if err != nil {
		return err
	}
	if stat, ok := info.Sys().(*syscall.Stat_t); !ok || !info.IsDir() || int(stat.Uid) != os.Geteuid() || info.Mode()&0o022 != 0 {
		return fmt.Errorf("the cache folder %s is not this user's alone", path)
	}
	return nil
}

// archivesName changes with everything that the prepared archives depend on.
func archivesName(tools toolchain, v variant, support fs.FS) (string, error) {
	compiler, err := os.Stat(tools.tool("compile"))
	if err != nil {
		return "", fmt.Errorf("the toolchain has no compiler: %w", err)
	}
	hash := sha256.New()
	fmt.Fprintln(hash, tools.Version, tools.ToolDir, compiler.Size(), compiler.ModTime().UnixNano(), stdlib.All())
	if v.cgo {
		fmt.Fprintln(hash, tools.CC)
	}
	err = fs.WalkDir(support, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(support, path)
		fmt.Fprintf(hash, "%s %d %s", path, len(source), source)
		return err
	})
	return fmt.Sprintf("%s%x%s", archivesPrefix, hash.Sum(nil)[:8], v.suffix), err
}

// lock keeps judges that share a cache from preparing it side by side. Closing
// the file releases it.
func lock(ctx context.Context, path string) (*os.File, error) {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, err
	}
	for {
		err := syscall.Flock(int(file.Fd()), syscall.LOCK_EX|syscall.LOCK_NB)
		if err == nil {
			return file, nil
		}
		if errors.Is(err, syscall.EWOULDBLOCK) {
			time.Sleep(50 * time.Millisecond)
			err = ctx.Err()
		}
		if err != nil {
			file.Close()
			return nil, err
		}
	}
}

// removeUnused removes what has lain unused, but for the wanted archives. It is housekeeping, so failures pass.
func removeUnused(root, wanted string) {
	entries, _ := os.ReadDir(root)
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil || entry.Name() == wanted {
			continue
		}
		age := time.Since(info.ModTime())
		if strings.HasPrefix(entry.Name(), workPrefix) && age > workLifetime ||
			strings.HasPrefix(entry.Name(), archivesPrefix) && age > archivesLifetime {
			_ = os.RemoveAll(filepath.Join(root, entry.Name()))
		}
	}
}

// copyFile leaves the copying to the kernel, where it can.
func copyFile(from, to string) error {
	source, err := os.Open(from)
	if err != nil {
		return err
	}
	defer source.Close()
	target, err := os.OpenFile(to, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(target, source)
	return errors.Join(err, target.Close())
}
