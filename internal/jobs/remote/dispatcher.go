package remote

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"sync/atomic"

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
	outage atomic.Pointer[outage]
	// listening says that the account is this server's, and that workers are answered.
	listening bool
	// stale asks for a fresh stream.
	stale chan struct{}

	stop    context.CancelFunc
	keepers sync.WaitGroup
}

var (
	errTaken       = errors.New("another judge serve is using this NATS account; give each site an account of its own")
	errNoJetStream = errors.New("NATS is running without JetStream; start it with -js")
)

// Dispatch connects a server to NATS and sets up its work queue. If NATS is not ready, that goes on
// in the background, and there is no Capacity meanwhile.
func Dispatch(ctx context.Context, config Config) (*Dispatcher, error) {
	d := &Dispatcher{stale: make(chan struct{}, 1), offers: offers{byDigest: map[string]*offer{}}}
	var err error
	if d.link, err = dial(config, "serve", d.markStale); err != nil {
		return nil, err
	}
	d.roster = &roster{version: d.Version, silence: d.silence(), log: d.Log, workers: map[string]presence{}}
	d.epoch.Store(&epoch{over: make(chan struct{})})
	if err = nats.ErrDisconnected; d.conn.IsConnected() {
		err = d.setUp(ctx)
	}
	if errors.Is(err, errTaken) || errors.Is(err, errNoJetStream) {
		d.conn.Close()
		return nil, err
	}
	d.note(err)
	ctx, d.stop = context.WithCancel(context.WithoutCancel(ctx))
	d.keepers.Go(func() { d.keepStream(ctx, err != nil) })
	return d, nil
}

// setUp makes a fresh work queue, unless it would be another server's that is replaced.
func (d *Dispatcher) setUp(ctx context.Context) error {
	if d.listening {
		return d.renewStream(ctx)
	}
	if _, err := d.conn.Request(workersSubject, []byte("{}"), apiTimeout); err == nil {
		return errTaken
	}
	err := d.renewStream(ctx)
	// A cluster that is still forming may say the same.
	if !d.clustered() && (errors.Is(err, nats.ErrNoResponders) || errors.Is(err, jetstream.ErrJetStreamNotEnabled)) {
		return errNoJetStream
	}
	if err == nil {
		err = d.listen()
	}
	return err
}

func (d *Dispatcher) listen() error {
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
	d.listening = err == nil
	return errors.Join(err, d.conn.Flush())
}

// Close disconnects. Jobs that are under way fail.
func (d *Dispatcher) Close() {
	d.stop()
	d.keepers.Wait()
	d.conn.Close()
}

// Capacity is the sum over the workers that are alive, unless jobs have long had no way to them.
func (d *Dispatcher) Capacity() queue.Capacity {
	if d.outLong() {
		return queue.Capacity{}
	}
	return d.roster.capacity()
}
