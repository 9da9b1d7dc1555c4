package cli

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/sandbox"
)

func TestDoctorNeedsOneEngine(t *testing.T) {
	interp := sandbox.Proof{Layer: "interp engine", Absent: true, Detail: "built with go1.99.0"}
	for native, fit := range map[sandbox.Proof]bool{{Held: true}: true, {Absent: true}: false, {}: false} {
		var out strings.Builder
		err := printProofs(&out, nil, interp, native)
		if (err == nil) != fit || !strings.Contains(out.String(), "absent  interp engine  built with go1.99.0") {
			t.Errorf("with the native engine %+v: got %v and\n%s", native, err, &out)
		}
	}
}
