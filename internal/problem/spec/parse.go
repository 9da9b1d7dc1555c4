package spec

// Parse reads a problem file, whose name gives the slug. The error is Faults,
// and holds every fault that shows without compiling the problem's Go.
func Parse(file string, data []byte) (*Problem, error) {
	p, faults := ParsePartly(file, data)
	if err := faults.Err(); err != nil {
		return nil, err
	}
	return p, nil
}

// ParsePartly is Parse for tools that go on to look for more faults. Beside the
// faults it returns all that it could read, or nil if the file is not YAML.
func ParsePartly(file string, data []byte) (*Problem, Faults) {
	d := newDecoder(file)
	p := &Problem{File: file, Compare: Compare{Relative: defaultRelative}, places: d.places}
	var err error
	if p.Slug, err = Slug(file); err != nil {
		d.failAt(Position{}, "the file's name is the problem's slug, and %v", err)
	}
	var ok bool
	if p.Text, ok = d.decode(data, d.problem(p)); !ok {
		return nil, d.faults
	}
	d.complete(p)
	p.Version = version(p)
	return p, d.faults
}

// decode reads a whole file as the given mapping, and returns its normalised text.
func (d *decoder) decode(data []byte, file shape) (text string, ok bool) {
	if text, ok = d.decodeText(data); !ok {
		return "", false
	}
	root, ok := d.document(text)
	if !ok {
		return "", false
	}
	d.visit(file, "", root)
	return text, root.Kind == MapLiteral
}
