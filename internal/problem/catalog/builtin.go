package catalog

import (
	"cmp"
	"errors"
	"path/filepath"

	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/problems"
)

// BuiltInFiles returns the files of the problems that come with the binary.
func BuiltInFiles() []File { return filesOf(problems.FS, "problems") }

func readBuiltIn(format spec.Format) (contents, error) {
	var loaded contents
	var errs []error
	tracks := folderTracks{}
	for _, file := range BuiltInFiles() {
		if spec.IsTrackFile(file.Path) {
			t, faults := spec.ParseTrack(file.Path, file.Data)
			loaded.tracks, errs = append(loaded.tracks, t), append(errs, file.Err, faults.Err())
			tracks[filepath.Dir(file.Path)] = t.Slug
		} else {
			p, err := format.ParseIn(file.Folder, file.Path, file.Data)
			loaded.problems, errs = append(loaded.problems, p), append(errs, file.Err, err)
		}
	}
	if err := errors.Join(errs...); err != nil {
		return contents{}, err
	}
	for _, p := range loaded.problems {
		p.Track = cmp.Or(p.Track, tracks.of(p.File))
	}
	return loaded, nil
}
