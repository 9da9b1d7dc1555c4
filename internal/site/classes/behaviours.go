package classes

import (
	"context"
	"crypto/sha256"
	"strconv"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// maxBehaviours is how many are remembered.
const maxBehaviours = 100_000

// A trial is wrong code that is to be run on its problem's common cases.
type trial struct {
	problem *spec.Problem
	code    string
}

func (t trial) key() [sha256.Size]byte {
	return sha256.Sum256([]byte(t.problem.Version + "\n" + t.code))
}

type behaviour struct {
	model.Behaviour
	steady bool
}

// behaviours runs trials, and remembers what came of them until the server stops.
type behaviours struct {
	queue   *queue.Queue
	known   *lru.Cache[[sha256.Size]byte, behaviour]
	running singleflight.Group
}

func newBehaviours(jobs *queue.Queue) *behaviours {
	known, _ := lru.New[[sha256.Size]byte, behaviour](maxBehaviours) // It fails only for a size below 1.
	return &behaviours{queue: jobs, known: known}
}

// learn runs an assignment's trials in the background, unless that is under way, and says when it
// has ended. It gives up when the judge is busy or stopping: the next call takes up the rest.
func (b *behaviours) learn(assignmentID int64, trials []trial) <-chan singleflight.Result {
	client := "assignment " + strconv.FormatInt(assignmentID, 10)
	return b.running.DoChan(client, func() (any, error) {
		for _, t := range trials {
			if t.problem == nil || b.known.Contains(t.key()) {
				continue
			}
			found, steady, err := b.queue.Behaviour(context.Background(), client, t.problem, t.code)
			if err != nil {
				return nil, err
			}
			b.known.Add(t.key(), behaviour{found, steady})
		}
		return nil, nil
	})
}

// fillIn gives a failure what its trial showed, and reports false if that has yet to be run.
func (b *behaviours) fillIn(f *classroom.Failure, t trial) bool {
	if t.problem == nil {
		return true
	}
	found, ok := b.known.Get(t.key())
	f.Behaviour, f.Unsteady = found.Behaviour, found.Digest != "" && !found.steady
	return ok
}
