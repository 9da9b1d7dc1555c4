package replay

import (
	"strconv"
	"strings"

	"github.com/fore-judge/fore/sandbox/internal/wire"
)

// maxOutput bounds the output of one step. More keeps its beginning and its end.
const maxOutput = 4 << 10

// Stream is what a traced program printed on one of its streams.
type Stream struct {
	// Text has no marks.
	Text string
	// before is how much of it came before each frame.
	before []int
}

// ReadStream takes the marks of so many frames out of a stream.
func ReadStream(marked string, frames int) (s Stream) {
	var text strings.Builder
	for marked != "" {
		printed, rest, found := strings.Cut(marked, wire.MarkStart)
		text.WriteString(printed)
		digits, _, ended := strings.Cut(rest[:min(len(rest), 12)], wire.MarkEnd)
		index, err := strconv.Atoi(digits)
		if marked = rest; !found {
			break
		}
		if !ended || err != nil {
			text.WriteString(wire.MarkStart)
			continue
		}
		marked = rest[len(digits)+len(wire.MarkEnd):]
		for len(s.before) <= min(index, frames) {
			s.before = append(s.before, text.Len())
		}
	}
	s.Text = text.String()
	return s
}

// between is what was printed after one frame and before another. Frame -1 is the start.
func (s Stream) between(after, before int) string { return s.Text[s.offset(after):s.offset(before)] }

func (s Stream) offset(frame int) int {
	switch {
	case frame < 0:
		return 0
	case frame >= len(s.before):
		return len(s.Text)
	}
	return min(s.before[frame], len(s.Text))
}

// output is what both streams had between two frames.
func (r Run) output(after, before int) string {
	text := r.Stdout.between(after, before) + r.Stderr.between(after, before)
	for _, marker := range r.Markers {
		text = strings.ReplaceAll(text, marker, "")
	}
	if len(text) > maxOutput {
		text = strings.ToValidUTF8(text[:maxOutput/2], "") + "\n…\n" + strings.ToValidUTF8(text[len(text)-maxOutput/2:], "")
	}
	return text
}
