package catalog

import (
	"slices"
	"sync"

	"golang.org/x/sync/singleflight"

	"github.com/fore-judge/fore/internal/problem/spec"
)

// The bounds of a Recent. Its bytes are those of the problems' text and files.
const (
	maxRecent      = 512
	maxRecentBytes = 256 << 20
)

// Recent keeps the problems that were last used, to save fetching and parsing them again.
// Its zero value is empty, and it is safe for concurrent use.
type Recent struct {
	loading singleflight.Group

	mu sync.Mutex
	// kept has the last used last.
	kept  []keptProblem
	bytes int
}

type keptProblem struct {
	key string
	*spec.Problem
}

func (k keptProblem) size() int {
	size := len(k.Text)
	for _, file := range k.Files {
		size += len(file.Data)
	}
	return size
}

// Get returns the problem with a key, which must change whenever the problem does. If it is not
// kept, load is called once for all who ask meanwhile. An error is not kept.
func (r *Recent) Get(key string, load func() (*spec.Problem, error)) (*spec.Problem, error) {
	p, err, _ := r.loading.Do(key, func() (any, error) {
		if p := r.use(func(k keptProblem) bool { return k.key == key }); p != nil {
			return p, nil
		}
		p, err := load()
		if err == nil {
			r.keep(keptProblem{key, p})
		}
		return p, err
	})
	return p.(*spec.Problem), err
}

// Files returns the files of a kept problem that has the FilesDigest, or nil.
func (r *Recent) Files(digest string) []spec.File {
	if p := r.use(func(k keptProblem) bool { return k.FilesDigest == digest }); p != nil {
		return p.Files
	}
	return nil
}

func (r *Recent) use(wanted func(keptProblem) bool) *spec.Problem {
	r.mu.Lock()
	defer r.mu.Unlock()
	at := slices.IndexFunc(r.kept, wanted)
	if at < 0 {
		return nil
	}
	found := r.kept[at]
	r.kept = append(slices.Delete(r.kept, at, at+1), found)
	return found.Problem
}

func (r *Recent) keep(k keptProblem) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.kept, r.bytes = append(r.kept, k), r.bytes+k.size()
	for len(r.kept) > maxRecent || r.bytes > maxRecentBytes {
		r.bytes -= r.kept[0].size()
		r.kept = slices.Delete(r.kept, 0, 1)
	}
}
