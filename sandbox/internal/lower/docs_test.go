package lower_test

import (
	"go/format"
	"os"
	"regexp"
	"testing"

	"github.com/fore-judge/fore/sandbox/internal/interp/link"
)

func TestTheWorkedExampleInTheDocsIsRealOutput(t *testing.T) {
	page, err := os.ReadFile("../../../docs/interpreter.md")
	if err != nil {
		t.Fatal(err)
	}
	blocks := regexp.MustCompile("(?s)```go\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	if len(blocks) != 2 {
		t.Fatalf("the page has %d blocks of Go, and should have a program and its lowered form", len(blocks))
	}
	program, err := lowered(t, blocks[0][1])
	if err != nil {
		t.Fatal(err)
	}
	_, source, err := link.Split(program)
	if err != nil {
		t.Fatal(err)
	}
	if want, err := format.Source([]byte(source)); err != nil || blocks[1][1] != string(want) {
		t.Errorf("the lowered form should be (%v)\n%s", err, want)
	}
}
