package remote

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"net/http/httptest"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/model"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/jobs/queue"
	"github.com/fore-judge/fore/internal/testing/natstest"
)

func TestAJobArrivesWholeWhateverThePayloadLimit(t *testing.T) {
	t.Parallel()
	for name, limit := range map[string]int32{"default": 0, "4 KiB": 4 << 10} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			config := configFor(natstest.Start(t, func(o *server.Options) { o.MaxPayload = limit }), 0)
			d := dispatch(t, config)
			sent, seed := request(t), model.Seed(1<<64-1)
			sent.Problem.Slug, sent.Problem.Untrusted = "c1.double", true
			sent.Code, sent.Seed, sent.StepsSecret = "\xff\x00"+strings.Repeat("code", 9000), &seed, "secret"
			sent.Earlier = []model.FailedCase{{Call: "F(1)", Data: "1"}}
			arrived := make(chan grade.Request, maxDeliveries)
			message := strings.Repeat("long", 9000)
			employ(t, config, func(_ context.Context, request grade.Request) (model.Report, error) {
				arrived <- request
				return model.Report{Result: model.Result{Verdict: model.WrongAnswer, Message: message}}, nil
			})

			report, err := d.Grade(t.Context(), sent)
			if err != nil || report.Result.Message != message {
				t.Fatalf("the answer has %d bytes: %v %s", len(report.Result.Message), err, report.Detail)
			}
			got := receive(t, arrived)
			if textOf(got.Problem) != textOf(sent.Problem) {
				t.Errorf("the problem arrived as %+v", textOf(got.Problem))
			}
			if got.Problem = sent.Problem; !reflect.DeepEqual(got, sent) {
				t.Error("the request changed on its way")
			}
			if execution, err := d.Eval(t.Context(), grade.EvalRequest{Code: message, Stdin: []byte("5\xff")}); err != nil || execution.Stdout != message || execution.Stderr != `"5\xff"` {
				t.Errorf("Eval gave %d bytes, %v", len(execution.Stdout), err)
			}
			until(t, "the jobs are acknowledged", func() bool { return queued(t, d) == 0 })
		})
	}
}

func TestCapacityFollowsTheWorkers(t *testing.T) {
	t.Parallel()
	config := configFor(natstest.Start(t), quickBeat)
	stop := employ(t, config, accept) // It has to wait for a server.
	d := dispatch(t, config)
	employ(t, config, accept)
	until(t, "two join", func() bool { return d.Capacity() == queue.Capacity{Cores: 2, Compiler: queue.CompilerReady} })
	stop()
	d.roster.greet(greeting{ID: "dying", Version: "v1", Capacity: queue.Capacity{Cores: 5}})
	until(t, "one leaves and one falls silent", func() bool { return d.Capacity().Cores == 1 })
}

func TestAnotherVersionIsRefused(t *testing.T) {
	t.Parallel()
	config := configFor(natstest.Start(t), quickBeat)
	d := dispatch(t, config)
	other := config
	other.Version = "v2"
	err := Work(t.Context(), other, bench(accept))
	if !errors.Is(err, ErrOtherVersion) || !strings.Contains(err.Error(), "version v1 and this is v2") || d.Capacity().Cores != 0 {
		t.Errorf("Work = %v, with capacity %+v", err, d.Capacity())
	}
}

func TestABuildOfNoCommitIsKnownByItsBinary(t *testing.T) {
	for version, digested := range map[string]bool{"v1.2.0": false, "devel": true, "v1.2.0+dirty": true} {
		if got, err := identify(version); err != nil || strings.HasPrefix(got, version+" (binary ") != digested {
			t.Errorf("identify(%q) = %q, %v", version, got, err)
		}
	}
}

