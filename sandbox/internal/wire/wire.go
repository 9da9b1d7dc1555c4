// Package wire is the protocol between the judge and a jailed child. It is
// compiled into native snippets too, so it uses only small standard packages.
package wire

import (
	"encoding/binary"
	"errors"
	"io"
	"time"
)

// The child's ends of its two pipes, apart from what the snippet prints.
const (
	InputFD  = 3
	ResultFD = 4
)

// RaceFD is a third pipe, on which the race detector alone writes. Only a child that has the detector gets it.
const RaceFD = 5

// LeakGrace is how long a goroutine may outlast a call and not count as leaked.
const LeakGrace = 500 * time.Millisecond

// MaxDepth bounds the nesting of a result.
const MaxDepth = 10_000

// Kind says what a frame carries.
type Kind byte

// The judge sends Filter and then Work. The child sends the rest.
const (
	Filter     Kind = iota + 1 // the seccomp program; empty to run unconfined
	Work                       // a Job
	Ready                      // confined; carries the Landlock version in force
	Broken                     // confinement failed; carries the reason
	Started                    // the snippet's own code runs from here on
	Result                     // the results of one call
	Finished                   // every call is answered; carries the step count
	Declined                   // the interpreter gives up; carries a line and a construct
	TooLarge                   // a result is beyond the job's Results
	TooDeep                    // a result is beyond MaxDepth
	Leaked                     // a call left goroutines behind; carries their number and the trace of one
	Opaque                     // an interface holds a value that is not plain data
	Event                      // a TestEvent
	Progressed                 // a Progress
	Traced                     // one step of a traced program
)

// HeaderSize is the length of a frame's kind and size.
const HeaderSize = 5

// ErrOversized reports a frame longer than its reader allows.
var ErrOversized = errors.New("frame is too large")

// WriteFrame sends one frame in one write.
func WriteFrame(w io.Writer, kind Kind, payload []byte) error {
	_, err := w.Write(AppendFrame(make([]byte, 0, HeaderSize+len(payload)), kind, payload))
	return err
}

// AppendFrame adds a frame to others that are yet to be sent.
func AppendFrame(frames []byte, kind Kind, payload []byte) []byte {
	frames = binary.LittleEndian.AppendUint32(append(frames, byte(kind)), uint32(len(payload)))
	return append(frames, payload...)
}

// ReadFrame receives one frame whose payload is at most limit bytes.
func ReadFrame(r io.Reader, limit int) (Kind, []byte, error) {
	var header [HeaderSize]byte
	if _, err := io.ReadFull(r, header[:]); err != nil {
		return 0, nil, err
	}
	size := int(binary.LittleEndian.Uint32(header[1:]))
	if size > limit {
		return 0, nil, ErrOversized
	}
	payload := make([]byte, size)
	_, err := io.ReadFull(r, payload)
	return Kind(header[0]), payload, err
}
