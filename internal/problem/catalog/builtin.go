package catalog

import (
	"cmp"
	"errors"
	"path/filepath"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/problems"
)

// BuiltInFiles returns the files of the problems that come with the binary.
func BuiltInFiles() []File { return filesOf(problems.FS, "problems") }

// BuiltInSlugs lists their slugs, without loading them.
func BuiltInSlugs() []string { return slugsOf(BuiltInFiles()) }

// readBuiltIn loads the problem with the only slug, or all if that is empty.
func readBuiltIn(format spec.Format, only string) (loaded contents, err error) {
	var files []File
	tracks := folderTracks{}
	for _, file := range BuiltInFiles() {
		if file.Err != nil {
			return contents{}, file.Err
		} else if spec.IsTrackFile(file.Path) {
			t, faults := spec.ParseTrack(file.Path, file.Data)
			if err := faults.Err(); err != nil {
				return contents{}, err
			}
			loaded.tracks, tracks[filepath.Dir(file.Path)] = append(loaded.tracks, t), t.Slug
		} else if slug, _ := spec.Slug(file.Path); only == "" || slug == only {
			files = append(files, file)
		}
	}
	if loaded.problems, err = parseAll(format, files); err != nil {
		return contents{}, err
	}
	for _, p := range loaded.problems {
		p.Track = cmp.Or(p.Track, tracks.of(p.File))
	}
	return loaded, nil
}

// parseAll uses every core, since it is most of what a start waits for.
func parseAll(format spec.Format, files []File) ([]*spec.Problem, error) {
	parsed, errs := make([]*spec.Problem, len(files)), make([]error, len(files))
	var parsing sync.WaitGroup
	var taken atomic.Int64
	for range runtime.GOMAXPROCS(0) {
		parsing.Go(func() {
			for i := int(taken.Add(1)) - 1; i < len(files); i = int(taken.Add(1)) - 1 {
				parsed[i], errs[i] = format.ParseIn(files[i].Folder, files[i].Path, files[i].Data)
			}
		})
	}
	parsing.Wait()
	return parsed, errors.Join(errs...)
}
