package spec

import (
	"regexp"
	"strings"
	"sync"
)

// typingSlip is a mistake that is hard to see, and that the parser words badly.
type typingSlip struct {
	pattern *regexp.Regexp
	cause   string
}

var typingSlips = sync.OnceValue(func() []typingSlip {
	const keyOrItem = `[ \t\x{a0}]*(?:- |\w+:(?: |$))`
	return []typingSlip{
		{regexp.MustCompile(`^ *\t` + keyOrItem), "this line is indented with a tab; outside | blocks, YAML is indented with spaces"},
		{regexp.MustCompile(`^ *\x{a0}` + keyOrItem), "this line is indented with a no-break space; type ordinary spaces"},
		{regexp.MustCompile(`^[ -]*(?:\w+:|-)\x{a0}`), "a no-break space follows the colon or dash; type an ordinary space"},
		{regexp.MustCompile("^```"), "this line is a Markdown fence; remove it"},
	}
})

// checkTyping looks at one line that is outside any block.
func (d *Decoder) checkTyping(line string, number int) {
	if !strings.Contains(line, "\t") && !strings.Contains(line, "\u00a0") && !strings.HasPrefix(line, "`") {
		return
	}
	for _, slip := range typingSlips() {
		if slip.pattern.MatchString(line) {
			d.failAt(Position{Line: number}, "%s", slip.cause)
		}
	}
}
