package spec

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const (
	aGIF  = "GIF89a"
	anSVG = `<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg"/>`
)

// folderWith takes pairs of name and content.
func folderWith(pairs ...string) fstest.MapFS {
	folder := fstest.MapFS{}
	for pair := range slices.Chunk(pairs, 2) {
		folder[pair[0]] = &fstest.MapFile{Data: []byte(pair[1])}
	}
	return folder
}

func decoderIn(folder fstest.MapFS) *Decoder {
	d := newDecoder("p.yaml")
	d.folder = folder
	return d
}

func TestFindTakesNamesPatternsAndFolders(t *testing.T) {
	folder := folderWith("t/1.in", "", "t/2.in", "", "t/2.ans", "", "t/.3.in", "", "t/.old/4.in", "", "t/deep/5.IN", "", "a[1].txt", "")
	for pattern, want := range map[string]string{
		"t/*.in":      "t/1.in t/2.in",
		` .\t\2.* `:   "t/2.ans t/2.in",
		"t/":          "t/1.in t/2.ans t/2.in t/deep/5.IN",
		"t/deep/*.in": "t/deep/5.IN",
		"a[1].txt":    "a[1].txt",
		"t/.3.in":     "t/.3.in",
		"t/*.go":      `p.yaml: k: no file beside the problem matches "t/*.go"`,
		"t/[":         `p.yaml: k: cannot read "t/[": syntax error in pattern`,
		"t/../../*":   `p.yaml: k: "t/../../*" is outside the problem's folder`,
		"/t":          `p.yaml: k: "/t" is outside the problem's folder`,
		`C:\t`:        `p.yaml: k: "C:\\t" is outside the problem's folder`,
	} {
		d := decoderIn(folder)
		if got := strings.Join(d.Find("k", pattern), " ") + d.faults.Error(); got != want {
			t.Errorf("%s: got %s, want %s", pattern, got, want)
		}
	}
}

func TestFilesAreReadAsTextAndCountedOnce(t *testing.T) {
	d := decoderIn(folderWith("A.TXT", "\ufeffa\r\n", "binary", "\x00"))
	for _, name := range []string{"A.TXT", "./a.txt"} {
		if text, ok := d.TextFile("k", name); !ok || text != "a\n" || len(d.usedFiles()) != 1 {
			t.Errorf("%s: got %q and %v", name, text, d.faults)
		}
	}
	if _, ok := d.TextFile("k", "binary"); ok || !strings.Contains(d.faults.Error(), `in "binary", line 1 holds a zero byte`) {
		t.Errorf("got %v", d.faults)
	}
}

func TestFilesPastTheLimitsAreOneFault(t *testing.T) {
	for want, c := range map[string]struct{ count, size int }{
		"is larger than 8 MiB": {1, MaxFileBytes + 1},
		"at most 2000 files":   {MaxFiles + 5, 0},
		"of 64 MiB in all":     {12, MaxFileBytes},
	} {
		folder, file := fstest.MapFS{}, &fstest.MapFile{Data: make([]byte, c.size)}
		d := decoderIn(folder)
		for i := range c.count {
			folder[fmt.Sprint(i)] = file
			d.File("k", fmt.Sprint(i))
		}
		if len(d.faults) != 1 || !strings.Contains(d.faults.Error(), want) {
			t.Errorf("got %v, want %q", d.faults, want)
		}
	}
}

func illustrated(destination, more string) []byte {
	return []byte("title: T\ndifficulty: easy\nstatement: |\n  See\n\n  ![a](" + destination + ")\nsignature: func F() int\ntests: [{want: 1}]\n" + more)
}

func TestImagesAreFilesButNotPartOfTheVersion(t *testing.T) {
	text := illustrated("a.png", "hints: ['![b](img/b.svg) ![a](a.png)']")
	p, err := EveryKind.ParseIn(folderWith("a.PNG", aGIF, "img/b.svg", anSVG, "unused.png", aGIF), "p.yaml", text)
	if err != nil || len(p.Files) != 2 || len(p.Images) != 2 || p.Images[0].MediaType != "image/gif" || p.Images[1].MediaType != SVG {
		t.Fatalf("got %+v, %v", p, err)
	}
	if again, err := EveryKind.ParseIn(FolderOf(p.Files), "p.yaml", text); err != nil || again.FilesDigest != p.FilesDigest {
		t.Errorf("from its own files it is %+v, %v", again, err)
	}
	redrawn, err := EveryKind.ParseIn(folderWith("a.PNG", aGIF+"!", "img/b.svg", anSVG), "p.yaml", text)
	if err != nil || redrawn.Version != p.Version || redrawn.FilesDigest == p.FilesDigest || redrawn.Images[0].ID == p.Images[0].ID {
		t.Errorf("with another image it is %+v, %v", redrawn, err)
	}
}

func TestABadImageIsAFaultUnlessTheFirstReleaseCouldLoadTheFile(t *testing.T) {
	folder := folderWith("1.ans", aGIF, "page.png", "<html>", "text.svg", "42")
	for destination, want := range map[string]string{
		"none.png": `cannot read "none.png"`,
		"../a.png": "outside the problem's folder",
		"/a.png":   "outside the problem's folder",
		"1.ans":    "is not a PNG",
		"page.png": "is not a PNG",
		"text.svg": "is not a PNG",
	} {
		p, err := EveryKind.ParseIn(folder, "p.yaml", illustrated(destination, ""))
		if err != nil || len(p.Images) > 0 || len(p.Warnings) != 1 || p.Warnings[0].Line != 6 || !strings.Contains(p.Warnings[0].Message, want) {
			t.Fatalf("%s: got %+v, %v", destination, p, err)
		}
		if _, err := EveryKind.ParseIn(folder, "p.yaml", illustrated(destination, "kind: function")); err == nil || err.Error() != p.Warnings.Error() {
			t.Errorf("%s, with a kind: got %v", destination, err)
		}
	}
}
