package browsertest

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestAClickFollowsAControlThatMoves(t *testing.T) {
	// The decoy takes the button's place just after the kit has first measured it.
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><link rel="icon" href="data:,"><body><script>
			window.clicks = [];
			const button = text => Object.assign(document.createElement("button"), {
				textContent: text, style: "display: block; width: 200px", onclick: () => clicks.push(text),
			});
			const wanted = button("Wanted"), decoy = button("Decoy");
			wanted.scrollIntoView = () => queueMicrotask(() => wanted.before(decoy));
			document.body.append(wanted);
		</script>`)
	}))
	defer server.Close()
	b := Open(t, server.URL)
	b.Visit("/")
	b.Press("Wanted")
	if got := Eval[string](b, "clicks.join()"); got != "Wanted" {
		t.Errorf("the clicks went to %q", got)
	}
}
