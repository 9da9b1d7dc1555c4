package codec

import "strings"

// The harness prints these around each call of an entry that prints. They need
// not be secret, since forging one only changes what the code is taken to print.
const (
	printedStart = "\x00\x02fore\x00"
	printedEnd   = "\x00\x03fore\x00"
)

// PrintedOverhead is how many bytes the harness prints for each such call.
const PrintedOverhead = len(printedStart) + len(printedEnd)

// PrintedMarkers returns all that the harness prints.
func PrintedMarkers() []string { return []string{printedStart, printedEnd} }

// CutPrinted takes what each call printed out of a run's standard output. What
// a call that never returned had printed stays in the rest.
func CutPrinted(stdout string) (printed []string, rest string) {
	var others strings.Builder
	for stdout != "" {
		before, from, _ := strings.Cut(stdout, printedStart)
		text, after, ended := strings.Cut(from, printedEnd)
		others.WriteString(before)
		if ended {
			printed = append(printed, text)
		} else {
			others.WriteString(text)
		}
		stdout = after
	}
	return printed, others.String()
}
