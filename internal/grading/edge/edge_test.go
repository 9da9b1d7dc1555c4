package edge

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestDrawsStayInRangeAndReachTheEdges(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, c := range [][]int{{5, 5}, {1, 6}, {-9, -2}, {0, 1000, 1, 255, 256}, {math.MinInt, math.MaxInt, 0, -1, 1 << 31, 1<<53 + 1}} {
		drawn := Of(3000, func(int) int { return Int(r, c[0], c[1]) })
		if !AllIn(drawn, c[0], c[1]) || !All(c, func(n int) bool { return slices.Contains(drawn, n) }) {
			t.Errorf("Int leaves the range of %v, or misses one", c)
		}
	}
	sizes := Sorted(Of(500, func(int) int { return Size(r, 2, 900) }))
	if sizes[0] != 2 || sizes[350] > 12 || sizes[499] != 900 {
		t.Errorf("sizes: %v", sizes)
	}
	floats := Of(500, func(int) float64 { return Float(r, 0, 1) })
	for _, span := range [][2]float64{{0, 0}, {1e-300, 1e-17}, {1 - 1e-11, 1 - 1e-16}, {1, 1}} {
		if !AllIn(floats, 0, 1) || !Any(floats, func(x float64) bool { return In(x, span[0], span[1]) }) {
			t.Errorf("Float leaves its range, or misses %v", span)
		}
	}
	texts := Of(200, func(int) string { return Text(r, 20) })
	for _, text := range texts {
		if Chars(text) != 20 || strings.Join(Chunks(r, text), "") != text {
			t.Errorf("text %q", text)
		}
	}
	if all := strings.Join(texts, ""); !All([]rune(Awkward), func(c rune) bool { return strings.ContainsRune(all, c) }) {
		t.Error("Text misses an awkward character")
	}
}

func TestOnlyWhatIsUsedIsLinked(t *testing.T) {
	l := NewLinker("type edge struct{ Size int }")
	for _, own := range []string{"for _, edge := range es { n += edge.Size }", "g.edge.Size", `"edge.Size"`, "edge.From"} {
		if got := l.Link(own); got != own || l.Source() != "" {
			t.Errorf("%s became %s", own, got)
		}
	}
	if got := NewLinker("var edge = box{}").Link("edge.Size"); got != "edge.Size" {
		t.Errorf("the author's variable became %s", got)
	}
	if got, source := l.Link("edge.Size(r, 0, 9)"), l.Source(); got != "edge_Size(r, 0, 9)" || strings.Count(source, "func edge_") != 2 {
		t.Errorf("got %s with\n%s", got, source)
	}
}
