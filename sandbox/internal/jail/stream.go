package jail

import (
	"bytes"
	"os"
	"time"
)

const (
	// laterShare is what is kept after each marker once a stream has passed its limit.
	laterShare = 4 << 10
	// tailSize leaves room for the report of a crash.
	tailSize = 64 << 10
	// drainPause lets a flood gather in its pipe. Waking the judge for each line would cost the child more than printing it.
	drainPause = 500 * time.Microsecond
	floodRead  = 64 << 10
)

// stream keeps the start of what a child prints. Past its limit it still keeps
// each marker with a little of what follows, and the end.
type stream struct {
	limit, most int
	marker      []byte
	// overflow is called once more than most has come.
	overflow func()

	total int
	kept  []byte
	// room is what may yet be kept before the next marker, and tail the latest that was not.
	room int
	tail []byte
	cut  bool
	// held may be the start of a marker.
	held []byte
}

func (s *stream) drain(pipe *os.File) {
	s.room = s.limit
	for buffer := make([]byte, 4096); ; {
		n, err := pipe.Read(buffer)
		s.write(buffer[:n])
		if err != nil {
			s.keep(s.held)
			return
		}
		if s.total > s.limit && len(buffer) < floodRead {
			buffer = make([]byte, floodRead)
		} else if s.total > s.limit && n < floodRead/4 {
			time.Sleep(drainPause)
		}
	}
}

func (s *stream) write(p []byte) {
	if s.total += len(p); s.total > s.most {
		s.overflow()
	}
	s.held = append(s.held, p...)
	rest := s.held
	for len(s.marker) > 0 {
		before, after, found := bytes.Cut(rest, s.marker)
		if !found {
			break
		}
		s.keep(before)
		// The marker is a secret of the harness's, so this bound is only a guard.
		if len(s.kept) < 8*s.limit+tailSize {
			if len(s.tail) > 0 {
				s.kept = append(s.kept, "…\n"...)
			}
			s.kept = append(s.kept, s.marker...)
		}
		s.tail, s.cut, s.room, rest = s.tail[:0], false, max(s.limit-len(s.kept), min(laterShare, 4*s.limit-len(s.kept)), 0), after
	}
	settled := max(0, len(rest)-len(s.marker))
	s.keep(rest[:settled])
	s.held = append(s.held[:0], rest[settled:]...)
}

func (s *stream) keep(p []byte) {
	n := min(len(p), s.room)
	s.kept, s.room = append(s.kept, p[:n]...), s.room-n
	// A stream that may not pass its limit has no tail.
	if s.most > s.limit {
		s.tail = append(s.tail, p[n:]...)
	}
	if len(s.tail) > 2*tailSize {
		s.tail, s.cut = append(s.tail[:0], s.tail[len(s.tail)-tailSize:]...), true
	}
}

func (s *stream) String() string {
	if s.cut {
		return string(s.kept) + "\n…\n" + string(s.tail)
	}
	return string(s.kept) + string(s.tail)
}
