// Package bundle reads a problem that comes as one file, YAML or zip, and packs one as a zip.
package bundle

import (
	"archive/zip"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/problem/archive"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// MaxBytes is the size of the largest zip.
const MaxBytes = 32 << 20

// Bundle is a problem's text with the files that came with it.
type Bundle struct {
	// FileName is the problem file's, and may be empty for text that was typed.
	FileName string
	YAML     string
	// Zipped says that Files are all that lie beside the YAML, be they none. Otherwise they are not known.
	Zipped bool
	Files  []spec.File
}

// Read takes a problem file, or a zip of a problem's folder. It refuses with a fault of code Invalid
// or TooLarge, and leaves it to the loader to find the problem's own faults.
func Read(format spec.Format, name string, data []byte) (Bundle, error) {
	if !archive.IsZip(name, data) {
		if ending := strings.ToLower(path.Ext(name)); slices.Contains([]string{".gz", ".tgz", ".tar", ".7z", ".rar", ".xz", ".bz2"}, ending) {
			return Bundle{}, fault.Newf(fault.Invalid, "A %s file cannot be read. Compress the folder as a .zip.", ending)
		}
		return Bundle{FileName: name, YAML: textOf(data)}, nil
	}
	folder, err := archive.Open(data, archive.Limits{Packed: MaxBytes, Unpacked: spec.MaxFilesBytes, Files: spec.MaxFiles})
	if err != nil {
		return Bundle{}, err
	}
	files, err := unpack(folder)
	if err != nil {
		return Bundle{}, err
	}
	problem, err := findProblem(format, files)
	if err != nil {
		return Bundle{}, err
	}
	return Bundle{FileName: path.Base(problem.Name), YAML: textOf(problem.Data), Zipped: true, Files: beside(problem, files)}, nil
}

func textOf(data []byte) string {
	text, _ := plaintext.Decode(data) // The loader reports what is not text, with its line.
	return text
}

func unpack(folder fs.FS) (files []spec.File, err error) {
	err = fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			file := spec.File{Name: name}
			file.Data, err = fs.ReadFile(folder, name)
			files = append(files, file)
		}
		if err != nil {
			return fault.Newf(fault.Invalid, "In the zip, %q is damaged. Compress the folder again.", name)
		}
		return nil
	})
	return files, err
}

// beside returns the other files in and below a file's folder, named from there.
func beside(problem spec.File, files []spec.File) (others []spec.File) {
	folder, _ := path.Split(problem.Name)
	for _, file := range files {
		if name, inside := strings.CutPrefix(file.Name, folder); inside && file.Name != problem.Name {
			others = append(others, spec.File{Name: name, Data: file.Data})
		}
	}
	return others
}

// Write packs a problem as the folder SLUG, which Read takes back and judge serve can serve.
func Write(w io.Writer, slug, yaml string, files []spec.File) error {
	problem := spec.File{Name: slug + ".yaml", Data: []byte(yaml)}
	if slices.ContainsFunc(files, func(f spec.File) bool { return f.Name == problem.Name }) {
		problem.Name = slug + ".yml"
	}
	packer := zip.NewWriter(w)
	for _, file := range slices.Concat([]spec.File{problem}, files) {
		entry, err := packer.CreateHeader(&zip.FileHeader{Name: slug + "/" + file.Name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = entry.Write(file.Data)
		}
		if err != nil {
			return err
		}
	}
	return packer.Close()
}
