package cli

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// A localProblem is one that is to be pushed.
type localProblem struct {
	catalog.Source
	name string
	// fault says why it cannot have that name.
	fault error
}

func findLocalProblems(paths []string) (problems []localProblem, err error) {
	files, err := catalog.Find(kinds.Format(), paths)
	if err != nil {
		return nil, err
	}
	first := map[string]string{}
	for _, source := range catalog.Sources(kinds.Format(), files) {
		p := localProblem{Source: source}
		if p.name, p.fault = spec.Slug(source.Path); p.fault == nil && first[p.name] != "" {
			p.fault = fmt.Errorf("%s has the same short name: rename one of the files", first[p.name])
		} else {
			first[p.name] = source.Path
		}
		problems = append(problems, p)
	}
	if len(problems) == 0 {
		return nil, errors.New("there is no problem file to push")
	}
	return problems, nil
}

type packedProblem struct {
	zip []byte
	// digest is the one that the server would give it.
	digest   string
	formerly []string
}

func (p localProblem) pack() (packed packedProblem, err error) {
	if p.fault != nil {
		return packed, p.fault
	}
	read, err := p.Read()
	if err != nil {
		return packed, err
	}
	var zip bytes.Buffer
	if err := bundle.Write(&zip, p.name, read.YAML, read.Files); err != nil {
		return packed, err
	}
	// It is read back as the server will read it, which tidies names and drops a file manager's clutter.
	if read, err = bundle.Read(kinds.Format(), "", zip.Bytes()); err != nil {
		return packed, err
	}
	if parsed, _ := kinds.Format().ParsePartly(spec.FolderOf(read.Files), read.FileName, []byte(read.YAML)); parsed != nil {
		packed.formerly = parsed.Formerly
	}
	packed.zip, packed.digest = zip.Bytes(), read.Digest()
	return packed, nil
}
