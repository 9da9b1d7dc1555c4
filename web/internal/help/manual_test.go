package help

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fore-judge/fore/docs"
)

func TestANewPageIsServedBeforeItIsListed(t *testing.T) {
	files := fstest.MapFS{"new.md": {Data: []byte("# Brand new\n\nSee [golf](./golf.md#pasted-code), [a test](../x_test.go) and [Go](https://go.dev/a.md).")}}
	names, _ := fs.Glob(docs.FS, "*.md")
	for _, name := range names {
		files[name] = &fstest.MapFile{Data: []byte("# Old")}
	}
	m, err := load(files)
	if err != nil {
		t.Fatal(err)
	}
	const want = `See <a href="/help/golf#pasted-code">golf</a>, a test and <a href="https://go.dev/a.md">Go</a>.`
	if last := m.groups[len(m.groups)-1]; last.Title != unlisted || !strings.Contains(m.byName["new"].HTML, want) {
		t.Errorf("the last group is %q, and the page is %s", last.Title, m.byName["new"].HTML)
	}
	if hits := m.search("BRAND test"); len(hits) != 1 || hits[0].Excerpt != "See golf, a test and Go." {
		t.Errorf("got %+v", hits)
	}
}
