package compare

import "strings"

// textScanner walks through printed text without copying it.
type textScanner struct {
	rest string
	// line is the current one. tokens counts all that were read, and onLine those on this line.
	line, tokens, onLine int
}

// space takes the white space before the next token.
func (s *textScanner) space() string {
	space := s.take(true)
	if breaks := strings.Count(space, "\n"); breaks > 0 {
		s.line, s.onLine = s.line+breaks, 0
	}
	return space
}

// token is empty at the end of the text.
func (s *textScanner) token() string {
	s.tokens++
	s.onLine++
	return s.take(false)
}

func (s *textScanner) take(space bool) (taken string) {
	n := 0
	for n < len(s.rest) && isSpace(s.rest[n]) == space {
		n++
	}
	taken, s.rest = s.rest[:n], s.rest[n:]
	return taken
}

func isSpace(b byte) bool { return b == ' ' || '\t' <= b && b <= '\r' }
