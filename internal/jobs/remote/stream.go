package remote

import (
	"context"
	"errors"
	"fmt"

	"github.com/nats-io/nats.go/jetstream"
)

// wantedReplicas lets a cluster lose any one node.
const wantedReplicas = 3

// objectsStream is the stream in which NATS keeps the object store.
const objectsStream = "OBJ_" + bucketName

// An epoch is the life of one stream. The first has none.
type epoch struct {
	stream jetstream.Stream
	// over closes once the next stream is ready.
	over chan struct{}
}

func (d *Dispatcher) clustered() bool { return d.conn.ConnectedClusterName() != "" }

// renewStream replaces the stream and the object store with empty ones, and has waiting jobs sent again.
func (d *Dispatcher) renewStream(ctx context.Context) error {
	// One whose only node is away is deleted without an answer, and is then not found at the next try.
	var undeleted error
	for _, name := range []string{streamName, objectsStream} {
		if err := d.js.DeleteStream(ctx, name); err != nil && !errors.Is(err, jetstream.ErrStreamNotFound) {
			undeleted = fmt.Errorf("delete %s: %w", name, err)
		}
	}
	if undeleted != nil {
		return undeleted
	}
	err := d.withMostReplicas(func(replicas int) error {
		_, err := d.js.CreateObjectStore(ctx, jetstream.ObjectStoreConfig{
			Bucket: bucketName, Storage: jetstream.MemoryStorage, TTL: d.deadline, Replicas: replicas,
		})
		return err
	})
	if err != nil {
		return fmt.Errorf("create %s: %w", bucketName, err)
	}
	var stream jetstream.Stream
	err = d.withMostReplicas(func(replicas int) (err error) {
		stream, err = d.js.CreateStream(ctx, jetstream.StreamConfig{
			Name: streamName, Subjects: []string{jobsSubject}, Replicas: replicas,
			Retention: jetstream.WorkQueuePolicy, Storage: jetstream.MemoryStorage, MaxAge: d.deadline,
		})
		return err
	})
	if err != nil {
		return fmt.Errorf("create %s: %w", streamName, err)
	}
	// Deliveries are not limited here: the worker that gets one too many reports it instead of running it.
	// The consumer has as many replicas as its stream, now and later.
	_, err = stream.CreateConsumer(ctx, jetstream.ConsumerConfig{
		Durable: d.consumerName(), AckPolicy: jetstream.AckExplicitPolicy, AckWait: d.silence(),
		MaxAckPending: -1, MaxWaiting: 1 << 16,
	})
	if err != nil {
		return fmt.Errorf("create the consumer: %w", err)
	}
	close(d.epoch.Swap(&epoch{stream: stream, over: make(chan struct{})}).over)
	return nil
}

// withMostReplicas settles for fewer replicas while NATS says that it lacks the nodes for more.
func (d *Dispatcher) withMostReplicas(create func(replicas int) error) error {
	const noPeers jetstream.ErrorCode = 10005
	replicas := 1
	if d.clustered() {
		replicas = wantedReplicas
	}
	for ; ; replicas-- {
		err := create(replicas)
		if refusal, ok := errors.AsType[*jetstream.APIError](err); !ok || refusal.ErrorCode != noPeers || replicas == 1 {
			return err
		}
	}
}

// raiseReplicas makes use of nodes that have come since the streams were made.
func (d *Dispatcher) raiseReplicas(ctx context.Context) {
	for _, name := range []string{streamName, objectsStream} {
		stream, err := d.js.Stream(ctx, name)
		if err != nil || stream.CachedInfo().Config.Replicas >= wantedReplicas {
			continue
		}
		config := stream.CachedInfo().Config
		config.Replicas = wantedReplicas
		if _, err := d.js.UpdateStream(ctx, config); err == nil {
			d.Log.Info("raised a stream's replicas in NATS", "stream", name, "replicas", wantedReplicas)
		}
	}
}

// probe fails unless the consumer and the object store both answer.
func (d *Dispatcher) probe(ctx context.Context) error {
	_, err := d.js.Consumer(ctx, streamName, d.consumerName())
	if err == nil {
		_, err = d.js.Stream(ctx, objectsStream)
	}
	return err
}

// isGone tells what must be made again from what is only offline, and may be back after an election.
func isGone(err error) bool {
	return errors.Is(err, jetstream.ErrStreamNotFound) || errors.Is(err, jetstream.ErrConsumerNotFound)
}
