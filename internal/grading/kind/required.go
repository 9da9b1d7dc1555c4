package kind

import (
	"slices"

	"github.com/fore-judge/fore/sandbox"
)

// watch is a loaded program that records which required constructs run.
type watch struct {
	executable *sandbox.Executable
	// names are the constructs by the numbers of their marks, and empty for those that need none.
	names []string
}

func (f *Findings) watch(executable *sandbox.Executable, names []string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.watches = append(f.watches, watch{executable, names})
}

// TakeUnused returns the required constructs that have run in none of the programs loaded since it was last called.
func (f *Findings) TakeUnused() (unused []string) {
	f.mu.Lock()
	defer f.mu.Unlock()
	watches := f.watches
	if f.watches = nil; len(watches) == 0 {
		return nil
	}
	for n, name := range watches[0].names {
		if !slices.ContainsFunc(watches, func(w watch) bool { return w.names[n] == "" || w.executable.Marked(uint8(n)) }) {
			unused = append(unused, name)
		}
	}
	return unused
}
