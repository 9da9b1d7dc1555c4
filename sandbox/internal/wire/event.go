package wire

// EventKind says what has happened to a Go test.
type EventKind uint8

// Tests are numbered from 1 as they begin. Number 0 stands for the whole run.
const (
	TestBegan   EventKind = iota + 1 // Test is its parent, and Text the last part of its name
	TestPaused                       // it waits for its parent's function to return
	TestResumed                      // it runs beside its parent's other subtests
	TestLogged                       // Text is the message
	TestFailed                       // Text is the message, if there is one
	TestSkipped
	TestEnded
	TestsExited // Test is the exit status that go test would have
)

// TestEvent is the payload of an Event frame.
type TestEvent struct {
	Kind EventKind
	Test int
	Text string
	// Marked says that the job's Marker was written to both streams just before.
	Marked bool
}

// Encode returns the payload.
func (e TestEvent) Encode() []byte {
	var w Writer
	w.Uint(uint64(e.Kind))
	w.Int(int64(e.Test))
	w.Text(e.Text)
	w.Bool(e.Marked)
	return w.Data
}

// DecodeTestEvent reverses Encode.
func DecodeTestEvent(payload []byte) (event TestEvent, ok bool) {
	r := Reader{Data: payload}
	event = TestEvent{Kind: EventKind(r.Uint()), Test: int(r.Int()), Text: r.Text(), Marked: r.Bool()}
	return event, !r.Failed
}
