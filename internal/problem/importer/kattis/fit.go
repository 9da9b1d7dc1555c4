package kattis

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// fitLimits drops secret cases until the problem is small enough. It takes them
// from the folder that has most, so that every group keeps some of its largest.
func (r *dataReader) fitLimits(secret *node) {
	size := func(name string) int { return len(r.Files[name+".in"]) + len(r.Files[name+".ans"]) }
	total := 0
	for _, data := range r.Files {
		total += len(data)
	}
	for tooLarge := true; secret.count() > 1; {
		if tooLarge = total > spec.MaxFilesBytes; !tooLarge && len(r.Files) <= spec.MaxFiles {
			return
		}
		load := func(n *node) (load int) {
			for _, name := range n.cases {
				if load++; tooLarge {
					load += size(name)
				}
			}
			return load
		}
		fullest := slices.MaxFunc(secret.nodes(), func(a, b *node) int { return cmp.Compare(load(a), load(b)) })
		middle := len(fullest.cases) / 2
		name := fullest.cases[middle]
		fullest.cases, total = slices.Delete(fullest.cases, middle, middle+1), total-size(name)
		delete(r.Files, name+".in")
		delete(r.Files, name+".ans")
		r.leaveOut(name, fmt.Sprintf("as a problem may have at most %d files, of %d MiB in all. Check that the rest still catch slow and wrong solutions.",
			spec.MaxFiles, spec.MaxFilesBytes>>20))
	}
}
