package spec

import (
	"fmt"
	"slices"
	"strings"
)

// decoder collects the faults of one file, and where its keys stand.
type decoder struct {
	file   string
	faults Faults
	places places
}

func newDecoder(file string) *decoder { return &decoder{file: file, places: places{}} }

func (d *decoder) failAt(at Position, format string, args ...any) {
	message := fmt.Sprintf(format, args...)
	if len(d.faults) == maxFaults {
		message = "too many faults; the rest are left out"
	}
	if len(d.faults) <= maxFaults {
		d.faults = append(d.faults, Fault{File: d.file, Position: at, Message: message})
	}
}

func (d *decoder) fail(key, format string, args ...any) {
	d.failAt(d.places.locate(key, 0, 0), format, args...)
}

func (d *decoder) has(key string) bool {
	_, found := d.places[key]
	return found
}

// A shape is one kind of YAML value: how to read it, and its JSON Schema. Both
// come from one description, so the schema cannot drift from the loader.
type shape struct {
	read   func(Literal)
	schema schema
}

// field is one key of a mapping.
type field struct {
	name  string
	shape shape
	doc   string
}

// visit reads the value that stands at key.
func (d *decoder) visit(s shape, key string, l Literal) {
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

// canonical makes a key or a choice independent of letter case, spaces and hyphens.
func canonical(word string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.ReplaceAll(word, "-", "_"))), "_")
}

// object is a mapping of the given fields, of which some are required.
func (d *decoder) object(fields []field, required ...string) shape {
	read := func(l Literal) {
		if l.Kind != MapLiteral && l.Kind != NullLiteral {
			d.failAt(l.Position, "must be a mapping with keys such as %q, not %s", fields[0].name, l.describe())
			return
		}
		seen := d.readFields(l, fields)
		for _, name := range required {
			if _, found := seen[name]; !found {
				d.failAt(Position{Line: l.Line, Key: childKey(l.Key, name)}, "this key is required")
			}
		}
	}
	return shape{read, objectSchema(fields, required)}
}

// readFields returns the line of each field that the mapping has, or misspells.
func (d *decoder) readFields(l Literal, fields []field) map[string]int {
	names := make([]string, len(fields))
	for i, f := range fields {
		names[i] = f.name
	}
	seen := map[string]int{}
	var unknown []Literal
	for i := 0; i < len(l.Items); i += 2 {
		key, name := l.Items[i], canonical(l.Items[i].Text)
		key.Key = childKey(l.Key, abbreviate(name))
		at := slices.Index(names, name)
		if first, repeated := seen[name]; repeated {
			d.failAt(key.Position, "duplicate key; it is already set on line %d", first)
		} else if at < 0 {
			key.Key = childKey(l.Key, abbreviate(key.Text))
			unknown = append(unknown, key)
		} else {
			seen[name] = key.Line
			d.visit(fields[at].shape, key.Key, l.Items[i+1])
		}
	}
	for _, key := range unknown {
		advice := suggest(key.Text, names)
		if advice == "" {
			advice = "; the keys here are " + strings.Join(names, ", ")
		}
		d.failAt(key.Position, "unknown key%s", advice)
		seen[Nearest(key.Text, names)] = key.Line
	}
	return seen
}

// list is a sequence of at most limit items. A lone scalar is a list of one.
func list[T any](d *decoder, into *[]T, limit int, item func(*T) shape) shape {
	read := func(l Literal) {
		items := l.Items
		switch {
		case l.Kind == MapLiteral:
			d.failAt(l.Position, "must be a list, not a mapping; start each item with \"- \"")
			return
		case l.Kind != ListLiteral && l.Kind != NullLiteral:
			items = []Literal{l}
		case len(items) > limit:
			d.failAt(l.Position, "has %d items; the limit is %d", len(items), limit)
			items = items[:limit]
		}
		*into = make([]T, len(items))
		for i := range items {
			d.visit(item(&(*into)[i]), fmt.Sprintf("%s[%d]", l.Key, i), items[i])
		}
	}
	itemSchema := item(new(T)).schema
	return shape{read, schema{Type: []string{"array"}, Items: &itemSchema, MaxItems: limit}}
}

// then returns the shape with a further step after its reading.
func (s shape) then(step func(Literal)) shape {
	return shape{func(l Literal) { s.read(l); step(l) }, s.schema}
}
