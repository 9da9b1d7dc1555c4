package remote

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fore-judge/fore/internal/jobs/queue"
)

// A Dispatcher is the server's side. It is a queue.Runner whose work is done by workers.
type Dispatcher struct {
	*link
	roster *roster
	offers offers
	epoch  atomic.Pointer[epoch]
	// stale asks for a fresh stream.
	stale chan struct{}

	stop    context.CancelFunc
	keepers sync.WaitGroup
}

// An epoch is the life of one stream.
type epoch struct {
	stream jetstream.Stream
	// over closes once the next stream is ready.
	over chan struct{}
}

// Dispatch connects a server to NATS and sets up its work queue.
func Dispatch(ctx context.Context, config Config) (*Dispatcher, error) {
	d := &Dispatcher{stale: make(chan struct{}, 1), offers: offers{byDigest: map[string]*offer{}}}
	var err error
	if d.link, err = dial(config, "serve", d.markStale); err != nil {
		return nil, err
	}
	d.roster = &roster{version: d.Version, silence: d.silence(), log: d.Log, workers: map[string]presence{}}
	if err := d.open(ctx); err != nil {
		d.conn.Close()
		return nil, err
	}
	ctx, d.stop = context.WithCancel(context.WithoutCancel(ctx))
	d.keepers.Go(func() { d.keepStream(ctx) })
	return d, nil
}

func (d *Dispatcher) open(ctx context.Context) error {
	if _, err := d.conn.Request(workersSubject, []byte("{}"), apiTimeout); err == nil {
		return errors.New("another judge serve is using this NATS account; give each site an account of its own")
	}
	if err := d.renewStream(ctx); errors.Is(err, nats.ErrNoResponders) || errors.Is(err, jetstream.ErrJetStreamNotEnabled) {
		return errors.New("NATS is running without JetStream; start it with -js")
	} else if err != nil {
		return fmt.Errorf("set up the work queue in NATS: %w", err)
	}
	if _, err := d.conn.Subscribe(filesSubject, d.sendPiece); err != nil {
		return err
	}
	reply, err := json.Marshal(welcome{Version: d.Version})
	if err != nil {
		return err
	}
	_, err = d.conn.Subscribe(workersSubject, func(msg *nats.Msg) {
		var g greeting
		if json.Unmarshal(msg.Data, &g) == nil {
			d.roster.greet(g)
		}
		_ = msg.Respond(reply) // The worker asks again.
	})
	return errors.Join(err, d.conn.Flush())
}

// Close disconnects. Jobs that are under way fail.
func (d *Dispatcher) Close() {
	d.stop()
	d.keepers.Wait()
	d.conn.Close()
}

// Capacity is the sum over the workers that are alive.
func (d *Dispatcher) Capacity() queue.Capacity { return d.roster.capacity() }

func (d *Dispatcher) markStale() {
	select {
	case d.stale <- struct{}{}:
	default:
	}
}

// keepStream renews the stream after a reconnection, or if it is found to be gone.
func (d *Dispatcher) keepStream(ctx context.Context) {
	ticker := time.NewTicker(d.Heartbeat)
	defer ticker.Stop()
	for stale := false; ; {
		select {
		case <-ctx.Done():
			return
		case <-d.stale:
			stale = true
		case <-ticker.C:
		}
		if !d.conn.IsConnected() || !stale && !d.consumerIsGone(ctx) {
			continue
		}
		err := d.renewStream(ctx)
		if stale = err != nil; stale && ctx.Err() == nil {
			d.Log.Error("cannot set up the work queue in NATS", "error", err)
		}
	}
}

func (d *Dispatcher) consumerIsGone(ctx context.Context) bool {
	_, err := d.js.Consumer(ctx, streamName, d.consumerName())
	return errors.Is(err, jetstream.ErrStreamNotFound) || errors.Is(err, jetstream.ErrConsumerNotFound)
}

// renewStream replaces the stream with an empty one, and has waiting jobs sent again.
func (d *Dispatcher) renewStream(ctx context.Context) error {
	if err := d.js.DeleteStream(ctx, streamName); err != nil && !errors.Is(err, jetstream.ErrStreamNotFound) {
		return err
	}
	_, err := d.js.CreateOrUpdateObjectStore(ctx, jetstream.ObjectStoreConfig{
		Bucket: bucketName, Storage: jetstream.MemoryStorage, TTL: jobDeadline,
	})
	if err != nil {
		return err
	}
	stream, err := d.js.CreateStream(ctx, jetstream.StreamConfig{
		Name: streamName, Subjects: []string{jobsSubject},
		Retention: jetstream.WorkQueuePolicy, Storage: jetstream.MemoryStorage, MaxAge: jobDeadline,
	})
	if err != nil {
		return err
	}
	// Deliveries are not limited here: the worker that gets one too many reports it instead of running it.
	_, err = stream.CreateConsumer(ctx, jetstream.ConsumerConfig{
		Durable: d.consumerName(), AckPolicy: jetstream.AckExplicitPolicy, AckWait: d.silence(),
		MaxAckPending: -1, MaxWaiting: 1 << 16,
	})
	if err != nil {
		return err
	}
	if last := d.epoch.Swap(&epoch{stream: stream, over: make(chan struct{})}); last != nil {
		close(last.over)
	}
	return nil
}
