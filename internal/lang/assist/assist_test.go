package assist_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/lang/assist"
)

// caret marks the offset in the code of these tests.
const caret = "‸"

func ask(topic assist.Topic, code string, setting assist.Setting) assist.Answer {
	return assist.Ask(assist.Question{Topic: topic, Code: strings.Replace(code, caret, "", 1), Offset: strings.Index(code, caret), Setting: setting})
}

func labelsOf(answer assist.Answer) (labels []string) {
	for _, item := range answer.Completions.Items {
		labels = append(labels, item.Label)
	}
	return labels
}

// wantCompletions takes words: ^x must come first, -x must be missing, a lone . ends the list, and any other must be there.
func wantCompletions(t *testing.T, code string, setting assist.Setting, want string) {
	t.Helper()
	labels, listed := labelsOf(ask(assist.Completing, code, setting)), 0
	for i, word := range strings.Fields(want) {
		var ok bool
		switch word[0] {
		case '^':
			ok = i < len(labels) && labels[i] == word[1:]
		case '-':
			ok, listed = !slices.Contains(labels, word[1:]), listed-1
		case '.':
			ok = len(labels) == listed
		default:
			ok = slices.Contains(labels, word)
		}
		if listed++; !ok {
			t.Errorf("%q: want %s, got %q", strings.Replace(code, declarations, "", 1), word, labels[:min(len(labels), 12)])
		}
	}
}

const declarations = `
// Point is a place on the board.
type Point struct {
	X, Y int // X and Y count from 0.
	name string
}

func (p Point) Norm() float64 { return 0 }

// Move shifts the point. It does not check the edges.
func (p *Point) Move(dx, dy int) {}

type Piece struct {
	Point
	*strings.Builder
	Colour string
}

type Stack[T any] struct{ items []T }

func (s *Stack[T]) Push(item T) {}
`

// inFunction puts statements where a few variables are in scope.
func inFunction(statements string) string {
	return "func F(count int, text string, words []string, ages map[string]int, p Point, done chan bool) float64 {\n\t" + statements + "\n}\n" + declarations
}
