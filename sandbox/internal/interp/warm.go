package interp

import (
	"reflect"

	"github.com/fore-judge/fore/sandbox/internal/interp/host"
	"github.com/fore-judge/fore/sandbox/internal/interp/link"
)

const warmUpSource = `package main
import . "` + link.Package + `"
func f(n int) (int) {
	goto begin
	var t T2
	var p T1
	var i int
begin:
	t = make(T2, 1)
	if i < 0 || i >= n { FailIndex(i, n, 0) }
	p.F0 = t[i] + n
	if n > 1 { goto end }
	i = f(2)
end:
	return i
}
func ` + link.Entry + `() { f(1) }
`

var warmUpManifest = link.Manifest{
	Types: []link.Type{
		{Kind: reflect.Int},
		{Kind: reflect.Struct, Name: "T1", Fields: []link.Member{{Name: "F0"}}},
		{Kind: reflect.Slice},
	},
	Symbols: []link.Symbol{{Name: "T1", Kind: link.TypeName, Type: 1}, {Name: "T2", Kind: link.TypeName, Type: 2}},
}

// warmUp runs a small program in an engine of its own, so that a waiting child has already paged in the code and
// filled the caches that its job will need. If that fails, so will the job, and it will say why.
func warmUp() {
	host.Warm()
	program, err := link.Join(warmUpManifest, warmUpSource)
	if engine := newEngine(); err == nil && engine.Compile(program) == nil {
		engine.entry()
	}
}
