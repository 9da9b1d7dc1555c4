package remote

import (
	"context"
	"strings"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/natstest"
)

// replicated reports whether the stream, its consumer and the object store are each up to date on three nodes.
func replicated(t *testing.T, d *Dispatcher) bool {
	whole := func(c *jetstream.ClusterInfo) bool {
		return c != nil && c.Leader != "" && len(c.Replicas) == 2 && c.Replicas[0].Current && c.Replicas[1].Current
	}
	for _, name := range []string{streamName, objectsStream} {
		if s, err := d.js.Stream(t.Context(), name); err != nil || !whole(s.CachedInfo().Cluster) {
			return false
		}
	}
	c, err := d.js.Consumer(t.Context(), streamName, d.consumerName())
	return err == nil && whole(c.CachedInfo().Cluster) && d.Trouble() == nil
}

// expectJudged sends a job again if it is refused for the moment, as the queue does with a submission.
func expectJudged(t *testing.T, d *Dispatcher, request grade.Request) {
	t.Helper()
	until(t, "a job is judged", func() bool {
		got := receive(t, start(t.Context(), d, request))
		if got.err == nil && got.Result.Verdict != model.Accepted {
			t.Fatalf("got %+v", got.Report)
		}
		return got.err == nil
	})
}

func TestJudgingOutlastsTheLossOfAnyNode(t *testing.T) {
	t.Parallel()
	cluster := natstest.StartCluster(t)
	config := configFor(cluster[0], 5*quickBeat)
	d := dispatch(t, config)
	employ(t, configFor(cluster[1], config.Heartbeat), func(ctx context.Context, request grade.Request) (model.Report, error) {
		time.Sleep(quickBeat)
		return accept(ctx, request)
	})
	large := request(t)
	large.Code = strings.Repeat("x", int(d.conn.MaxPayload()))
	for _, node := range cluster {
		until(t, "all is on three nodes", func() bool { return replicated(t, d) && d.Capacity().Cores > 0 })
		underWay := start(t.Context(), d, large)
		time.Sleep(quickBeat / 2)
		node.Stop()
		// It may be refused for the moment, but must not hang or fail.
		if got := receive(t, underWay); got.err == nil && got.Result.Verdict != model.Accepted {
			t.Errorf("the job under way got %+v", got.Report)
		}
		expectJudged(t, d, large)
		node.Resume()
	}
}

func TestAStreamWhoseOnlyNodeIsAwayIsReplaced(t *testing.T) {
	t.Parallel()
	cluster := natstest.StartCluster(t)
	config := configFor(cluster[0], quickBeat)
	earlier, err := dial(config, "serve", func() {})
	if err != nil {
		t.Fatal(err)
	}
	var single jetstream.Stream
	until(t, "a stream is made", func() bool {
		single, err = earlier.js.CreateStream(t.Context(), jetstream.StreamConfig{Name: streamName, Subjects: []string{jobsSubject}, Storage: jetstream.MemoryStorage})
		return err == nil
	})
	earlier.conn.Close()
	config.URL = cluster[0].URL() + "," + cluster[1].URL()
	host := cluster.Named(single.CachedInfo().Cluster.Leader)
	host.Stop()

	d := dispatch(t, config)
	employ(t, config, accept)
	expectJudged(t, d, request(t))
	host.Resume()
	until(t, "all is on three nodes", func() bool { return replicated(t, d) })

	for _, name := range []string{streamName, objectsStream} {
		until(t, "a stream is cut to one node", func() bool {
			s, err := d.js.Stream(t.Context(), name)
			if err == nil {
				s.CachedInfo().Config.Replicas = 1
				_, err = d.js.UpdateStream(t.Context(), s.CachedInfo().Config)
			}
			return err == nil
		})
	}
	until(t, "all is on three nodes again", func() bool { return replicated(t, d) })
}
