package catalog

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// coarsestClock is the longest tick of a file system's times. Two edits within one can look alike.
const coarsestClock = 2 * time.Second

// A stamp tells whether a path has changed, without reading the file.
type stamp struct {
	// info is nil if nothing is there.
	info fs.FileInfo
	// names lists a folder. Its time would also change with an editor's hidden files.
	names string
	// recent ends once the file's time can be trusted, which has it read once more.
	recent bool
}

func stampOf(path string) stamp {
	info, err := os.Stat(path)
	if err != nil {
		return stamp{}
	}
	if !info.IsDir() {
		return stamp{info: info, recent: time.Since(info.ModTime()).Abs() < coarsestClock}
	}
	entries, _ := os.ReadDir(path) // One that cannot be listed counts as empty until it can.
	var names strings.Builder
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			names.WriteString(entry.Name() + "/")
		}
	}
	return stamp{info: info, names: names.String()}
}

func (a stamp) equal(b stamp) bool {
	if a.info == nil || b.info == nil {
		return a.info == b.info
	}
	return a.names == b.names && a.recent == b.recent && a.info.Mode() == b.info.Mode() &&
		(a.info.IsDir() || os.SameFile(a.info, b.info) && a.info.Size() == b.info.Size() && a.info.ModTime().Equal(b.info.ModTime()))
}

// A footprint holds every path that loading a problem looked at, found or not. While none of them
// changes, loading it again would give the same.
type footprint map[string]stamp

func (f footprint) equal(other footprint) bool { return maps.EqualFunc(f, other, stamp.equal) }

// now stamps the same paths again.
func (f footprint) now() footprint {
	fresh := make(footprint, len(f))
	for path := range f {
		fresh[path] = stampOf(path)
	}
	return fresh
}

// traced is a folder that notes each path in a footprint before looking at it.
type traced struct {
	dir confined
	footprint
}

func (t traced) Open(name string) (fs.File, error) {
	t.note(name)
	return t.dir.Open(name)
}

func (t traced) Stat(name string) (fs.FileInfo, error) {
	t.note(name)
	return t.dir.Stat(name)
}

func (t traced) note(name string) {
	path := filepath.Join(string(t.dir), filepath.FromSlash(name))
	if _, noted := t.footprint[path]; !noted {
		t.footprint[path] = stampOf(path)
	}
}
