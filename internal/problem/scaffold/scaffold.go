// Package scaffold writes a new problem that passes its check, from its kind's
// template. That is a text/template over Schema, Title, Date, Function and Par,
// which gives the YAML. Lines such as "-- tests/1.in --" start the files beside it.
package scaffold

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"text/template"
	"time"
	"unicode"

	"golang.org/x/tools/txtar"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// SchemaFile is written beside a new problem, whose first line points editors at it.
const SchemaFile = "problem.schema.json"

// fill fills in a template, with names taken from a valid slug.
func fill(problemTemplate, slug string, today time.Time, par int) ([]byte, error) {
	parsed, err := template.New("problem").Parse(problemTemplate)
	if err != nil {
		return nil, err
	}
	words := strings.FieldsFunc(slug, func(r rune) bool { return r == '-' || r == '_' })
	function := ""
	for _, word := range words {
		function += capitalize(word)
	}
	// Generate and Check mean something else in a problem file.
	if unicode.IsDigit(rune(function[0])) || function == "Generate" || function == "Check" {
		function = "Solve" + function
	}
	var text bytes.Buffer
	err = parsed.Execute(&text, struct {
		Schema, Title, Date, Function string
		Par                           int
	}{
		SchemaFile, capitalize(strings.Join(words, " ")), today.Format(time.DateOnly), function, par,
	})
	return text.Bytes(), err
}

func capitalize(word string) string { return strings.ToUpper(word[:1]) + word[1:] }

// Create writes a problem of the named kind into dir and returns the path of its
// YAML. One with files gets a folder of its own. It never replaces a file.
func Create(format spec.Format, kindName, dir, name string, today time.Time) (string, error) {
	kind := format.Named(kindName)
	if kind == nil {
		return "", fmt.Errorf("there is no kind of problem called %q: use one of %s", kindName, strings.Join(format.Names(), ", "))
	}
	slug, err := spec.Slug(name)
	if err != nil {
		return "", err
	}
	par, err := parOf(format, kind.Scaffold(), slug, today)
	if err != nil {
		return "", err
	}
	text, err := fill(kind.Scaffold(), slug, today, par)
	if err != nil {
		return "", err
	}
	schema, err := format.Schema()
	if err != nil {
		return "", err
	}
	if err := makeRoom(dir, slug); err != nil {
		return "", err
	}
	problem := txtar.Parse(text)
	if len(problem.Files) > 0 {
		dir = filepath.Join(dir, slug)
		if err := writeFolder(dir, problem); err != nil {
			return "", err
		}
	}
	if err := writeNew(filepath.Join(dir, SchemaFile), schema); err != nil && !errors.Is(err, fs.ErrExist) {
		return "", err
	}
	path := filepath.Join(dir, slug+".yaml")
	return path, writeNew(path, problem.Comment)
}

func writeFolder(dir string, problem *txtar.Archive) error {
	if _, err := os.Lstat(dir); err == nil {
		return fmt.Errorf("%s already exists, and was left as it is", dir)
	}
	files, err := txtar.FS(problem)
	if err != nil {
		return err
	}
	return os.CopyFS(dir, files)
}

// makeRoom makes dir, and refuses a slug that a file there has under any spelling.
func makeRoom(dir, slug string) error {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		if other, _ := spec.Slug(entry.Name()); other == slug && spec.IsProblemFile(entry.Name()) {
			return fmt.Errorf("%s already exists, and was left as it is", filepath.Join(dir, entry.Name()))
		}
	}
	return err
}

func writeNew(path string, data []byte) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err = errors.Join(err, file.Close()); err != nil {
		return errors.Join(err, os.Remove(path))
	}
	return nil
}
