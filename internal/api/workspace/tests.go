package workspace

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/api/apiv1"
	"github.com/fore-judge/fore/internal/lang/stdlib"
)

// caseRandSource gives the numbers that the judge gives a visible test.
const caseRandSource = `var caseSeed = rand.NewPCG(0, 0)

var caseGenerator = rand.New(caseSeed)

func ` + randName + `() *rand.Rand { return caseGenerator }
`

const blankHeading = "// Replace the rest of this file with one Go expression. It takes the place of __ in the tests.\n"

func testSource(w apiv1.Workspace, usesRand bool) string {
	if w.Program != nil {
		return programTestSource(w)
	}
	var b strings.Builder
	b.WriteString("func TestVisible(t *testing.T) {\n")
	if slices.ContainsFunc(w.Tests, hasWants) {
		fmt.Fprintf(&b, "testRules := %s\n\n", rulesLiteral(w.Compare))
	}
	for i, test := range w.Tests {
		fmt.Fprintf(&b, "judgetest.Run(t, %q, %q, func(testCase *judgetest.Case) {\n", strings.TrimSpace(fmt.Sprint(i+1, " ", test.Name)), test.Call)
		if usesRand {
			b.WriteString("caseSeed.Seed(0, 0)\n")
		}
		if test.Repeat > 1 {
			fmt.Fprintf(&b, "for range %d {\n%s}\n", test.Repeat, testBody(test))
		} else {
			b.WriteString(testBody(test))
		}
		b.WriteString("})\n")
	}
	return b.String() + "}\n"
}

func hasWants(test apiv1.WorkspaceTest) bool {
	return test.DecidedBy != apiv1.ByChecker && len(test.Results) > 0 && test.Results[0].Want != ""
}

func testBody(test apiv1.WorkspaceTest) string {
	var got, wants []string
	for i, result := range test.Results {
		got = append(got, resultName(i))
		wants = append(wants, fmt.Sprintf("judgetest.Is[%s](%s, %s)", result.Type, resultName(i), result.Want))
	}
	results := strings.Join(got, ", ")
	call := fmt.Sprintf("%s := %s\n", results, test.Expr)
	switch {
	case test.DecidedBy == apiv1.ByChecker:
		return call + fmt.Sprintf("testCase.Checked(%s(%s), %s)\n", checkerName, strings.Join(slices.Concat(test.Args, got), ", "), results)
	case !hasWants(test):
		return call + fmt.Sprintf("testCase.Undecided(%s)\n", results)
	case test.DecidedBy == apiv1.ByAnswer:
		return call + fmt.Sprintf("testCase.Equal(testRules, %s)\n", strings.Join(wants, ", "))
	}
	return call + fmt.Sprintf("if !testRules.Match(%s) {\ntestCase.Undecided(%s)\n}\n", strings.Join(wants, ", "), results)
}

func rulesLiteral(c apiv1.Comparison) string {
	fields := []string{fmt.Sprintf("Relative: %g", c.Relative)}
	if c.Absolute != 0 {
		fields = append(fields, fmt.Sprintf("Absolute: %g", c.Absolute))
	}
	for name, set := range map[string]bool{"AnyOrder": cmp.Or(c.AnyOrder, c.AnyOrderDeep), "AnyOrderDeep": c.AnyOrderDeep, "ErrorMessages": c.ErrorMessages} {
		if set {
			fields = append(fields, name+": true")
		}
	}
	slices.Sort(fields)
	return "judgetest.Rules{" + strings.Join(fields, ", ") + "}"
}

func blankTest() []byte {
	var packages strings.Builder
	for line := range slices.Chunk(stdlib.Allowed(), 5) {
		packages.WriteString("\t\t\"" + strings.Join(line, `", "`) + "\",\n")
	}
	return fmt.Appendf(nil, `package main

import (
	"testing"

	"%s/internal/blank"
)

// TestBlank runs the tests in %[3]s, with the expression in place of each __.
func TestBlank(t *testing.T) {
	blank.Test(t, %[2]q, %[3]q, []string{
%s	})
}
`, module, blankFile, puzzleFolder, &packages)
}
