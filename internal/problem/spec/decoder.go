package spec

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
)

// Decoder collects the faults of one file, and where its keys stand. A Kind
// builds the Shapes of its own keys with it.
type Decoder struct {
	file   string
	faults Faults
	places places

	warnings Faults
	// mentionsFloats and mentionsAny say whether the file names such a type at all. Searching
	// a whole file is slow, so ask them last.
	mentionsFloats, mentionsAny func() bool

	// folder holds the files beside the problem's, and is nil if there are none.
	folder       fs.FS
	files        map[string][]byte
	fileBytes    int
	filesRefused bool
}

func newDecoder(file string) *Decoder {
	d := &Decoder{file: file, places: places{}, files: map[string][]byte{}}
	d.lookForTypesIn("")
	return d
}

func (d *Decoder) failAt(at Position, format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if len(d.faults) == maxFaults {
		message = "too many faults; the rest are left out"
	}
	if len(d.faults) <= maxFaults {
		d.faults = append(d.faults, Fault{File: d.file, Position: at, Message: message})
	}
}

// Fail records a fault at a key such as "tests[2].want".
func (d *Decoder) Fail(key, format string, args ...any) {
	d.failAt(d.places.locate(key, 0, 0), format, args...)
}

// Has reports whether the file has the key.
func (d *Decoder) Has(key string) bool {
	_, found := d.places[key]
	return found
}

// Blames reports whether a fault already explains why the key is missing or
// empty, so that one slip is not reported twice.
func (d *Decoder) Blames(key string) bool {
	dot := strings.LastIndex(key, ".")
	return slices.ContainsFunc(d.faults, func(f Fault) bool {
		return f.Key == key || dot >= 0 && f.Key == key[:dot] ||
			strings.HasPrefix(f.Key, key[:dot+1]) && strings.HasSuffix(f.Message, `did you mean "`+key[dot+1:]+`"?`)
	})
}

// A Shape is one kind of YAML value: how to read it, and its JSON Schema. Both
// come from one description, so the schema cannot drift from the loader.
type Shape struct {
	read func(Literal)
	// schema is a function since every value that is read has a Shape, and reading needs no schema.
	schema func() schema
}

// Key is one key of a mapping. Its Doc goes into the schema.
type Key struct {
	Name  string
	Shape Shape
	Doc   string
}

// visit reads the value that stands at key.
func (d *Decoder) visit(s Shape, key string, l Literal) {
	l.Key = key
	d.places[key] = place{line: l.Line, column: l.Column, block: l.block, indent: l.indent}
	s.read(l)
}

func childKey(parent, name string) string {
	if parent == "" {
		return name
	}
	return parent + "." + name
}

func itemKey(parent string, i int) string { return parent + "[" + strconv.Itoa(i) + "]" }

// canonical makes a key or a choice independent of letter case, spaces and hyphens.
func canonical(word string) string {
	if !strings.ContainsFunc(word, func(r rune) bool { return (r < 'a' || r > 'z') && r != '_' }) {
		return word
	}
	return strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(word, "-", "_"))), "_")
}

// Object is a mapping of the given fields, of which some are required.
func (d *Decoder) Object(fields []Key, required ...string) Shape {
	read := func(l Literal) {
		if l.Kind != MapLiteral && l.Kind != NullLiteral {
			d.failAt(l.Position, "must be a mapping with keys such as %q, not %s", fields[0].Name, l.describe())
			return
		}
		seen := d.readFields(l, fields)
		for _, name := range required {
			if _, found := seen[name]; !found {
				d.failAt(Position{Line: l.Line, Key: childKey(l.Key, name)}, "this key is required")
			}
		}
	}
	return Shape{read, func() schema { return objectSchema(fields, required) }}
}

// readFields returns the line of each field that the mapping has, or misspells.
func (d *Decoder) readFields(l Literal, fields []Key) map[string]int {
	names := make([]string, len(fields))
	for i, f := range fields {
		names[i] = f.Name
	}
	seen := map[string]int{}
	var unknown []Literal
	for i := 0; i < len(l.Items); i += 2 {
		key, name := l.Items[i], canonical(l.Items[i].Text)
		key.Key = childKey(l.Key, abbreviate(name))
		at := slices.Index(names, name)
		if first, repeated := seen[name]; repeated {
			d.failAt(key.Position, "duplicate key; it is already set on line %d%s", first, missingDash(l))
		} else if at < 0 {
			key.Key = childKey(l.Key, abbreviate(key.Text))
			unknown = append(unknown, key)
		} else {
			seen[name] = key.Line
			d.visit(fields[at].Shape, key.Key, l.Items[i+1])
		}
	}
	for _, key := range unknown {
		advice := suggest(key.Text, names)
		if advice == "" {
			advice = "; the keys here are " + strings.Join(names, ", ")
		}
		advice = cmp.Or(firstAdvice(keyCauses, key.Text), advice)
		d.failAt(key.Position, "unknown key%s", advice)
		seen[Nearest(key.Text, names)] = key.Line
	}
	return seen
}

// List is a sequence of at most limit items. A lone scalar is a list of one.
func List[T any](d *Decoder, into *[]T, limit int, item func(*T) Shape) Shape {
	read := func(l Literal) {
		items := l.Items
		switch {
		case l.Kind == MapLiteral:
			d.failAt(l.Position, "must be a list, not a mapping; start each item with \"- \": a hyphen and a space")
			return
		case l.Kind != ListLiteral && l.Kind != NullLiteral:
			items = []Literal{l}
		case len(items) > limit:
			d.failAt(l.Position, "has %d items; the limit is %d", len(items), limit)
			items = items[:limit]
		}
		*into = make([]T, len(items))
		for i := range items {
			d.visit(item(&(*into)[i]), itemKey(l.Key, i), items[i])
		}
	}
	return Shape{read, func() schema {
		return schema{Type: []string{"array"}, Items: new(item(new(T)).schema()), MaxItems: limit}
	}}
}

// Either reads a mapping with one shape, and anything else with the other.
func Either(mapping, other Shape) Shape {
	return Shape{func(l Literal) {
		if l.Kind == MapLiteral {
			mapping.read(l)
		} else {
			other.read(l)
		}
	}, func() schema { return schema{AnyOf: []schema{other.schema(), mapping.schema()}} }}
}

// Then returns the shape with a further step after its reading.
func (s Shape) Then(step func(Literal)) Shape {
	return Shape{func(l Literal) { s.read(l); step(l) }, s.schema}
}
