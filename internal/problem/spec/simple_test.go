package spec

import (
	"io/fs"
	"reflect"
	"testing"

	"github.com/fore-judge/fore/problems"
)

// readsAlike reports whether the simple reader takes a file, and fails if the library reads it otherwise.
func readsAlike(t *testing.T, name, text string) bool {
	t.Helper()
	d := newDecoder(name)
	got, taken := readSimple(d.liftBlocks(text))
	if !taken {
		return false
	}
	want, ok := d.document(text)
	if !ok {
		t.Errorf("%s is taken, and has faults: %v", name, d.faults)
	} else {
		compareLiterals(t, name, got, want)
	}
	return true
}

func compareLiterals(t *testing.T, name string, got, want Literal) {
	if len(got.Items) == len(want.Items) {
		for i := range got.Items {
			compareLiterals(t, name, got.Items[i], want.Items[i])
		}
		got.Items, want.Items = nil, nil
	}
	if got.written != nil && want.written != nil && got.written.quote == '"' {
		// The library's tokens lack this, and escapedSources may find a like string earlier in the line.
		if _, value, _ := cutQuoted(`"` + got.written.source + `"`); value == got.Text {
			want.written.source = got.written.source
		}
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %v at %d:%d %+v, want %v at %d:%d %+v", name, got, got.Line, got.Column, got.written, want, want.Line, want.Column, want.written)
	}
}

func TestTheSimpleReaderAgreesWithTheLibraryOnTheBuiltInProblems(t *testing.T) {
	names, _ := fs.Glob(problems.FS, "*/[^_]*.yaml")
	var left []string
	for _, name := range names {
		data, err := problems.FS.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		if text, _ := newDecoder(name).decodeText(data); !readsAlike(t, name, text) {
			left = append(left, name)
		}
	}
	if t.Logf("left to the library: %v", left); len(left)*4 >= len(names) {
		t.Errorf("%d of %d files are left to the library, which slows every start: %v", len(left), len(names), left)
	}
}

func TestTheSimpleReaderGivesUpAtWhatItDoesNotKnow(t *testing.T) {
	for text, want := range map[string]bool{
		"# note\na:\n  - b: [1, {c: 'it''s'}]\n    d: \"\\n\\u00e9\"\n  - - -1\ne: |\n  text\n": true,
		"a: [1,\n  2]": true, "a: &x [1]\nb: [*x]": true, `a: "\012\xff"`: true,

		"a: b # note": false, "a: b\n  c": false, "a: *x": false, "a: !!str 1": false, "a:\nb: 1": false,
		"a: b: c": false, "a: [1": false, "a: [b: c]": false, "a: 'b\n  c'": false, `a: "\101"`: false,
		"---\na: 1": false, "a: 1\n b: 2": false, "a: b\tc": false, "": false, `a: "\`: false, "a: [,]": false,
	} {
		if got := readsAlike(t, text, text); got != want {
			t.Errorf("%q: taken is %t", text, got)
		}
	}
}
