package webtest

import (
	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/catalog"
	"github.com/fore-judge/fore/web"
)

const (
	// GapSlug names a problem whose cases have no score under 1 or over 9, though its rules allow them.
	GapSlug = "best-score"
	// GapYAML is its file.
	GapYAML = `title: Best score
difficulty: easy
statement: Return the highest of the scores.
signature: func Best(scores []int) int
valid:
  - len(scores) > 0
  - edge.AllIn(scores, -100, 100)
tests:
  - {args: [[3, 7, 5]], want: 7}
cases: 4
generate: "func Generate(r *rand.Rand) []int { return []int{1 + r.IntN(9), 1 + r.IntN(9)} }"
reference: "func Best(scores []int) int { return slices.Max(scores) }"
`
	// GapRight solves it. GapWrong is shorter, and is wrong if every score is negative.
	GapRight = "func Best(scores []int) int {\n\tbest := scores[0]\n\tfor _, s := range scores {\n\t\tif s > best {\n\t\t\tbest = s\n\t\t}\n\t}\n\treturn best\n}\n"
	GapWrong = "func Best(scores []int) (best int) {\n\tfor _, s := range scores {\n\t\tbest = max(best, s)\n\t}\n\treturn\n}\n"
)

// GapProblem serves that problem in place of the usual one.
func GapProblem(config *web.Config) {
	problem, err := kinds.Format().Parse(GapSlug+".yaml", []byte(GapYAML))
	if err != nil {
		panic(err)
	}
	config.Catalog = catalog.Of(problem)
}
