package analysis

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/fore-judge/fore/sandbox"
)

// hostHasJail is asked only when a worker could not confine itself. On a host without the jail
// that is expected, and whoever runs code there has been refused or warned.
var hostHasJail = sync.OnceValue(func() bool { return sandbox.Probe() == nil })

// An escape is a harmless form of something that a worker must not be able to do.
type escape struct {
	Name   string
	Denied bool
}

// ProveConfinement has one of the pool's workers try to reach files, the network and other processes.
func (p *Pool) ProveConfinement(ctx context.Context) sandbox.Proof {
	proof := sandbox.Proof{Layer: "type checker"}
	done, err := p.do(ctx, task{Operation: opEscape})
	if err != nil {
		proof.Detail = err.Error()
		return proof
	}
	proof.Held = len(done.Escapes) > 0 && !slices.ContainsFunc(done.Escapes, func(e escape) bool { return !e.Denied })
	var names []string
	for _, e := range done.Escapes {
		if e.Denied == proof.Held {
			names = append(names, e.Name)
		}
	}
	if proof.Detail = "is denied " + strings.Join(names, ", "); !proof.Held {
		proof.Detail = "is not denied " + strings.Join(names, ", ")
	}
	return proof
}
