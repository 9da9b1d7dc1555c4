package remote

import (
	"context"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/model"
	"github.com/fore-judge/fore/internal/testing/natstest"
)

func TestServerAndWorkerWaitForNATS(t *testing.T) {
	t.Parallel()
	n := natstest.Start(t)
	config := configFor(n, quickBeat)
	n.Stop()
	d := dispatch(t, config)
	employ(t, config, accept)
	if got := receive(t, start(t.Context(), d, request(t))); !fault.Is(got.err, fault.Unavailable) || d.Trouble() == nil {
		t.Errorf("with no NATS: %+v, and the trouble is %v", got, d.Trouble())
	}
	n.Resume()
	until(t, "the worker joins", func() bool { return d.Capacity().Cores > 0 && d.Trouble() == nil })
	expectAccepted(t, start(t.Context(), d, request(t)))
}

func TestAJobWhoseAnswerIsLostIsSentAgain(t *testing.T) {
	t.Parallel()
	d := dispatch(t, configFor(natstest.Start(t), quickBeat))
	keepStaffed(d)
	done := start(t.Context(), d, request(t))
	consumer, err := d.js.Consumer(t.Context(), streamName, d.consumerName())
	for i := 0; i < maxDeliveries && err == nil; i++ {
		var msg jetstream.Msg
		if msg, err = consumer.Next(jetstream.FetchMaxWait(longEnough)); err == nil {
			err = msg.Ack()
		}
	}
	if got := receive(t, done); err != nil || got.Result.Verdict != model.JudgeError || !strings.Contains(got.Detail, "lost 3 times") {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAnAnswerPastItsLimitIsNotRead(t *testing.T) {
	t.Parallel()
	config := configFor(natstest.Start(t), 0)
	d, long := dispatch(t, config), strings.Repeat("x", maxMessageBytes+1)
	employ(t, config, func(context.Context, grade.Request) (model.Report, error) { return model.Report{Detail: long}, nil })
	if got := receive(t, start(t.Context(), d, request(t))); got.Result.Verdict != model.JudgeError || !strings.Contains(got.Detail, errTooLarge.Error()) {
		t.Errorf("got %.200v", got)
	}
	objects, err := d.js.ObjectStore(t.Context(), bucketName)
	if err == nil {
		_, err = objects.PutString(t.Context(), "long", long)
	}
	if _, refusal := d.fetch(t.Context(), "long"); err != nil || refusal != errTooLarge { //nolint:errorlint // Nothing was read, so nothing else can have failed.
		t.Errorf("got %v, %v", err, refusal)
	}
}

func TestAJobHasTimeToSpareBeforeItsDeadline(t *testing.T) {
	if grade.JobTime > jobDeadline*2/3 {
		t.Errorf("a job may take %v, and is cut off after %v", grade.JobTime, jobDeadline)
	}
}

func readFile(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile("../../../" + path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func TestTheDocumentedConfigurationTakesAnyPassword(t *testing.T) {
	t.Parallel()
	blocks := regexp.MustCompile("(?s)```\n(# nats.conf.*?)```").FindAllStringSubmatch(readFile(t, "docs/workers.md"), -1)
	if len(blocks) != 2 {
		t.Fatalf("the page has %d parts of nats.conf, and should have one for a server and one for a cluster", len(blocks))
	}
	folder := writeCertificate(t)
	load := func(text, password string) *server.Options {
		path := filepath.Join(folder, "nats.conf")
		if err := os.WriteFile(path, []byte(strings.NewReplacer("/etc/nats", folder, "PASSWORD", password).Replace(text)), 0o600); err != nil {
			t.Fatal(err)
		}
		options, err := server.ProcessConfigFile(path)
		if err != nil {
			t.Fatalf("with the password %s: %v", password, err)
		}
		return options
	}
	for _, password := range []string{"0123456789", "12kb", "true", "$x"} {
		if node := load(blocks[0][1]+blocks[1][1], password); node.Cluster.Password != password || len(node.Routes) != 3 {
			t.Errorf("a node of a cluster has %+v", node.Cluster)
		}
		documented := load(blocks[0][1], password)
		n := natstest.Start(t, func(o *server.Options) {
			documented.Host, documented.Port, documented.StoreDir = o.Host, o.Port, o.StoreDir
			documented.NoLog, documented.NoSigs, documented.TLSTimeout, documented.AuthTimeout = true, true, longEnough.Seconds(), longEnough.Seconds()
			*o = *documented
		})
		config := configFor(n, 0)
		config.URL, config.CA = strings.Replace(config.URL, "//", "//judge:"+password+"@", 1), filepath.Join(folder, "server.pem")
		if err := dispatch(t, config).Trouble(); err != nil {
			t.Errorf("with the password %s: %v", password, err)
		}
	}
}

func TestTheUnitsNeverGiveUp(t *testing.T) {
	for _, name := range []string{"deploy/fore.service", "deploy/fore-worker.service"} {
		unit, service, _ := strings.Cut(readFile(t, name), "[Service]")
		if !strings.Contains(unit, "\nStartLimitIntervalSec=0\n") || !strings.Contains(service, "\nRestart=on-failure\n") {
			t.Errorf("%s is not always started again", name)
		}
	}
}
