package archive_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fore-judge/fore/internal/problem/archive"
)

var limits = archive.Limits{Packed: 1 << 20, Unpacked: 1 << 10, Files: 5}

// raw zips entries whose headers may say anything. Each holds the text "text".
func raw(t *testing.T, headers ...zip.FileHeader) []byte {
	t.Helper()
	var out bytes.Buffer
	w := zip.NewWriter(&out)
	for _, h := range headers {
		h.CompressedSize64 = 4
		file, err := w.CreateRaw(&h)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprint(file, "text")
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func named(t *testing.T, names ...string) []byte {
	t.Helper()
	var headers []zip.FileHeader
	for _, name := range names {
		headers = append(headers, zip.FileHeader{Name: name, UncompressedSize64: 4})
	}
	return raw(t, headers...)
}

func TestZipsAsPeopleMakeThem(t *testing.T) {
	for name, c := range map[string]struct {
		top   string
		names []string
	}{
		"bare":    {"", []string{"a.yaml", "data/é.in"}},
		"dotted":  {"", []string{"./", "./a.yaml", "./data//é.in"}},
		"nested":  {"sum", []string{"course/sum/a.yaml", "course/sum/data/é.in", "course/.git/HEAD"}},
		"macOS":   {"sum", []string{"sum/", "sum/a.yaml", "sum/.DS_Store", "sum/Icon\r", "sum/data/e\u0301.in", "__MACOSX/sum/._a.yaml"}},
		"Windows": {"sum", []string{`sum\data\`, `sum\a.yaml`, "sum\\data\\\x82.in", `sum\Thumbs.db`}},
	} {
		folder, err := archive.Open(named(t, c.names...), limits)
		if err != nil || folder.Name != c.top {
			t.Fatalf("%s: got %q, %v", name, folder.Name, err)
		}
		if err := fstest.TestFS(folder.FS, "a.yaml", "data/é.in"); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		if entries, _ := fs.ReadDir(folder, "."); len(entries) != 2 {
			t.Errorf("%s: the folder holds %v", name, entries)
		}
	}
}

func TestRefusals(t *testing.T) {
	link := zip.FileHeader{Name: "a"}
	link.SetMode(fs.ModeSymlink)
	whole := named(t, "a")
	for _, c := range []struct {
		want string
		data []byte
	}{
		{"leaves the folder", named(t, "a/../../b")},
		{"leaves the folder", named(t, `..\b`)},
		{"leaves the folder", named(t, "/b")},
		{"leaves the folder", named(t, `C:\b`)},
		{"control character", named(t, "a\nb")},
		{"longer than", named(t, strings.Repeat("a/", 300))},
		{`"a/b" twice`, named(t, "a/b", `a\b`)},
		{`"a" twice`, named(t, "a/b", "a")},
		{`"a" twice`, named(t, "a", "a/b")},
		{"is a link", raw(t, link)},
		{"password", raw(t, zip.FileHeader{Name: "a", Flags: 1})},
		{"unusual way", raw(t, zip.FileHeader{Name: "a", Method: 14})},
		{"more than 5 files", named(t, "a", "b", "c", "d", "e", "f")},
		{"more than 5 files", named(t, strings.Fields(strings.Repeat("a/ ", 100))...)},
		{"more than 1 KiB", raw(t, zip.FileHeader{Name: "a", UncompressedSize64: 4}, zip.FileHeader{Name: "b", UncompressedSize64: 1<<64 - 2})},
		{"larger than 1 MiB", make([]byte, 1<<20+1)},
		{"no files", named(t, "a/", ".DS_Store")},
		{"not a zip", whole[:len(whole)-9]},
	} {
		if _, err := archive.Open(c.data, limits); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

func TestAFileLongerThanItClaimsCannotBeRead(t *testing.T) {
	folder, err := archive.Open(raw(t, zip.FileHeader{Name: "a", UncompressedSize64: 1}), limits)
	if err != nil {
		t.Fatal(err)
	}
	if data, err := fs.ReadFile(folder, "a"); err == nil {
		t.Errorf("read %q", data)
	}
}
