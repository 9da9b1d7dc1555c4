package remote

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/fore-judge/fore/internal/model"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/nats-io/nuid"

	"github.com/fore-judge/fore/internal/grading/grade"
	"github.com/fore-judge/fore/internal/jobs/queue"
)

// A job holds one of Grade and Eval.
type job struct {
	Grade   *grade.Request     `json:"grade,omitempty"`
	Problem problemText        `json:"problem,omitzero"`
	Eval    *grade.EvalRequest `json:"eval,omitempty"`
	// Code travels apart, because a JSON string would mend invalid UTF-8 and so change the verdict.
	Code []byte `json:"code"`
	// Background is as in subprocess.Terms.
	Background bool `json:"background,omitempty"`
}

// An answer holds the part that its job asked for, or a Fault.
type answer struct {
	Report    model.Report    `json:"report,omitzero"`
	Execution model.Execution `json:"execution,omitzero"`
	Fault     string          `json:"fault,omitempty"`
}

// A greeting is a worker's heartbeat. It and welcome must keep their form across versions.
type greeting struct {
	ID       string         `json:"id"`
	Host     string         `json:"host"`
	Version  string         `json:"version"`
	Capacity queue.Capacity `json:"capacity"`
}

// A welcome is the server's reply to a greeting.
type welcome struct {
	Version string `json:"version"`
}

const (
	// answerHeader names the subject for a job's answer, which also identifies the job.
	answerHeader = "Judge-Answer-To"
	// objectHeader names the object that holds a body too large for a message.
	objectHeader = "Judge-Object"
	// longHeader marks a message which is no answer, but says that its job has become a long one.
	longHeader = "Judge-Long"
	// heldHeader marks one which says that its job is under way, and how long it was held back since the last.
	heldHeader = "Judge-Held"
	// headerRoom is kept free in a message for its headers.
	headerRoom = 512
	// maxMessageBytes bounds a job or an answer.
	maxMessageBytes = 32 << 20
)

var (
	errTooLarge = errors.New("the message is larger than 32 MiB")
	// errLost is for what may arrive if it is sent again.
	errLost = errors.New("lost in NATS")
)

// pack builds a message, moving a body over NATS's payload limit to the object store.
func pack[T job | answer](ctx context.Context, l *link, subject string, body T) (*nats.Msg, error) {
	data, err := json.Marshal(body)
	if err != nil {
		return nil, err
	}
	if len(data) > maxMessageBytes {
		return nil, errTooLarge
	}
	msg := nats.NewMsg(subject)
	room := l.conn.MaxPayload() - headerRoom
	if int64(len(data)) <= room {
		msg.Data = data
		return msg, nil
	}
	ctx, cancel := context.WithTimeout(ctx, 2*apiTimeout)
	defer cancel()
	objects, err := l.js.ObjectStore(ctx, bucketName)
	if err != nil {
		return nil, err
	}
	meta := jetstream.ObjectMeta{Name: nuid.Next(), Opts: &jetstream.ObjectMetaOptions{ChunkSize: uint32(room)}}
	if _, err := objects.Put(ctx, meta, bytes.NewReader(data)); err != nil {
		return nil, fmt.Errorf("store a message of %d bytes: %w", len(data), err)
	}
	msg.Header.Set(objectHeader, meta.Name)
	return msg, nil
}

// unpack reads what pack built.
func unpack[T job | answer](ctx context.Context, l *link, header nats.Header, data []byte) (body T, err error) {
	if name := header.Get(objectHeader); name != "" {
		if data, err = l.fetch(ctx, name); err != nil {
			return body, err
		}
	}
	if len(data) > maxMessageBytes {
		return body, errTooLarge
	}
	err = json.Unmarshal(data, &body)
	return body, err
}

// fetch reads an object. It fails with errTooLarge or errLost.
func (l *link) fetch(ctx context.Context, name string) (data []byte, err error) {
	ctx, cancel := context.WithTimeout(ctx, 2*apiTimeout)
	defer cancel()
	objects, err := l.js.ObjectStore(ctx, bucketName)
	var object jetstream.ObjectResult
	if err == nil {
		object, err = objects.Get(ctx, name)
	}
	if err == nil {
		defer object.Close()
		if info, err := object.Info(); err == nil && info.Size > maxMessageBytes {
			return nil, errTooLarge
		}
		data, err = io.ReadAll(io.LimitReader(object, maxMessageBytes+1))
	}
	if err != nil {
		return nil, fmt.Errorf("%w: %w", errLost, err)
	}
	return data, nil
}

// discard frees a message's object, if it has one. One that is missed expires.
func (l *link) discard(header nats.Header) {
	name := header.Get(objectHeader)
	if name == "" {
		return
	}
	if objects, err := l.js.ObjectStore(context.Background(), bucketName); err == nil {
		_ = objects.Delete(context.Background(), name)
	}
}
