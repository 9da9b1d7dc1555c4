package markdown

import "strings"

// Parsing is quadratic in nesting and in some runs of punctuation, a table is as large as its widest
// row times its length, and a reference repeats its destination. These keep all of them small.
const (
	maxBytes          = 64 << 10
	maxLinePrefix     = 100  // bytes of indentation, quote marks and bullets that open a line
	maxBlockMarkup    = 1000 // bytes of inline punctuation between blank lines
	maxTableCells     = 10000
	maxDestinationLen = 2000

	// HTML may be maxGrowth times the size of its source, plus maxSlack.
	maxGrowth = 40
	maxSlack  = 1 << 10
)

func withinLimits(source string) bool {
	if len(source) > maxBytes {
		return false
	}
	var markup, rows, columns int // of the current block
	for line := range strings.Lines(source) {
		if strings.Trim(line, " \t\r\n") == "" {
			markup, rows, columns = 0, 0, 0
			continue
		}
		markup += countAny(line, "[]<*_~`$")
		rows++
		columns = max(columns, strings.Count(line, "|"))
		if markup > maxBlockMarkup || rows*columns > maxTableCells || prefixLength(line) > maxLinePrefix {
			return false
		}
	}
	return true
}

func prefixLength(line string) int {
	rest := strings.TrimLeft(line, " \t>-+*.)0123456789")
	return len(strings.TrimRight(line[:len(line)-len(rest)], "-0123456789"))
}

func countAny(s, set string) (n int) {
	for _, r := range s {
		if strings.ContainsRune(set, r) {
			n++
		}
	}
	return n
}
