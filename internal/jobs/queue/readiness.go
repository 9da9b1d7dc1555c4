package queue

import (
	"errors"
	"fmt"

	"github.com/fore-judge/fore/internal/base/words"
	"github.com/fore-judge/fore/store"
)

// lowSpace is the free space below which the disk needs attention.
const lowSpace = 256 << 20

// Condition is how well a part of the judge, or the whole, can do its work.
type Condition string

// A Degraded judge still takes submissions and gives verdicts.
const (
	Ready    Condition = "ready"
	Degraded Condition = "degraded"
	NotReady Condition = "not_ready"
)

// A Check is the condition of one part. Anyone may read it, so it quotes no error, path or host.
type Check struct {
	Status Condition `json:"status"`
	Detail string    `json:"detail"`
}

// Readiness has the Status of the worst of its parts.
type Readiness struct {
	Status   Condition `json:"status"`
	Workers  Check     `json:"workers"`
	Compiler Check     `json:"compiler"`
	Disk     Check     `json:"disk"`
}

// Workers describes the other machines that run code.
type Workers struct {
	// Connected says that NATS can be reached.
	Connected           bool
	Count, WithCompiler int
}

// A RemoteRunner is a Runner whose work is done by workers.
type RemoteRunner interface {
	// Workers must not block.
	Workers() Workers
}

// Readiness says whether a submission could be stored and judged now. It is cheap enough to be polled.
func (q *Queue) Readiness() Readiness {
	r := Readiness{Status: Ready, Workers: q.checkWorkers(), Compiler: q.checkCompiler(), Disk: q.checkDisk()}
	for _, check := range []Check{r.Workers, r.Compiler, r.Disk} {
		if check.Status != Ready && r.Status != NotReady {
			r.Status = check.Status
		}
	}
	return r
}

func (q *Queue) checkWorkers() Check {
	remote, ok := q.runner.(RemoteRunner)
	switch {
	case q.background.Err() != nil:
		return Check{NotReady, "The server is shutting down."}
	case !ok:
		return Check{Ready, "The server runs code itself."}
	}
	switch workers := remote.Workers(); {
	case !workers.Connected:
		return Check{NotReady, "NATS cannot be reached."}
	case workers.Count == 0:
		return Check{NotReady, "No worker is connected."}
	case workers.WithCompiler < workers.Count:
		return Check{Degraded, fmt.Sprintf("%s connected, %d with a working compiler.", words.Count(workers.Count, "worker"), workers.WithCompiler)}
	default:
		return Check{Ready, words.Count(workers.Count, "worker") + " connected."}
	}
}

func (q *Queue) checkCompiler() Check {
	switch capacity := q.runner.Capacity(); {
	case capacity.Cores == 0:
		return Check{NotReady, "There is no worker to have one."}
	case capacity.Compiler == CompilerReady:
		return Check{Ready, "The compiler works."}
	case capacity.Compiler == CompilerPreparing:
		return Check{Degraded, "The compiler is being prepared."}
	case capacity.Compiler == CompilerAway:
		return Check{Degraded, "The compiler has stopped working, and the log says why. The interpreter's verdicts wait for its return."}
	}
	return Check{Degraded, "There is no usable Go toolchain. The interpreter's verdicts stand."}
}

func (q *Queue) checkDisk() Check {
	switch err := q.tryWrite(); {
	case errors.Is(err, store.ErrDiskFull):
		return Check{NotReady, "The disk is full, so nothing can be saved."}
	case errors.Is(err, errWriteStuck):
		return Check{NotReady, "A write to the database has not finished."}
	case err != nil:
		return Check{NotReady, "The database cannot be written, and the log says why."}
	}
	if free, err := q.store.FreeSpace(); err == nil && free < lowSpace {
		return Check{Degraded, fmt.Sprintf("The database's disk has less than %d MiB free.", lowSpace>>20)}
	}
	return Check{Ready, "The database can be written."}
}
