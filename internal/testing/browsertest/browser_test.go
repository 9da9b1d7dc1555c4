package browsertest

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
)

// recorder keeps the failures that the kit reports, so that a test can expect them.
type recorder struct {
	testing.TB
	failures *strings.Builder
}

func (r recorder) Errorf(format string, args ...any) { fmt.Fprintf(r.failures, format+"\n", args...) }

func TestAFaultyPageIsReported(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><form><input name="q"><button>Go</button></form><p style="width:900px">wide</p>
			<script>if (location.search === "?q=new") console.error("broken script")</script>`)
	}))
	defer server.Close()
	var failures strings.Builder
	var want []string
	t.Run("visit", func(t *testing.T) {
		b := Open(recorder{t, &failures}, server.URL)
		want = []string{"pixels wide", "broken script"}
		b.Visit("/")
		b.Fill("input", "old")
		b.Fill("input", "new")
		b.Follow("Go")
		b.WaitUntil(`location.search === "?q=new"`)
		if b.loadAxe() {
			want = append(want, "html-has-lang")
		}
		b.Audit("faulty")
		for deadline := time.Now().Add(patience); !b.sawError() && time.Now().Before(deadline); {
			time.Sleep(10 * time.Millisecond)
		}
	})
	for _, phrase := range want {
		if !strings.Contains(failures.String(), phrase) {
			t.Errorf("no failure mentions %q in:\n%s", phrase, &failures)
		}
	}
}

func (b *Browser) sawError() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return len(b.errors) > 0
}
