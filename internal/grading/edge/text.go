package edge

import "math/rand/v2"

// Alphabets for Text. All are valid UTF-8.
const (
	Letters = "abcxyzABCXYZ"
	// ASCII has what text code most often treats specially, but no letter or digit.
	ASCII = " \t\n\r\x00\x7f\"'\\%$.,-_/*()[]{}<>&"
	// Spaces are all white space to unicode.IsSpace.
	Spaces = " \t\n\r\v\f\u0085\u00a0\u2003\u3000"
	// Unicode has characters of two to four bytes, U+FFFD, a combining mark, invisible ones,
	// letters whose other case has another length, and a digit that is not ASCII.
	Unicode = "éÉßİ\u212aяЯ世♥😀\ufffd\u0301\u200d\ufeff\u0663"
	Awkward = ASCII + Spaces + Unicode
)

// Text draws n characters. Each alphabet is as likely as another, whatever its
// length. Some texts keep to the first alphabet, or to a few characters, or have long runs.
func Text(r *rand.Rand, n int, alphabets ...string) string {
	if len(alphabets) == 0 {
		alphabets = []string{Letters, Awkward}
	}
	if r.IntN(4) == 0 {
		alphabets = alphabets[:1]
	}
	sets := Of(len(alphabets), func(i int) []rune { return []rune(alphabets[i]) })
	draw := func(int) rune { return Pick(r, Pick(r, sets...)...) }
	if r.IntN(4) == 0 {
		sets = [][]rune{Of(1+r.IntN(3), draw)}
	}
	text, run := make([]rune, n), Pick(r, 1, 1, 1, 2, 12)
	for i := range text {
		if i > 0 && r.IntN(run) > 0 {
			text[i] = text[i-1]
		} else {
			text[i] = draw(i)
		}
	}
	return string(text)
}

// Chunks cuts a text into pieces at any byte, so some are empty and some end within a character.
func Chunks(r *rand.Rand, text string) (chunks []string) {
	most := Pick(r, 1, 3, 8, 1+len(text))
	for text != "" {
		n := min(len(text), r.IntN(most+1))
		chunks, text = append(chunks, text[:n]), text[n:]
	}
	return chunks
}
