package catalog

import (
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/problem/archive"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// The most that a zip of many problems may hold. Each problem also has the limits of one alone.
const (
	MaxUploadedProblems = 200
	maxUploadedFiles    = 20_000
	maxUnpackedBytes    = 256 << 20
)

// Uploaded returns the problems in an uploaded file: a problem file, or a zip of one problem or of
// many. A file that cannot be read gives one Source, whose Read says why.
func Uploaded(format spec.Format, name string, data []byte) []Source {
	one := []Source{{Path: name, Read: func() (bundle.Bundle, error) { return bundle.Read(format, name, data) }}}
	if spec.IsTrackFile(name) {
		return []Source{{Path: name, Skipped: "It describes a track, and a class has none."}}
	} else if !archive.IsZip(name, data) {
		return one
	}
	folder, err := archive.Open(data, archive.Limits{Packed: bundle.MaxBytes, Unpacked: maxUnpackedBytes, Files: maxUploadedFiles})
	if err != nil {
		return refused(name, err)
	}
	root := filepath.Join(name, folder.Name)
	files := slices.DeleteFunc(withoutStrayYAML(filesOf(folder, root)), func(f File) bool { return spec.IsTrackFile(f.Path) })
	if len(files) > MaxUploadedProblems {
		return refused(name, fault.Newf(fault.TooLarge, "The zip holds %d problem files, and may hold at most %d.", len(files), MaxUploadedProblems))
	}
	files = withoutData(format, files)
	skipped := passedOver(folder, root, files)
	if len(files) <= 1 && len(skipped) == 0 {
		return one
	}
	return append(Sources(format, files), skipped...)
}

func refused(name string, err error) []Source {
	return []Source{{Path: name, Read: func() (bundle.Bundle, error) { return bundle.Bundle{}, err }}}
}

// passedOver lists what an uploader may have meant as a problem, outside every problem's own folder.
func passedOver(folder fs.FS, root string, problems []File) (skipped []Source) {
	owned := map[string]bool{}
	for _, file := range problems {
		if ownsFolder(file.Path) {
			owned[filepath.Dir(file.Path)] = true
		}
	}
	// What cannot be read is reported with the problems.
	_ = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		source := Source{Path: filepath.Join(root, filepath.FromSlash(name))}
		switch {
		case err != nil || entry.IsDir() || nearest(owned, source.Path) || len(skipped) == MaxUploadedProblems:
		case archive.IsZip(name, nil):
			source.Skipped = "A zip inside a zip is not opened. Upload it by itself."
		case spec.IsProblemFile(name) && strings.HasPrefix(path.Base(path.Dir(name)), "_"):
			source.Skipped = "Its folder's name starts with _, as judge import marks a problem that needs mending."
		}
		if source.Skipped != "" {
			skipped = append(skipped, source)
		}
		return nil
	})
	return skipped
}
