package static

import (
	"bytes"
	"compress/gzip"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"
)

// The host's MIME tables are not consulted: they differ between machines.
var contentTypes = map[string]string{
	".css":   "text/css; charset=utf-8",
	".js":    "text/javascript; charset=utf-8",
	".svg":   "image/svg+xml",
	".txt":   "text/plain; charset=utf-8",
	".woff2": "font/woff2",
}

type asset struct {
	contentType string
	plain       []byte
	gzipped     func() []byte // nil for formats that are compressed already
}

func newAsset(name string, data []byte) *asset {
	extension := path.Ext(name)
	a := &asset{contentType: contentTypes[extension], plain: data}
	if extension != ".woff2" {
		a.gzipped = sync.OnceValue(func() []byte { return compress(data) })
	}
	return a
}

func compress(data []byte) []byte {
	var out bytes.Buffer
	writer := gzip.NewWriter(&out)
	_, _ = writer.Write(data) // a bytes.Buffer never fails
	_ = writer.Close()
	return out.Bytes()
}

// Handler serves the addresses that URL returns.
func Handler() http.Handler { return http.HandlerFunc(serve) }

func serve(w http.ResponseWriter, r *http.Request) {
	current := embedded()
	version, name, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, Prefix), "/")
	a, ok := current.assets[name]
	if !ok {
		http.NotFound(w, r)
		return
	}
	header := w.Header()
	header.Set("Content-Type", a.contentType)
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "public, max-age=31536000, immutable")
	if version != current.version {
		// A page from before an upgrade still gets its assets, but they must not stick to the old address.
		header.Set("Cache-Control", "no-cache")
	}
	body := a.plain
	if a.gzipped != nil && acceptsGzip(r.Header.Get("Accept-Encoding")) {
		header.Set("Content-Encoding", "gzip")
		body = a.gzipped()
	}
	http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
}

func acceptsGzip(header string) bool {
	for offer := range strings.SplitSeq(strings.ToLower(header), ",") {
		coding, parameter, weighted := strings.Cut(offer, ";")
		if strings.TrimSpace(coding) != "gzip" {
			continue
		}
		weight, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(parameter), "q="), 64)
		return !weighted || err == nil && weight > 0
	}
	return false
}
