package highlight

import (
	"slices"
	"testing"
)

func TestEachLineIsWholeHTML(t *testing.T) {
	want := []string{
		"x = <span class=\"hl-string\">`&lt;span</span>",
		`<span class="hl-string"></span>`,
		"<span class=\"hl-string\">b`</span> + y",
		"z",
	}
	if got := Lines("x = `<span\r\n\nb` + y\rz\n\n"); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}
