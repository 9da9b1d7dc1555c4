package importer

import (
	"bytes"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing/fstest"

	"github.com/goccy/go-yaml"
)

// ErrExists means that the folder holds another problem of the same slug.
var ErrExists = errors.New("a different problem of this name is there already")

// blockMark starts the word that stands for a Block while the rest is encoded.
const blockMark = "fore_block_"

// MarshalYAML leaves the text for marshal to lay out, as the encoder loses the indentation of code in a list.
func (b Block) MarshalYAML() ([]byte, error) {
	return []byte(blockMark + hex.EncodeToString([]byte(strings.TrimSpace(string(b))))), nil
}

func (f File) marshal() ([]byte, error) {
	text, err := yaml.MarshalWithOptions(f, yaml.IndentSequence(true))
	line := regexp.MustCompile(`(?m)^( *)(- |\w+: )` + blockMark + `([0-9a-f]*)$`)
	return line.ReplaceAllFunc(text, func(marked []byte) []byte {
		parts := line.FindSubmatch(marked)
		block, _ := hex.DecodeString(string(parts[3])) // The pattern allows only hex.
		laidOut := fmt.Appendf(nil, "%s%s|", parts[1], parts[2])
		for text := range strings.SplitSeq(string(block), "\n") {
			if laidOut = append(laidOut, '\n'); text != "" {
				laidOut = fmt.Appendf(laidOut, "%s  %s", parts[1], text)
			}
		}
		return laidOut
	}), err
}

// FileName is the name of the problem's YAML in its folder.
func (p *Problem) FileName() string { return p.Slug + ".yaml" }

// Folder returns the problem's YAML and the files beside it.
func (p *Problem) Folder() (fs.FS, error) {
	text, err := p.YAML.marshal()
	folder := fstest.MapFS{p.FileName(): {Data: text}}
	for name, data := range p.Files {
		folder[name] = &fstest.MapFile{Data: data}
	}
	return folder, err
}

// WriteFolder copies a problem's folder to dir, whole or not at all. Where dir
// exists and differs, it fails with ErrExists unless told to replace it.
func WriteFolder(dir string, folder fs.FS, replace bool) error {
	if _, err := os.Lstat(dir); err == nil && !replace {
		if !holds(os.DirFS(dir), folder) {
			return ErrExists
		}
		return nil
	}
	if err := os.MkdirAll(filepath.Dir(dir), 0o777); err != nil {
		return err
	}
	// A server that is watching the folder passes over names that start with a dot.
	aside, err := os.MkdirTemp(filepath.Dir(dir), ".import-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(aside)
	staged := filepath.Join(aside, "new")
	if err := os.CopyFS(staged, folder); err != nil {
		return err
	}
	if err := os.Rename(dir, filepath.Join(aside, "old")); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return os.Rename(staged, dir)
}

// holds reports whether every file of wanted is in folder, unchanged.
func holds(folder, wanted fs.FS) bool {
	return fs.WalkDir(wanted, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		want, wantErr := fs.ReadFile(wanted, name)
		got, gotErr := fs.ReadFile(folder, name)
		if !bytes.Equal(got, want) {
			return ErrExists
		}
		return errors.Join(wantErr, gotErr)
	}) == nil
}

// Write puts the track's description in a folder of its own under out, unless it has one.
func (t Track) Write(out string) error {
	text, err := yaml.Marshal(t)
	if err == nil {
		err = WriteFolder(filepath.Join(out, t.Slug), fstest.MapFS{"_track.yaml": {Data: text}}, false)
	}
	if errors.Is(err, ErrExists) {
		return nil // Its owner has edited it.
	}
	return err
}
