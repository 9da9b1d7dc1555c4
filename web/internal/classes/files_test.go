package classes_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/site/lookup"
	"github.com/fore-judge/fore/internal/testing/foldertest"
)

func TestAPrivateProblemKeepsItsFilesToItsClass(t *testing.T) {
	s := newSchool(t)
	yaml, editor := strings.Replace(secretYAML, "Return how many", "![Dice](dice.png) Return how many", 1), s.class+"/problems/quiz"
	zip := func(width int, more ...string) string {
		return string(foldertest.Zip(t, append(more, `quiz\quiz.yaml`, yaml, `quiz\dice.png`, foldertest.PNG(t, width, 1))...))
	}
	s.upload("week 1.zip", zip(1, `quiz\answers.txt`, "42"))
	page := "/problems/" + s.privateSlug()
	image := s.teacher.Get(page).Find(page + `/images/\w+\.png`)
	s.ann.Get(image).Is(http.StatusNotFound)
	s.assign(s.privateSlug())
	if cache := s.ann.Get(image).Is(http.StatusOK).Header.Get("Cache-Control"); cache != "private, no-cache" {
		t.Errorf("the image may be kept as %s", cache)
	}
	s.Moderator("outsider").Get(image).Is(http.StatusNotFound)

	s.teacher.Post(editor, "yaml", secretYAML)
	s.ann.Get(image).Is(http.StatusNotFound)
	s.teacher.Post(editor, "yaml", yaml)
	s.teacher.Get(editor).Says("2 files")
	s.teacher.Get(editor + "/file?name=answers.txt").Says("42")
	s.teacher.API(http.MethodGet, "/me/export", "").Says(`"problem": "`+s.privateSlug(), `"data": "NDI="`)
	s.ann.At(s.Copy(t)).Get(image).Is(http.StatusOK)

	s.teacher.Upload(editor, "quiz.zip", zip(2))
	s.teacher.Get(editor).Says("1 file").Lacks("answers.txt")
	s.ann.Get(page).Is(http.StatusOK).Lacks(image)
	first, err := lookup.New(s.Store, s.Catalog).Find(t.Context(), s.privateSlug())
	if again, _ := lookup.New(s.Store, s.Catalog).Find(t.Context(), s.privateSlug()); err != nil || again != first {
		t.Errorf("the problem was parsed anew, or %v", err)
	}
}