func TestAWorkerThatGradesDifferentlyGivesNoVerdict(t *testing.T) {
	t.Parallel()
	config := configFor(natstest.Start(t), 0)
	d := dispatch(t, config)
	employ(t, config, accept)
	sent := request(t)
	sent.Problem.Version = "another"
	if report, err := d.Grade(t.Context(), sent); err != nil || report.Result.Verdict != model.JudgeError || !strings.Contains(report.Detail, "same build") {
		t.Errorf("got %+v, %v", report, err)
	}
}

func TestDispatchNamesTheCause(t *testing.T) {
	t.Parallel()
	taken := natstest.Start(t)
	dispatch(t, configFor(taken, 0))
	guarded := natstest.Start(t, func(o *server.Options) { o.Username, o.Password = "judge", "right" })
	for url, want := range map[string]string{
		taken.URL(): "another judge serve",
		natstest.Start(t, func(o *server.Options) { o.JetStream = false }).URL(): "start it with -js",
		strings.Replace(guarded.URL(), "//", "//judge:hunter2@", 1):              "Authorization",
		strings.Replace(guarded.URL(), "//", "//judge:hunter2%zz@", 1):           "percent-encoded",
	} {
		config := configFor(taken, 0)
		config.URL = url
		if _, err := Dispatch(t.Context(), config); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("Dispatch(%s) = %v, want %q and no password", url, err, want)
		}
	}
}

// writeCertificate returns a folder with a certificate for 127.0.0.1, which is its own authority, and the key.
func writeCertificate(t *testing.T) (folder string) {
	t.Helper()
	lender := httptest.NewTLSServer(nil)
	lender.Close()
	key, err := x509.MarshalPKCS8PrivateKey(lender.TLS.Certificates[0].PrivateKey)
	folder = t.TempDir()
	certificate := pem.Block{Type: "CERTIFICATE", Bytes: lender.Certificate().Raw}
	for name, block := range map[string]pem.Block{"server.pem": certificate, "ca.pem": certificate, "server-key.pem": {Type: "PRIVATE KEY", Bytes: key}} {
		err = errors.Join(err, os.WriteFile(filepath.Join(folder, name), pem.EncodeToMemory(&block), 0o600))
	}
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestPasswordAndTLS(t *testing.T) {
	t.Parallel()
	folder := writeCertificate(t)
	pair, err := tls.LoadX509KeyPair(filepath.Join(folder, "server.pem"), filepath.Join(folder, "server-key.pem"))
	if err != nil {
		t.Fatal(err)
	}
	config := configFor(natstest.Start(t, func(o *server.Options) {
		o.Username, o.Password, o.TLSConfig, o.TLSTimeout = "judge", "right", &tls.Config{Certificates: []tls.Certificate{pair}}, longEnough.Seconds()
	}), 0)
	config.URL = strings.Replace(config.URL, "//", "//judge:right@", 1)
	if _, err := Dispatch(t.Context(), config); err == nil || !strings.Contains(err.Error(), "certificate") {
		t.Fatalf("with an unknown authority: %v", err)
	}
	config.CA = filepath.Join(folder, "server.pem")
	d := dispatch(t, config)
	employ(t, config, accept)
	expectAccepted(t, start(t.Context(), d, request(t)))
}

func TestTypedArgumentsAndCasesToShrinkReachAWorker(t *testing.T) {
	t.Parallel()
	config := configFor(natstest.Start(t), 0)
	d, sent := dispatch(t, config), request(t)
	sent.Mode, sent.Case, sent.Prior, sent.OwnTests = grade.Shrink, "generated/7", model.WrongAnswer, model.OwnTests{Args: "Double(3)", Answer: true}
	employ(t, config, func(ctx context.Context, got grade.Request) (model.Report, error) {
		if got.Problem = sent.Problem; !reflect.DeepEqual(got, sent) {
			t.Errorf("%+v arrived as %+v", sent, got)
		}
		return accept(ctx, got)
	})
	until(t, "a worker joins", func() bool { return d.Capacity().Cores > 0 })
	expectAccepted(t, start(t.Context(), d, sent))
}
