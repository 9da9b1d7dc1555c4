package static

import (
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/fstest"
)

func get(path, encodings string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", encodings)
	Handler().ServeHTTP(response, request)
	return response
}

func TestEveryAssetIsServedWithItsType(t *testing.T) {
	for name := range embedded().assets {
		response := get(URL(name), "")
		if header := response.Header(); response.Code != http.StatusOK || header.Get("Content-Type") == "" || !strings.Contains(header.Get("Cache-Control"), "immutable") {
			t.Errorf("%s: status %d, headers %v", name, response.Code, header)
		}
	}
	if got := get(Prefix+"old/site.css", "").Header().Get("Cache-Control"); got != "no-cache" {
		t.Errorf("an old address is cached with %q", got)
	}
	if got := get(URL("../static.go"), "").Code; got != http.StatusNotFound {
		t.Errorf("a file that is no asset gets %d", got)
	}
}

func TestCompressionFollowsTheRequest(t *testing.T) {
	reader, err := gzip.NewReader(get(URL(stylesheet), "br, gzip;q=0.5").Body)
	if err != nil {
		t.Fatal(err)
	}
	if unpacked, err := io.ReadAll(reader); err != nil || string(unpacked) != get(URL(stylesheet), "gzip;q=0").Body.String() {
		t.Errorf("the compressed stylesheet differs from the plain one (%v)", err)
	}
}

func TestStylesheetsJoinInOrderAndChangeTheVersion(t *testing.T) {
	source := fstest.MapFS{"css/2.css": {Data: []byte("b")}, "css/1.css": {Data: []byte("a")}}
	before, err := load(source)
	if err != nil || string(before.assets[stylesheet].plain) != "ab" {
		t.Fatalf("got %+v, %v", before, err)
	}
	source["css/2.css"].Data = []byte("c")
	if after, err := load(source); err != nil || after.version == before.version {
		t.Errorf("the version stayed %s (%v)", before.version, err)
	}
}
