package classes_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// typeInto fills in a field only if the button sends it, as a browser does.
func typeInto(form webtest.Form, fields ...string) webtest.Form {
	for i := 0; i < len(fields); i += 2 {
		if form.Fields.Has(fields[i]) {
			form = form.With(fields[i], fields[i+1])
		}
	}
	return form
}

// partField names a field of the only written part on the Edit page.
func partField(editor webtest.Response, name string) string {
	return strings.TrimSuffix(editor.Find(`part_\d+_question`), "question") + name
}

func wantField(t *testing.T, form webtest.Form, name, want string) {
	t.Helper()
	if got := form.Fields.Get(name); got != want {
		t.Errorf("%s holds %q, want %q", name, got, want)
	}
}

func TestNoButtonOfTheEditPageLosesWhatIsTyped(t *testing.T) {
	s := newSchool(t)
	page := s.assign("Why sixes?")
	editor := s.teacher.Get(page + "/edit")
	press := func(button string, fields ...string) {
		editor = s.teacher.Send(typeInto(editor.Form(button), fields...))
	}
	press("Add problem", "title", "Week 2", "question", "Half a thought", "problem", webtest.Slug)
	editor.Is(http.StatusOK).Says("The part is added", "not saved yet")
	wantField(t, editor.Form("Save terms"), "problem", "")
	question := partField(editor, "question")

	press("Save", partField(editor, "points"), "many", question, "Why dice?")
	editor.Is(http.StatusBadRequest)
	press("Remove")
	press("Remove the problem")
	editor.Is(http.StatusOK).Says("The part is removed")
	wantField(t, editor.Form("Save terms"), "title", "Week 2")
	wantField(t, editor.Form("Save terms"), "question", "Half a thought")
	wantField(t, editor.Form("Save terms"), question, "Why dice?")
	s.ann.Get(page).Says("Week 1", "Why sixes?").Lacks("Half a thought")

	press("Save", partField(editor, "points"), "3")
	press("Add question")
	// Terms that were carried from page to page still know what they were typed over.
	location(s.teacher.Send(s.teacher.Get(page+"/edit").Form("Save terms").With("instructions", "From another tab.")))
	press("Save terms")
	editor.Is(http.StatusConflict).Says("From another tab.")
	press("Save terms")
	editor.RedirectsTo(page + "/edit")
	s.ann.Get(page).Says("Week 2", "Why dice?", "Half a thought", "0 / 13")
}

func TestAddingAPartKeepsTypedTerms(t *testing.T) {
	withAndWithoutScripts(t, func(s *school, b *browsertest.Browser, scripts bool) {
		page := s.assign("Why sixes?")
		b.SetCookies(s.teacher.Cookies())
		b.Visit(page + "/edit")
		b.Fill("#title", "Week 2")
		b.Choose("#problem", webtest.Slug)
		if scripts {
			b.Fill("#problem-points", "5")
			b.Keys(kb.Enter)
		} else {
			b.Follow("Add problem")
		}
		b.See("The part is added")
		send(b, "[value=down]:enabled")
		b.SeeIn(".class-parts", "2. Written")
		holds(b, "#title", "Week 2")
		holds(b, "#problem", "")
		b.Audit(fmt.Sprint("editor-unsaved-", scripts))
		s.ann.Get(page).Says("Week 1")
		b.Follow("Save terms")
		s.ann.Get(page).Says("Week 2")
	})
}

// holdWriter makes every write wait until release is called.
func (s *school) holdWriter() (release func()) {
	held, released := make(chan struct{}), make(chan struct{})
	go func() {
		_, _ = s.Store.ReviseAssignment(context.Background(), 1, func(a classroom.Assignment) (classroom.Assignment, error) {
			close(held)
			<-released
			return a, nil
		})
	}()
	<-held
	return func() { close(released) }
}

func TestOfSavesAtOnceOnlyOneIsTaken(t *testing.T) {
	s := newSchool(t)
	page := s.answered()
	race := func(from webtest.Response, button string, fields ...string) {
		var saved atomic.Int32
		var tabs sync.WaitGroup
		release := s.holdWriter()
		for i := range 3 {
			tab, form := s.teacher.At(s.Site), from.Form(button).With()
			for _, field := range fields {
				if values := form.Fields[field]; len(values) > 0 {
					form.Fields[field] = append([]string{fmt.Sprint("Version ", i)}, values[1:]...)
				}
			}
			tabs.Go(func() {
				if tab.Send(form).Status != http.StatusConflict {
					saved.Add(1)
				}
			})
		}
		time.Sleep(200 * time.Millisecond) // Each has by now read all that it reads before it writes.
		release()
		tabs.Wait()
		if saved.Load() != 1 {
			t.Errorf("%s: %d saves were taken", button, saved.Load())
		}
	}
	race(s.teacher.Get(page+"/edit"), "Save terms", "title")
	race(s.teacher.Get(page+"/answers"), "Save mark", "feedback")
	editor := s.teacher.Get(page + "/edit")
	race(editor, "Save", partField(editor, "question"))
}
