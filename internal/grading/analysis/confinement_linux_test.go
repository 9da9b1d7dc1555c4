package analysis

import (
	"bytes"
	"encoding/gob"
	"io"
	"strings"
	"testing"

	"github.com/fore-judge/fore/sandbox"
)

func TestEveryWorkerIsConfined(t *testing.T) {
	if err := sandbox.Probe(); err != nil {
		t.Skip(err)
	}
	for _, e := range tryEscapes() {
		if e.Denied {
			t.Errorf("%s is denied outside the jail too, so trying it proves nothing", e.Name)
		}
	}
	pool := New()
	defer pool.Close()
	for _, p := range []*Pool{pool, pool.editors.pool} {
		if proof := p.ProveConfinement(t.Context()); !proof.Held || proof.Detail != "is denied files, sockets, exec, fork" {
			t.Errorf("got %+v", proof)
		}
	}
}

func TestTheJudgeReadsNoMoreOfAReplyThanItsLimit(t *testing.T) {
	var sent bytes.Buffer
	if err := gob.NewEncoder(&sent).Encode(reply{Formatted: strings.Repeat("x", 3*maxOtherReply)}); err != nil {
		t.Fatal(err)
	}
	p := &process{tasks: gob.NewEncoder(io.Discard), pipe: io.LimitedReader{R: &sent}}
	p.replies = gob.NewDecoder(&p.pipe)
	if answer, _, err := p.exchange(task{Operation: opFormat}); err == nil || sent.Len() < maxOtherReply {
		t.Errorf("got %d bytes and %v, with %d unread", len(answer.Formatted), err, sent.Len())
	}
}
