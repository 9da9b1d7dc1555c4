package value

import "embed"

// Source is the part of this package that judge get copies beside a problem, so
// that go test compares there as the judge does. Those files may import only
// the standard library and each other.
//
//go:embed value.go type.go order.go format.go reflect.go library.go format_library.go effects.go
var Source embed.FS
