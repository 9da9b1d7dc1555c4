package catalog

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/spec"
	"github.com/fore-judge/fore/internal/testing/foldertest"
)

// withData is a kind that is graded by whatever files its key "data" stands for.
type withData struct {
	spec.Kind
	pattern string
	files   []spec.File
}

func (k *withData) Name() string   { return "data" }
func (k *withData) Digest() string { return spec.DigestOf(k.files...) }

func (k *withData) Keys(d *spec.Decoder, _ *spec.Problem) []spec.Key {
	return []spec.Key{{Name: "data", Shape: d.Text(&k.pattern)}}
}

func (k *withData) Load(d *spec.Decoder, _ *spec.Problem) {
	for _, name := range d.Find("data", k.pattern) {
		file, _ := d.File("data", name)
		k.files = append(k.files, file)
	}
}

func formatWithData() spec.Format {
	return append(kinds.Format(), func() spec.Kind { return &withData{Kind: kinds.Format().Named("function")} })
}

func using(pattern string) string {
	return "kind: data\ntitle: T\ndifficulty: easy\nstatement: S\ndata: " + pattern
}

func TestChangesToTheFilesBesideAProblemArePickedUp(t *testing.T) {
	d := openDesk(t, nil)
	d.write("c/c.yaml", using("t/*/*.in"))
	d.expect("", "no file beside the problem matches", "1")
	d.write("c/t/x/1.in", "1")
	d.expect("regrade c", "", "1")
	d.write("c/t/x/1.in", "12")
	d.expect("regrade c", "", "1")
	d.write("c/t/y/2.in", "2")
	d.expect("regrade c", "", "1")
	d.write("c/t/y/notes.txt", "")
	d.expect("", "", "1")
	d.must(os.RemoveAll(filepath.Join(d.dir, "c/t/x")))
	d.expect("regrade c", "", "1")

	d.write("a.yaml", problemText(1, "hints: ['![](img/a.gif)']"))
	d.expect("edit a", "", "1")
	for _, image := range []string{"GIF89a", "GIF89a, redrawn"} {
		d.write("img/a.gif", image)
		d.expect("edit a", "", "1")
	}
}

func TestFilesThatHaveNotChangedAreNotReadAgain(t *testing.T) {
	loads := 0
	d := openDesk(t, func(_ context.Context, p *spec.Problem) error {
		if p.Slug == "c" {
			loads++
		}
		return nil
	})
	d.write("c/c.yaml", using("t"))
	d.write("c/t/1.in", "1")
	d.must(os.Chtimes(filepath.Join(d.dir, "c/t/1.in"), time.Time{}, time.Now().Add(-time.Hour)))
	d.expect("regrade c", "", "1")
	d.write("c/t/.1.in.swp", "")
	if d.expect("", "", "1"); loads != 1 {
		t.Errorf("it was loaded %d times", loads)
	}
}

func TestAProblemsDataIsNotTakenForAProblem(t *testing.T) {
	dir := foldertest.Make(t, "set", "-- flat.yaml --\n"+using("inputs")+"\n-- inputs/list.yaml --\n- 1\n-- inputs/own.yaml --\n"+problemText(1, "")+
		"-- sum/sum.yaml --\n"+using("'*'")+"\n-- sum/sibling.yaml --\n"+problemText(1, "")+
		"-- max/max.yaml --\n"+problemText(1, "")+"-- max/data/testdata.yaml --\non_reject: break\n-- max/data/data.yml --\n"+
		"-- broken/broken.yaml --\n{")
	c, err := Open(t.Context(), formatWithData(), Options{Dir: dir})
	if err != nil {
		t.Fatal(err)
	}
	var served, found []string
	for _, p := range c.fromFiles.problems {
		served = append(served, p.Slug)
	}
	if faults := c.Faults(); fmt.Sprint(served) != "[flat max sibling sum]" || len(faults) != 1 || !strings.HasSuffix(faults[0].File, "broken.yaml") {
		t.Errorf("it serves %v, with faults %v", served, faults)
	}
	files, err := Find(formatWithData(), []string{dir})
	for _, file := range files {
		found = append(found, filepath.Base(file.Path))
	}
	if err != nil || fmt.Sprint(found) != "[broken.yaml flat.yaml max.yaml sibling.yaml sum.yaml]" {
		t.Errorf("it finds %v, %v", found, err)
	}
}

func TestOnlyOneProblemIsLoadedIfAsked(t *testing.T) {
	dir := foldertest.Make(t, "set", "-- a.yaml --\n{\n-- b.yaml --\n"+problemText(1, "")+"-- c/C.yml --\n"+problemText(1, ""))
	c, err := Open(t.Context(), kinds.Format(), Options{Dir: dir, Only: "c"})
	if err != nil || len(c.Faults()) > 0 || len(c.fromFiles.problems) != 1 || fmt.Sprint(SlugsIn(dir)) != "[a b c]" {
		t.Errorf("got %+v, %v, of %v", c.fromFiles, err, SlugsIn(dir))
	}
}
