package merge

import (
	"errors"
	"strings"
	"testing"
)

func TestFilesBecomeOneSnippetThatKnowsItsPlaces(t *testing.T) {
	s, err := Files([]File{
		{"a.go", "//go:build linux\n\n// Package p é.\npackage p\n\nimport (\n\t\"fmt\"\n\t\"math/rand\"\n)\n\nvar A = fmt.Sprint(rand.Int(), `\n\n`)\n"},
		{"b.go", "package p; import \"fmt\"; import \"math/rand/v2\"; var B = rand.N(rand.Int() + oops)\nfunc f(rand fmt.Stringer) { rand.String() }"},
		{"c.go", "import   f \"fmt\"\nvar C = f.Sprint()\n"},
	})
	if err != nil {
		t.Fatal(err)
	}
	want := "package p\n\nimport (\n\t\"fmt\"\n\t\"math/rand\"\n\trand2 \"math/rand/v2\"\n\tf \"fmt\"\n)\n\n" +
		"// Package p é.\nvar A = fmt.Sprint(rand.Int(), `\n\n`)\n\n" +
		strings.Repeat(" ", 48) + "var B = rand2.N(rand2.Int() + oops)\nfunc f(rand fmt.Stringer) { rand.String() }\n\nvar C = f.Sprint()\n"
	if s.Code != want {
		t.Fatalf("got\n%s", s.Code)
	}
	for text, want := range map[string]Place{
		`"math/rand"`: {"a.go", 8, 2}, `f "fmt"`: {"c.go", 1, 10}, "var A": {"a.go", 11, 1},
		"var B": {"b.go", 1, 49}, "oops": {"b.go", 1, 77}, "f.Sprint": {"c.go", 2, 9},
	} {
		before, _, _ := strings.Cut(s.Code, text)
		if got := s.Locate(1+strings.Count(before, "\n"), len(before)-strings.LastIndex(before, "\n")); got != want {
			t.Errorf("%s is at %v, not %v", text, want, got)
		}
	}
}

func TestFilesThatCannotBeJoined(t *testing.T) {
	_, err := Files([]File{{"a.go", "package a"}, {"b.go", "func f() {"}, {"c.go", "}"}})
	if broken, ok := errors.AsType[Broken](err); !ok || broken.Name != "b.go" {
		t.Errorf("got %v", err)
	}
	if _, err := Files([]File{{"a.go", "package a"}, {"b.go", "package b"}}); err == nil || !strings.Contains(err.Error(), "b.go is in package b") {
		t.Errorf("got %v", err)
	}
}
