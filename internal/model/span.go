package model

// Span is the bytes of a text from Start up to End.
type Span struct {
	Start int `json:"start"`
	End   int `json:"end"`
}

// Piece is a part of a text.
type Piece struct {
	Text   string
	Marked bool
}

// Pieces cuts a text at the ends of spans, which are in order.
func Pieces(text string, spans []Span) (pieces []Piece) {
	done := 0
	for _, span := range spans {
		if span.Start >= done && span.Start < span.End && span.End <= len(text) {
			pieces = append(pieces, Piece{text[done:span.Start], false}, Piece{text[span.Start:span.End], true})
			done = span.End
		}
	}
	return append(pieces, Piece{text[done:], false})
}
