package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/bundle"
	"github.com/fore-judge/fore/internal/site/access"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/testing/browsertest"
	"github.com/fore-judge/fore/internal/testing/foldertest"
	"github.com/fore-judge/fore/internal/testing/webtest"
)

const (
	imageAddress = `/[\w/.-]+/images/\w+\.`
	scriptedSVG  = `<svg xmlns="http://www.w3.org/2000/svg" width="120" height="60"><script>document.documentElement.id = "ran"</script>` +
		`<circle cx="30" cy="30" r="20" style="fill: none; stroke: black"/></svg>`
)

var illustratedYAML = strings.NewReplacer(
	"Return how many", "![A slope](img/slope.png) ![A die](die.svg) Return how many", "A `range` loop", "See ![a hint](die.svg). A `range` loop",
).Replace(proposal.Example)

// illustratedZip is as macOS makes it. Its statement does not show secret.png.
func illustratedZip(t *testing.T, width int) string {
	return string(foldertest.Zip(t, "Lucky/Lucky.YAML", illustratedYAML, "Lucky/img/slope.png", foldertest.PNG(t, width, 200),
		"Lucky/die.svg", scriptedSVG, "Lucky/secret.png", foldertest.PNG(t, 1, 1), "Lucky/data/a b&c.txt", markup, "Lucky/empty", "",
		"Lucky/.DS_Store", "", "__MACOSX/Lucky/._Lucky.YAML", "\x00"))
}

func TestAZippedProposalFromUploadToRestart(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	author, moderator, stranger := site.User("author"), site.Moderator("moderator"), site.User("stranger")
	page := author.Upload("/proposals/new", "Archive.ZIP", illustratedZip(t, 30), "yaml", "typed").Is(http.StatusSeeOther).Header.Get("Location")
	first := author.Get(page).Says("It passes", "The file gives no par", "5 files", "data/a b&c.txt").Lacks("DS_Store").Find(imageAddress + "png")
	author.Get(first).Is(http.StatusOK)
	moderator.Get(first).Is(http.StatusNotFound)

	author.Upload(page, "lucky.zip", illustratedZip(t, 40)).RedirectsTo(page)
	author.Get(first).Is(http.StatusNotFound)
	author.Post(page, "slug", "lucky", "yaml", "title: [").RedirectsTo(page)
	author.Post(page, "slug", "lucky", "yaml", illustratedYAML, "action", "send").RedirectsTo(page)
	moderator.Get(moderator.Get(page).Says("5 files").Find(imageAddress + "png")).Is(http.StatusOK)
	for name, want := range map[string]string{"data/a+b%26c.txt": markup, "die.svg": scriptedSVG, "empty": ""} {
		if file := moderator.Get(page + "/file?name=" + name).Is(http.StatusOK); file.Body != want || !strings.HasPrefix(file.Header.Get("Content-Type"), "text/plain") {
			t.Errorf("%s came as %s: %q", name, file.Header.Get("Content-Type"), file.Body)
		}
	}
	if b, err := bundle.Read(kinds.Format(), "", []byte(moderator.Get(page+"/zip").Body)); err != nil || len(b.Files) != 5 || !strings.Contains(b.YAML, `author: "author"`) {
		t.Errorf("the download has %d files, %v, and\n%s", len(b.Files), err, b.YAML)
	}
	moderator.Post(page+"/approve", "revision", "4").RedirectsTo("/problems/lucky")
	stranger.Get(page + "/file?name=secret.png").Is(http.StatusNotFound)

	author.API(http.MethodGet, "/me/export", "").Says(`"name": "secret.png"`, `"data": "iVBOR`)
	stranger.API(http.MethodGet, "/me/export", "").Lacks("secret.png")
	author.API(http.MethodDelete, "/me", `{"password": "`+webtest.Password+`"}`).Is(http.StatusNoContent)
	expectImages(t, site.Copy(t).Guest(), "/problems/lucky")
}

func expectImages(t *testing.T, visitor *webtest.Client, page string) {
	t.Helper()
	address := visitor.Get(page).Find(imageAddress + "png")
	visitor.API(http.MethodGet, page, "").Says(address)
	visitor.Get("/feed.atom").Says(address)
	image := visitor.Get(address).Is(http.StatusOK)
	if image.Body != foldertest.PNG(t, 40, 200) || image.Header.Get("Content-Type") != "image/png" || !strings.Contains(image.Header.Get("Cache-Control"), "immutable") {
		t.Errorf("the image came with %v", image.Header)
	}
	again := visitor.Request(http.MethodGet, address, "")
	again.Header.Set("If-None-Match", image.Header.Get("ETag"))
	visitor.Do(again).Is(http.StatusNotModified)
	for _, name := range []string{"secret.png", "data%2Fa%20b&c.txt", "lucky.yaml"} {
		visitor.Get(page + "/images/" + name).Is(http.StatusNotFound)
	}
}

