package catalog

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// desk is a catalog over a folder that a test edits.
type desk struct {
	*Catalog
	t       *testing.T
	dir     string
	changes []string
}

func openDesk(t *testing.T, verify func(context.Context, *spec.Problem) error) *desk {
	d := &desk{t: t, dir: filepath.Join(t.TempDir(), "set")}
	d.write("a.yaml", problemText(1, ""))
	d.write("deep/er/b.yml", problemText(1, ""))
	var err error
	if d.Catalog, err = Open(t.Context(), formatWithData(), Options{Dir: d.dir, Verify: verify}); err != nil {
		t.Fatal(err)
	}
	d.OnChange(func(c Change) {
		switch {
		case c.New == nil:
			d.changes = append(d.changes, "remove "+c.Old.Slug)
		case c.Regrade():
			d.changes = append(d.changes, "regrade "+c.New.Slug)
		default:
			d.changes = append(d.changes, "edit "+c.New.Slug)
		}
	})
	return d
}

func (d *desk) must(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

func (d *desk) write(name, text string) {
	path := filepath.Join(d.dir, name)
	d.must(errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(text), 0o644)))
}

// expect reloads, and checks the changes announced, the one fault if any, and the want of problem a.
func (d *desk) expect(changes, fault, wantOfA string) {
	d.t.Helper()
	d.changes = nil
	d.must(d.Reload(d.t.Context()))
	if got := strings.Join(d.changes, ", "); got != changes {
		d.t.Errorf("got changes %q, want %q", got, changes)
	}
	if got := d.Faults(); len(got) != min(len(fault), 1) || !strings.Contains(got.Error(), fault) {
		d.t.Errorf("got faults %q, want %q", got.Error(), fault)
	}
	got := ""
	if p, ok := d.Get("a"); ok {
		got = p.Tests[0].Want.Text
	}
	if got != wantOfA {
		d.t.Errorf("problem a wants %q, not %q", got, wantOfA)
	}
}

func TestEditsArePickedUp(t *testing.T) {
	d := openDesk(t, nil)
	d.expect("", "", "1")
	d.write("a.yaml", problemText(1, "hints: [Think.]"))
	d.expect("edit a", "", "1")
	d.write("a.yaml", problemText(2, ""))
	d.expect("regrade a", "", "2")
	for _, name := range []string{".a.yaml.swp", "a.yaml~", ".#a.yaml", ".git/c.yaml", "_drafts/c.yaml", "notes.txt"} {
		d.write(name, "{")
	}
	d.expect("", "", "2")
	d.must(os.Remove(filepath.Join(d.dir, "a.yaml")))
	d.expect("remove a", "", "")
}

func TestLastGoodVersionKeepsServing(t *testing.T) {
	var outage error
	d := openDesk(t, func(_ context.Context, p *spec.Problem) error {
		if p.Tests[0].Want.Text == "13" {
			return spec.Faults{p.Fault("tests[0].want", "the reference disagrees")}
		}
		return outage
	})
	d.write("a.yaml", problemText(2, "colour: red"))
	d.write("deep/er/b.yml", problemText(2, ""))
	d.expect("regrade b", "a.yaml:6:1: colour: unknown key", "1")
	d.write("a.yaml", problemText(13, ""))
	d.expect("", "the reference disagrees", "1")
	d.must(os.Rename(filepath.Join(d.dir, "a.yaml"), filepath.Join(d.dir, "deep/A.yml")))
	d.expect("", "the reference disagrees", "1")

	outage = errors.New("no memory")
	d.write("deep/A.yml", problemText(3, ""))
	d.expect("", "could not be verified: no memory", "1")
	outage = nil
	d.expect("regrade a", "", "3")

	d.must(os.Rename(d.dir, d.dir+".away"))
	d.expect("", "cannot be read", "3")
	d.must(os.Rename(d.dir+".away", d.dir))
	d.expect("", "", "3")
}

func TestASecondFileCannotTakeAServedSlug(t *testing.T) {
	d := openDesk(t, nil)
	d.write("A.yml", problemText(2, ""))
	d.expect("", "A.yml: has the same slug as", "1")
	d.must(os.Remove(filepath.Join(d.dir, "a.yaml")))
	d.expect("regrade a", "", "2")
}

func TestAFileReplacesABuiltInProblemInItsPlace(t *testing.T) {
	d := openDesk(t, nil)
	before := outline(d.Catalog)
	d.write("has-two-pair.yaml", problemText(1, ""))
	d.expect("regrade has-two-pair", "", "1")
	if p, _ := d.Get("has-two-pair"); p.Title != "T" || outline(d.Catalog) != before {
		t.Errorf("got %q in %s", p.Title, outline(d.Catalog))
	}
	d.must(os.Remove(filepath.Join(d.dir, "has-two-pair.yaml")))
	d.expect("regrade has-two-pair", "", "1")
	if p, _ := d.Get("has-two-pair"); p.Target != "HasTwoPair" {
		t.Errorf("the built-in problem did not come back: %+v", p)
	}
}

func TestAFolderBecomesATrack(t *testing.T) {
	d := openDesk(t, nil)
	d.write("deep/_track.yaml", "title: Diving\norder: 1")
	d.expect("edit b", "", "1")
	d.write("deep/_track.yaml", "titel: Swimming")
	d.expect("", `did you mean "title"`, "1")
	if got := outline(d.Catalog); !strings.HasPrefix(got, "Diving: b;") {
		t.Errorf("got %s", got)
	}
}

func TestWatchReloadsByItself(t *testing.T) {
	d := openDesk(t, nil)
	changed := make(chan Change, 4)
	d.OnChange(func(c Change) { changed <- c })
	var watching sync.WaitGroup
	watching.Go(func() { d.Watch(t.Context()) })
	t.Cleanup(watching.Wait)
	d.write("c.yaml", problemText(5, ""))
	select {
	case c := <-changed:
		if c.Old != nil || c.New.Slug != "c" {
			t.Errorf("got change %+v, want the arrival of c", c)
		}
	case <-time.After(time.Minute):
		t.Fatal("the new file was not noticed")
	}
}

func TestAMissingFolderIsAnError(t *testing.T) {
	if _, err := Open(t.Context(), kinds.Format(), Options{Dir: filepath.Join(t.TempDir(), "none")}); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}
