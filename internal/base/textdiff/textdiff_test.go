package textdiff

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

func TestADiffLeadsFromOneTextToTheOther(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		var before, after []string
		for range random.IntN(60) {
			line := fmt.Sprint("é", random.IntN(20))
			if random.IntN(12) > 0 {
				before = append(before, line)
			}
			if random.IntN(12) > 0 {
				after = append(after, line)
			}
		}
		keptBefore, keptAfter := slices.Clone(before), slices.Clone(after)
		for _, line := range slices.Concat(Compare(strings.Join(before, "\n"), strings.Join(after, "\r\n"))...) {
			if line.Old > 0 && before[line.Old-1] != line.Text || line.New > 0 && after[line.New-1] != line.Text {
				t.Fatalf("%+v is not in %q and %q", line, before, after)
			}
			if line.New == 0 {
				keptBefore[line.Old-1] = ""
			} else if line.Old == 0 {
				keptAfter[line.New-1] = ""
			}
		}
		if strings.Join(keptBefore, "") != strings.Join(keptAfter, "") {
			t.Fatalf("a change from %q to %q is not shown", before, after)
		}
	}
}
