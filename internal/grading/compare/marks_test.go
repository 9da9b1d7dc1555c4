package compare

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/model"
)

func TestMarks(t *testing.T) {
	unmark := strings.NewReplacer("«", "", "»", "").Replace
	marked := func(text string, spans []model.Span) (out string) {
		for _, piece := range model.Pieces(text, spans) {
			if piece.Marked {
				piece.Text = "«" + piece.Text + "»"
			}
			out += piece.Text
		}
		return out
	}
	for _, c := range [][2]string{
		{"[]int{1, «-22», 3, 4, «5, 6»}", "[]int{1, «22», 3, 4, «7, 8»}"},
		{"[]int{1, 3, 4, 5, «9»}", "[]int{1, «2», 3, 4, 5}"},
		{"[]int{0, 0}", "[]int{0, 0, «0»}"},
		{"[]int{«9007199254740993»}", "[]int{«9007199254740992»}"},
		{"[]float64{0.30000000000000004, «2.5»}", "[]float64{0.3, «2.6»}"},
		{`"héllo«\n»wor«, »ld"`, `"héllo«\t»world"`},
		{`map[string]int{"a": 1, "b": «2»}`, `map[string]int{"a": 1, "b": «3»}`},
		{"[]int{1, «2», 3, 4, 5…", "[]int{1, «22», 3, 4, …"},
		{"[]int{1, 2, 3…", "[]int{1, 2, 3…"},
		{"[]int{«" + strings.Repeat("1, 0, ", 9) + "3»}", "[]int{«" + strings.Repeat("2, 0, ", 9) + "4»}"},
	} {
		got, want := unmark(c[0]), unmark(c[1])
		gotMarks, wantMarks := Marks(got, want, Rules{Relative: 1e-9})
		if shown := [2]string{marked(got, gotMarks), marked(want, wantMarks)}; shown != c {
			t.Errorf("marked %s, want %s", shown, c)
		}
	}
}
