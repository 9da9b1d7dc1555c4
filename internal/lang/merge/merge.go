// Package merge joins the files of one package into one snippet, and finds in which file a place in that was.
package merge

import (
	"fmt"
	"slices"
	"strings"
)

// File is Go whose package clause and imports may be left out, as in any snippet.
type File struct{ Name, Text string }

// Place is a place in a File. Lines and columns count from 1.
type Place struct {
	File         string
	Line, Column int
}

// Snippet is the joined files.
type Snippet struct {
	Code string
	// lines has the origin of each line of Code.
	lines []origin
}

// origin is where a line's first byte came from.
type origin struct {
	Place
	// added are the columns, in the file, before which one byte was put in.
	added []int
}

// Broken is the error for a file that does not parse. Joined, its fault could show in another file.
type Broken struct{ File }

func (b Broken) Error() string { return b.Name + " does not parse" }

// Files joins files in order, under one package clause and one list of imports.
// It fails with Broken, or if they are of different packages.
func Files(files []File) (*Snippet, error) {
	var parts []*part
	var clause *part
	for _, file := range files {
		p, err := parse(file)
		switch {
		case err != nil:
			return nil, Broken{file}
		case p.packageName == "":
		case clause == nil:
			clause = p
		case clause.packageName != p.packageName:
			return nil, fmt.Errorf("%s is in package %s, but %s is in package %s; one solution is one package", clause.Name, clause.packageName, p.Name, p.packageName)
		}
		parts = append(parts, p)
	}
	var b builder
	start := origin{Place: Place{files[0].Name, 1, 1}}
	if clause != nil {
		b.add("package "+clause.packageName, start)
		b.add("", start)
	}
	if imports := mergeImports(parts); len(imports) > 0 {
		b.add("import (", start)
		for _, i := range imports {
			i.at.Column-- // for the tab
			b.add("\t"+i.text, origin{Place: i.at})
		}
		b.add(")", start)
		b.add("", start)
	}
	for i, p := range parts {
		if i > 0 {
			b.add("", origin{Place: Place{p.Name, 1, 1}})
		}
		p.writeBody(&b)
	}
	return &Snippet{b.code.String(), b.lines}, nil
}

type builder struct {
	code  strings.Builder
	lines []origin
}

func (b *builder) add(line string, from origin) {
	b.code.WriteString(line + "\n")
	b.lines = append(b.lines, from)
}

// Locate returns where a line and column of Code came from.
func (s *Snippet) Locate(line, column int) Place {
	from := s.lines[min(max(line, 1), len(s.lines))-1]
	for _, at := range slices.Sorted(slices.Values(from.added)) {
		if column > at {
			column--
		}
	}
	return Place{from.File, from.Line, max(from.Column+column-1, 1)}
}
