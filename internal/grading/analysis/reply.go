package analysis

import (
	"bytes"
	"encoding/gob"
	"os"

	"github.com/fore-judge/fore/internal/lang/assist"
	"github.com/fore-judge/fore/internal/lang/snippet"
)

// The bounds of a reply, in bytes. A program has the author's code and the lowered form beside the snippet.
const (
	maxProgramReply = 8 << 20
	maxOtherReply   = 1 << 20
	// signalRoom is for the short replies that mark progress or stand for a long one.
	signalRoom = 4 << 10
)

type reply struct {
	// Progress marks a reply that is not the last: the worker has started, or
	// has found the code valid and goes on to lower it.
	Progress bool
	// Unconfined is why a worker that has started is not in the jail.
	Unconfined string
	// TooLarge stands for a reply beyond the task's room.
	TooLarge  bool
	Notes     []Note
	Prepared  Prepared
	Formatted string
	Answer    *assist.Answer
	Escapes   []escape
	Fault     string
}

// room is how long the reply to a task may be.
func (t task) room() int {
	if t.Operation == opPrepare || t.Operation == opCounters || t.Operation == opListTests {
		return maxProgramReply
	}
	return maxOtherReply
}

func refusal(message string) reply {
	return reply{Prepared: Prepared{Diagnostics: []snippet.Diagnostic{{Line: 1, Column: 1, Message: message}}}}
}

// replier is the worker's end of the pipe.
type replier struct {
	encoder *gob.Encoder
	encoded bytes.Buffer
}

// send holds back a reply that the judge would not read. The first must fit, as it carries gob's types.
func (r *replier) send(answer reply, room int) {
	if r.encoder == nil {
		r.encoder = gob.NewEncoder(&r.encoded)
	}
	err := r.encoder.Encode(answer)
	if r.encoded.Len() > room {
		r.encoded = bytes.Buffer{}
		err = r.encoder.Encode(reply{TooLarge: true})
	}
	if err == nil {
		_, err = r.encoded.WriteTo(os.Stdout)
	}
	if err != nil {
		os.Exit(1)
	}
}
