package interp

import (
	"strings"
	"testing"
)

func TestThisBuildIsVerified(t *testing.T) {
	if err := Verify(); err != nil {
		t.Error(err)
	}
}

func TestOnlyVerifiedReleasesAreTrusted(t *testing.T) {
	for builtWith, trusted := range map[string]bool{
		"go1.26.0": true, "go1.27.12": true, "go1.26.8 X:nodwarf5": true, "go1.27.3-X:nodwarf5": true, "go1.26.1 (Vendor 1.26.1-2)": true,
		"go1.25.9": false, "go1.99.0": false, "go1.270.0": false, "go2.26.0": false, "go1.27rc1": false,
		"go1.27-devel_0123abc Mon Jan 5": false, "devel go1.27-0123abc": false, "unknown": false, "": false,
	} {
		err := VerifyBuild(builtWith, func() error { return nil })
		if (err == nil) != trusted || err != nil && !strings.Contains(err.Error(), "built with "+builtWith) {
			t.Errorf("%q: got %v", builtWith, err)
		}
	}
}
