package spec

import "io/fs"

// Parse reads a problem file, whose name gives the slug. The error is Faults,
// and holds every fault that shows without compiling the problem's Go.
func (f Format) Parse(file string, data []byte) (*Problem, error) { return f.ParseIn(nil, file, data) }

// ParseIn is Parse for a problem that may use the files of the folder in which it lies.
func (f Format) ParseIn(folder fs.FS, file string, data []byte) (*Problem, error) {
	p, faults := f.ParsePartly(folder, file, data)
	if err := faults.Err(); err != nil {
		return nil, err
	}
	return p, nil
}

// ParsePartly is ParseIn for tools that go on to look for more faults. Beside the
// faults it returns all that it could read, or nil if that is nothing of use.
func (f Format) ParsePartly(folder fs.FS, file string, data []byte) (*Problem, Faults) {
	d := newDecoder(file)
	d.folder = folder
	p := &Problem{File: file, Compare: Compare{Relative: defaultRelative}, places: d.places}
	var err error
	if p.Slug, err = Slug(file); err != nil {
		d.failAt(Position{}, "the file's name is the problem's slug, and %v", err)
	}
	text, root, ok := d.read(data)
	if !ok || !f.findNamedKind(d, root, p) {
		return nil, d.faults
	}
	p.Text = text
	d.lookForTypesIn(text)
	if d.visit(f.problem(d, p), "", root); root.Kind != MapLiteral {
		return nil, d.faults
	}
	d.fillDefaults(p)
	if p.Kind == nil {
		p.Kind = f.first(func(k Kind) bool { return k.Claims(p) })
	}
	if p.Kind != nil {
		p.Kind.Load(d, p)
	}
	d.checkGroups(p)
	p.Warnings = d.warnings
	d.loadImages(p)
	if p.Files, p.Version = d.usedFiles(), version(p); len(p.Files) > 0 {
		p.FilesDigest = DigestOf(p.Files...)
	}
	return p, d.faults
}

// findNamedKind looks at the key "kind" before the rest, since that decides
// what the other keys are. It reports false if the file names no known kind.
func (f Format) findNamedKind(d *Decoder, root Literal, p *Problem) bool {
	for i := 0; root.Kind == MapLiteral && i < len(root.Items); i += 2 {
		if canonical(root.Items[i].Text) == kindKey {
			var name string
			d.visit(Choice(d, &name, f.Names()...), kindKey, root.Items[i+1])
			p.Kind = f.Named(name)
			return p.Kind != nil
		}
	}
	p.Kind = f.first(func(k Kind) bool {
		r, ok := k.(Recognizer)
		return ok && r.Recognizes(root)
	})
	return true
}

// read returns a whole file as text and as one YAML value.
func (d *Decoder) read(data []byte) (text string, root Literal, ok bool) {
	if text, ok = d.decodeText(data); ok {
		root, ok = d.document(text)
	}
	return text, root, ok
}