func TestAZipThatCannotBeTakenCostsNoText(t *testing.T) {
	t.Parallel()
	author := webtest.New(t).User("author")
	for want, entries := range map[string][]string{
		"leaves the folder": {"../a.yaml", illustratedYAML},
		"no problem file":   {"a.png", ""},
		"2 problem files":   {"a.yaml", illustratedYAML, "b.yaml", illustratedYAML},
	} {
		zip := string(foldertest.Zip(t, entries...))
		author.Upload("/proposals/new", "a.zip", zip, "yaml", "my typing").Is(http.StatusBadRequest).Says(want, "my typing")
		author.API(http.MethodPost, "/proposals", zip).Is(http.StatusBadRequest).Says(want)
	}
	lacking := string(foldertest.Zip(t, "a.yaml", illustratedYAML, "die.svg", scriptedSVG))
	p := webtest.Decode[apiv1.Proposal](author.API(http.MethodPost, "/proposals?send=true&slug=b", lacking))
	if p.Slug != "b" || p.Status != "draft" || len(p.Files) != 1 || len(p.Findings) != 1 || p.Findings[0].Line == 0 || !strings.Contains(p.Findings[0].Message, "img/slope.png") {
		t.Errorf("got %+v", p)
	}
}

func TestOnlyThoseWhoMayUploadMaySendMuch(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	author, other := site.User("author"), site.User("other")
	large := string(foldertest.Zip(t, "a.yaml", "title: [", "noise", foldertest.Noise(2<<20)))
	page := fmt.Sprint("/proposals/", webtest.Decode[apiv1.Proposal](author.API(http.MethodPost, "/proposals", large)).ID)
	author.API(http.MethodPut, page, large).Is(http.StatusOK)
	author.Upload(page, "a.zip", large).RedirectsTo(page)
	class := author.Post("/classes", "name", "Club").Header.Get("Location")
	author.Upload(class+"/problem", "a.zip", large).Is(http.StatusBadRequest).Says("files were not kept")

	for _, refused := range []webtest.Response{
		site.Guest().API(http.MethodPost, "/proposals", large).Says(access.ErrLogIn.Error()),
		site.Guest().Upload("/proposals/new", "a.zip", large),
		other.API(http.MethodPut, page, large),
		other.Upload(page, "a.zip", large),
		other.Upload(class+"/problem", "a.zip", large),
		author.Upload(page+"/delete", "a.zip", large),
		author.API(http.MethodPost, "/proposals", strings.Repeat(" ", 2<<20)),
	} {
		refused.Is(http.StatusRequestEntityTooLarge).Says("larger than 1 MiB")
	}
	author.API(http.MethodPost, "/proposals", large+strings.Repeat(" ", bundle.MaxBytes)).Is(http.StatusRequestEntityTooLarge).Says("larger than 32 MiB")
}

func TestBrowserImagesFitAndRunNoScript(t *testing.T) {
	t.Parallel()
	site := webtest.New(t)
	author := site.Moderator("author")
	page := author.Upload("/proposals/new", "a.zip", illustratedZip(t, 1600)).Header.Get("Location")
	class := author.Post("/classes", "name", "Club").Header.Get("Location")
	author.Upload(class+"/problem", "a.zip", illustratedZip(t, 1600))
	b := browsertest.Open(t, site.URL)
	b.SetCookies(author.Cookies())
	b.Visit(class + "/problems/lucky")
	b.Audit("private-problem-with-files")

	const allShown = `[...document.querySelectorAll(".prose img")].filter(i => i.naturalWidth > 0).length == 3`
	b.Visit(page)
	b.Follow("Send for review")
	b.WaitUntil(allShown)
	b.Audit("proposal-with-files")
	b.Follow("Approve and publish")
	b.WaitUntil(allShown)
	b.Audit("problem-with-images")

	b.Tolerate("sandboxed")
	b.Visit(author.Get("/problems/lucky").Find(imageAddress + "svg"))
	if got := browsertest.Eval[string](b, `document.documentElement.id + getComputedStyle(document.querySelector("circle")).fill`); got != "none" {
		t.Errorf("the SVG should keep its style and run no script, but got %q", got)
	}
}
