package compare

import "embed"

// Source is the part of this package that judge get copies beside a problem, so
// that go test compares there as the judge does. Those files may import only
// the standard library and each other.
//
//go:embed equal.go anyorder.go key.go text.go text_scanner.go
var Source embed.FS
