// Package version says which build of the judge this is.
package version

import "runtime/debug"

// String returns the module's version, which names the commit when the binary
// was built in a checkout, or "devel".
func String() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "devel"
}
