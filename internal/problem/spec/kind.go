package spec

import "slices"

// Kind is the part of a kind of problem that loading needs. The rest is in
// internal/grading/kind. Each file gets a Kind of its own, which may hold the
// values of keys that no other kind has.
type Kind interface {
	// Name is the value of the key "kind".
	Name() string
	// Claims reports whether a file that names no kind, and has been read with a
	// function's keys, is of this one. See also Recognizer.
	Claims(p *Problem) bool
	// Keys are those that the kind has beside the ones that every problem has.
	Keys(d *Decoder, p *Problem) []Key
	// Load checks that the keys agree, and sets the problem's Page.
	Load(d *Decoder, p *Problem)
	// Digest holds all in the kind's own keys that can change a verdict. It goes into the Version.
	Digest() string
	// Scaffold is what judge new writes: a template for package scaffold.
	Scaffold() string
}

// Recognizer is a Kind whose files would be misread with a function's keys. It
// is asked about a file that names no kind before any key is read.
type Recognizer interface{ Recognizes(file Literal) bool }

// Page is how a problem's page words what the solver must write.
type Page struct {
	// EditorLabel names the editor, and DriverTitle heads the driver.
	EditorLabel, DriverTitle string
	// SignatureTitle heads the signature, if the solver does not write that.
	SignatureTitle string
	// Note is Markdown that follows the driver.
	Note string
	// ShortAnswer makes the editor a few lines high.
	ShortAnswer bool
	// TestFiles are Go test files that the solver may read, and run at home.
	TestFiles []File
	// AnswerIsTests says that the solver's own file is one of tests.
	AnswerIsTests bool
}

// Format is the kinds that a problem file may be of. The first to claim a file gets it.
// An empty Format reads only the keys of a function, and does not check that they agree.
type Format []func() Kind

// Kinds returns a new value of each kind.
func (f Format) Kinds() []Kind {
	kinds := make([]Kind, len(f))
	for i, newKind := range f {
		kinds[i] = newKind()
	}
	return kinds
}

// Names lists the values that the key "kind" may have, sorted.
func (f Format) Names() (names []string) {
	for _, kind := range f.Kinds() {
		names = append(names, kind.Name())
	}
	slices.Sort(names)
	return names
}

// Named returns a new value of the kind with that name in any letter case, or nil.
func (f Format) Named(name string) Kind {
	return f.first(func(k Kind) bool { return canonical(k.Name()) == canonical(name) })
}

func (f Format) first(suits func(Kind) bool) Kind {
	kinds := f.Kinds()
	if i := slices.IndexFunc(kinds, suits); i >= 0 {
		return kinds[i]
	}
	return nil
}
