package interp

import (
	"fmt"
	"go/version"
	"runtime"
	"slices"
	"strings"

	"github.com/fore-judge/fore/sandbox/internal/interp/runtimetype"
)

// verifiedReleases have been through the checklist in docs/interpreter.md. The interpreter leans on details of the
// runtime, the library and the compiler that any other release may have changed.
var verifiedReleases = []string{"go1.26", "go1.27"}

// Verify returns why the interpreter cannot be trusted in this binary, or nil.
func Verify() error { return VerifyBuild(runtime.Version(), runtimetype.CheckLayout) }

// VerifyBuild is Verify for a binary with the given runtime.Version. It checks the layout only on a known release.
func VerifyBuild(builtWith string, checkLayout func() error) error {
	release, _, _ := strings.Cut(builtWith, " ") // experiments and vendors' notes follow
	language := version.Lang(release)
	// Release candidates and development builds come before the ".0".
	if !slices.Contains(verifiedReleases, language) || version.Compare(release, language+".0") < 0 {
		return fmt.Errorf("this judge was built with %s, and its interpreter is verified only on %s; build it with one of those",
			builtWith, strings.Join(verifiedReleases, " and "))
	}
	if err := checkLayout(); err != nil {
		return fmt.Errorf("this judge was built with %s, in which %w; build it with an official release of Go and no GOEXPERIMENT", builtWith, err)
	}
	return nil
}
