package workspace

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
)

const markerFile = ".judge.json"

// Marker says which problem a folder is for.
type Marker struct {
	Server  string `json:"server"`
	Problem string `json:"problem"`
	Blank   bool   `json:"blank,omitempty"`
	// Tests says that the solution is the folder's test files.
	Tests bool `json:"tests,omitempty"`
	// Written holds a hash of each file as it was written, to tell which the user has changed since.
	Written map[string]string `json:"written"`
}

// ReadMarker returns the marker that Write left in a folder. The error wraps fs.ErrNotExist if there is none.
func ReadMarker(dir string) (Marker, error) {
	var m Marker
	name := filepath.Join(dir, markerFile)
	data, err := os.ReadFile(name)
	if err != nil {
		return m, err
	}
	if err := json.Unmarshal(data, &m); err != nil || m.Problem == "" {
		return m, fmt.Errorf("%s is damaged: delete it, or name the problem with --problem", name)
	}
	return m, nil
}

// Write puts the files in a folder, and returns the names of those that it left
// alone because the user has changed them. It only ever replaces or removes a
// file that is still as an earlier Write left it, and never follows a link out of the folder.
func Write(dir string, m Marker, files []File) (kept []string, err error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return nil, err
	}
	defer root.Close()
	f := folder{root: root, now: map[string]string{}}
	if f.before, err = earlierFiles(root, m.Problem, files); err != nil {
		return nil, err
	}
	for _, file := range files {
		if written, err := f.write(file); err != nil {
			return nil, err
		} else if !written {
			kept = append(kept, file.Name)
		}
	}
	if err := f.removeStale(); err != nil {
		return nil, err
	}
	m.Written = f.now
	data, err := json.MarshalIndent(m, "", "  ")
	if err != nil {
		return nil, err
	}
	return kept, root.WriteFile(markerFile, append(data, '\n'), 0o666)
}

// earlierFiles refuses a folder that is in use for something else.
func earlierFiles(root *os.Root, problem string, files []File) (map[string]string, error) {
	switch m, err := ReadMarker(root.Name()); {
	case err == nil && m.Problem != problem:
		return nil, fmt.Errorf("%s holds the problem %q: choose another folder with --dir", root.Name(), m.Problem)
	case !errors.Is(err, fs.ErrNotExist):
		return m.Written, err
	}
	for _, file := range files {
		if _, err := root.Lstat(file.Name); err == nil && file.Name != solutionFile && file.Name != blankFile {
			return nil, fmt.Errorf("%s already has a %s, so nothing was written: choose another folder with --dir", root.Name(), file.Name)
		}
	}
	return nil, nil
}

// A folder has the hashes of the files that were written before, and of those written now.
type folder struct {
	root        *os.Root
	before, now map[string]string
}

func (f folder) write(file File) (written bool, err error) {
	f.now[file.Name] = digest(file.Data)
	switch old, err := f.root.ReadFile(file.Name); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return false, err
	case digest(old) == f.now[file.Name]:
		return true, nil
	case digest(old) != f.before[file.Name]:
		return false, nil
	}
	if err := f.root.MkdirAll(path.Dir(file.Name), 0o777); err != nil {
		return false, err
	}
	return true, f.root.WriteFile(file.Name, file.Data, 0o666)
}

// removeStale removes what an earlier version of the problem needed, which might no longer compile.
func (f folder) removeStale() error {
	for name, hash := range f.before {
		if old, err := f.root.ReadFile(name); err == nil && f.now[name] == "" && digest(old) == hash {
			if err := f.root.Remove(name); err != nil {
				return err
			}
		}
	}
	return nil
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:16])
}
