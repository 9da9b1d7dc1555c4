package spec

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/lang/value"
)

func TestFitTheLibrarysTypes(t *testing.T) {
	instant, duration := value.Node{Form: value.TimeForm}, value.Node{Form: value.IntForm, Size: 64, Duration: true}
	integer, fraction := value.Node{Form: value.BigIntForm}, value.Node{Form: value.BigRatForm}
	const evening = "time.Date(2026, time.December, 25, 18, 30, 0, 0, "
	long := strings.Repeat("9", 500)
	for _, test := range []struct {
		node       value.Node
		text, want string
	}{
		{instant, "2026-12-25T18:30:00Z", evening + "time.UTC)"},
		{instant, "2026-12-25 18:30", evening + "time.UTC)"},
		{instant, "25 Dec 2026 18:30 utc", evening + "time.UTC)"},
		{instant, "2026-12-25 18:30:00 +0000 UTC", evening + "time.UTC)"},
		{instant, "2026-12-25t18:30:00-05:00", evening + `time.FixedZone("", -5*3600))`},
		{instant, "0001-01-01", "time.Time{}"},
		{instant, "2026-02-30", "a date that exists"},
		{instant, "01/02/2026", "a date that exists"},
		{instant, "2026-12-25 18:30 EST", "a date that exists"},
		{duration, "1500", "time.Microsecond + 500*time.Nanosecond"},
		{duration, "-1.5h", "-1*time.Hour - 30*time.Minute"},
		{duration, "2 minutes 1 second", "2*time.Minute + time.Second"},
		{duration, "2d", "units from ns to h"},
		{integer, "010", "big.NewInt(10)"},
		{integer, long, `SetString("` + long + `", 10)`},
		{integer, "1.5", "write a whole number"},
		{fraction, "-6 / 8", "big.NewRat(-3, 4)"},
		{fraction, "0.1", "big.NewRat(1, 10)"},
		{fraction, "1/0", "write it as 3/4"},
	} {
		l, goType := Literal{Kind: StringLiteral, Text: test.text}, value.Type{Nodes: []value.Node{test.node}}
		if isNumber(test.text) {
			l.Kind = NumberLiteral
		}
		v, err := (&Problem{}).Fit(l, goType)
		got := value.Literal(v, goType)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, test.want) {
			t.Errorf("%s gives %s, want %s", test.text, got, test.want)
		}
	}
}
