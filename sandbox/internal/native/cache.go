package native

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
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

// cacheRoot returns a folder that only this user can write, since what it holds is run, and that has room.
func cacheRoot() (string, error) {
	if base, err := os.UserCacheDir(); err == nil {
		if root := filepath.Join(base, "fore"); ownFolder(root) == nil && hasRoom(root) == nil {
			return root, nil
		}
	}
	root := filepath.Join(os.TempDir(), "fore-"+strconv.Itoa(os.Getuid()))
	if err := ownFolder(root); err != nil {
		return "", err
	}
	return root, hasRoom(root)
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

// removeUnused removes what has lain unused. It is housekeeping, so failures pass.
func removeUnused(root string) {
	entries, _ := os.ReadDir(root)
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil {
			continue
		}
		age := time.Since(info.ModTime())
		if strings.HasPrefix(entry.Name(), workPrefix) && age > workLifetime ||
			strings.HasPrefix(entry.Name(), archivesPrefix) && age > archivesLifetime {
			_ = os.RemoveAll(filepath.Join(root, entry.Name()))
		}
	}
}
