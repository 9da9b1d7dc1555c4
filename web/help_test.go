package web_test

import (
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/fore-judge/fore/docs"
	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

// linkedPage is what links need to know of an answer.
type linkedPage struct {
	status int
	ids    map[string]bool
	// links are those of its main part, and its images.
	links []string
}

func readLinks(t *testing.T, answer webtest.Response) linkedPage {
	page := linkedPage{status: answer.Status, ids: map[string]bool{"": true}}
	if !answer.IsHTML() {
		return page
	}
	for main := range must(html.Parse(strings.NewReader(answer.Body)))(t).Descendants() {
		if main.Type != html.ElementNode || main.Data != "main" {
			continue
		}
		for node := range main.Descendants() {
			for _, attribute := range node.Attr {
				switch attribute.Key {
				case "id":
					page.ids[attribute.Val] = true
				case "href", "src":
					page.links = append(page.links, attribute.Val)
				}
			}
		}
	}
	return page
}

func TestEveryHelpLinkAndAnchorResolves(t *testing.T) {
	t.Parallel()
	guest := webtest.New(t).Guest()
	pages := map[string]linkedPage{}
	var follow func(from, link string)
	follow = func(from, link string) {
		to := (&url.URL{Path: from}).ResolveReference(must(url.Parse(link))(t))
		if to.IsAbs() {
			return
		}
		page, seen := pages[to.Path]
		if !seen {
			page = readLinks(t, guest.Get(to.Path))
			pages[to.Path] = page
			for _, next := range page.links {
				follow(to.Path, next)
			}
		}
		if page.status != http.StatusOK || !page.ids[to.Fragment] {
			t.Errorf("%s links to %s: status %d, and the anchor is there: %v", from, link, page.status, page.ids[to.Fragment])
		}
	}
	follow("/", "/help")

	toSource := regexp.MustCompile(`\]\((\.\./[^)#]+)`)
	for _, name := range must(fs.Glob(docs.FS, "*.md"))(t) {
		if _, reached := pages["/help/"+strings.TrimSuffix(name, ".md")]; !reached {
			t.Errorf("no link leads to %s", name)
		}
		for _, match := range toSource.FindAllSubmatch(must(docs.FS.ReadFile(name))(t), -1) {
			if _, err := os.Stat(filepath.Join("../docs", string(match[1]))); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
	}

	calls, topics := regexp.MustCompile(`Help(?:Link|URL)\("([^"]+)"`), 0
	for _, file := range append(must(filepath.Glob("templates/*.templ"))(t), must(filepath.Glob("templates/*/*.templ"))(t)...) {
		for _, match := range calls.FindAllSubmatch(must(os.ReadFile(file))(t), -1) {
			follow(file, "/help/"+string(match[1]))
			topics++
		}
	}
	if topics == 0 {
		t.Error("no template links to the help")
	}
}

func TestAFirstVisitLeadsToTheGentlestProblem(t *testing.T) {
	t.Parallel()
	site := webtest.New(t, webtest.BuiltInProblems)
	tracks := site.Catalog.Tracks()
	first := tracks[0].Problems
	site.Guest().Get("/").Find(`href="/problems/` + first[0].Slug + `">\s*Tee off`)
	ada := site.User("ada")
	for _, p := range first {
		ada.Get("/").Find(`href="/problems/` + p.Slug + `">\s*Up next`)
		site.Accept(&ada.User, p.Slug, 1)
	}
	ada.Get("/").Find(`href="/problems/` + tracks[1].Problems[0].Slug + `">\s*Up next`)
}

func TestBrowserHelp(t *testing.T) {
	t.Parallel()
	b := browsertest.Open(t, webtest.New(t).URL)
	b.Visit(sixesPage)
	b.Fill(editor, "import \"net/http\"\n"+webtest.Solution)
	b.SeeIn("#result", "is not allowed")
	b.Audit("help-links")
	b.Follow("What is allowed")
	b.SeeIn(":target", "What Go is accepted")

	b.Follow("Help")
	b.Fill("[name=q]", "late PENALTY")
	b.Follow("Search")
	b.SeeIn(".help-hits", "in Classes")
	b.Audit("help-search")

	b.Visit("/help/golf")
	b.WaitUntil(`!!document.querySelector(".prose .table td") && !!document.querySelector(".prose .hl-keyword")`)
	b.Audit("help-page")

	b.AsPhone()
	b.Follow("Help")
	b.Follow("Solving in the browser")
	b.WaitUntil(`document.querySelector(".prose img").naturalWidth > 0`)
	b.Press("On this page")
	b.Press("Where your code is kept")
	b.SeeIn(":target", "Where your code is kept")
}
