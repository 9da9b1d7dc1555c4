// Package importer writes problems that were made for other judges as Fore's.
// The packages under it each read one format, and give Problems.
package importer

import (
	"fmt"
	"slices"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// Problem is one problem on its way in.
type Problem struct {
	Slug string
	YAML File
	// Files go beside the YAML, by their slash-separated names.
	Files map[string][]byte
	// Notes name what was not carried over, and say what to do about it.
	Notes []string
	// Refusal, if set, says why there is no problem to write, and what to do instead.
	Refusal string
}

// New starts a problem whose slug is the name of its source.
func New(name string) *Problem {
	p := &Problem{Files: map[string][]byte{}}
	var err error
	if p.Slug, err = spec.Slug(name); err != nil {
		p.Slug, p.Refusal = name, fmt.Sprintf("The folder's name is the slug, and %v. Rename the folder.", err)
	}
	return p
}

// Note records something that was not carried over.
func (p *Problem) Note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(p.Notes, note) {
		p.Notes = append(p.Notes, note)
	}
}

// File is the part of the problem format that importers write.
type File struct {
	Title       string     `yaml:"title"`
	Kind        string     `yaml:"kind"`
	Difficulty  string     `yaml:"difficulty"`
	Tags        []string   `yaml:"tags,omitempty,flow"`
	Track       string     `yaml:"track,omitempty"`
	Order       int        `yaml:"order,omitempty"`
	Author      string     `yaml:"author,omitempty"`
	Source      Block      `yaml:"source,omitempty"`
	License     string     `yaml:"license,omitempty"`
	Statement   Block      `yaml:"statement"`
	Hints       []Block    `yaml:"hints,omitempty"`
	Starter     Block      `yaml:"starter,omitempty"`
	Provided    Block      `yaml:"provided,omitempty"`
	Tests       []string   `yaml:"tests,omitempty"`
	Hidden      []string   `yaml:"hidden,omitempty"`
	Groups      []Group    `yaml:"groups,omitempty"`
	Compare     *Compare   `yaml:"compare,omitempty"`
	Limits      *Limits    `yaml:"limits,omitempty"`
	FixedAnswer bool       `yaml:"fixed_answer,omitempty"`
	Reference   Block      `yaml:"reference,omitempty"`
	Solutions   *Solutions `yaml:"solutions,omitempty"`
}

// Group is an item of the key groups.
type Group struct {
	Name   string   `yaml:"name"`
	Weight float64  `yaml:"weight"`
	Tests  []string `yaml:"tests,flow"`
}

// Compare is the key compare of a program.
type Compare struct {
	Output     string  `yaml:"output"`
	LetterCase string  `yaml:"letter_case"`
	Relative   float64 `yaml:"relative,omitempty"`
	Absolute   float64 `yaml:"absolute,omitempty"`
}

// Limits is the key limits.
type Limits struct {
	CPU    string `yaml:"cpu,omitempty"`
	Memory string `yaml:"memory,omitempty"`
	Output string `yaml:"output,omitempty"`
}

// Solutions is the key solutions.
type Solutions struct {
	Accepted []Block `yaml:"accepted,omitempty"`
	Rejected []Block `yaml:"rejected,omitempty"`
}

// Block is Markdown or Go, which is written as a | block for its author to edit.
type Block string

// Track is a _track.yaml.
type Track struct {
	Slug   string `yaml:"-"`
	Title  string `yaml:"title"`
	Blurb  string `yaml:"blurb,omitempty"`
	Course string `yaml:"course,omitempty"`
	Order  int    `yaml:"order"`
}
