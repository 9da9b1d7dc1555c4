package advice

import (
	"cmp"
	"go/format"
	"slices"
	"strings"
)

// applyFixes makes the findings' edits in the manner of the code around them. It fails if any overlap.
func applyFixes(code string, findings []finding) (string, bool) {
	var edits []edit
	var imports []string
	for _, f := range findings {
		edits, imports = append(edits, f.edits...), append(imports, f.imports...)
	}
	fixed, ok := applyEdits(code, edits)
	if !ok {
		return "", false
	}
	fixed = mendImports(code, fixed, imports)
	// What was removed from the top leaves no empty lines there.
	fixed = code[:len(code)-len(strings.TrimLeft(code, "\n"))] + strings.TrimLeft(fixed, "\n")
	// Analyzers count on gofmt to tidy up after them, but code that is laid out otherwise stays as it is.
	if indent := indentOf(code); strings.TrimSpace(layOut(code, indent)) == strings.TrimSpace(code) {
		fixed = strings.TrimRight(layOut(fixed, indent), "\n") + code[len(strings.TrimRight(code, "\n")):]
	}
	return fixed, true
}

// applyEdits gives new lines the indentation of the line where they start, and drops a line that an edit leaves empty.
func applyEdits(code string, edits []edit) (string, bool) {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Or(cmp.Compare(a.start, b.start), cmp.Compare(a.end, b.end)) })
	out, done := "", 0
	for _, e := range slices.Compact(edits) {
		if e.start < done {
			return "", false
		}
		out, done = out+code[done:e.start], e.end
		line := out[strings.LastIndexByte(out, '\n')+1:]
		rest, _, ended := strings.Cut(code[done:], "\n")
		switch {
		case e.text == "" && ended && strings.TrimSpace(line+rest) == "":
			out, done = strings.TrimSuffix(out, line), done+len(rest)+1
		case strings.Contains(e.text, "`"): // It may hold a raw string.
			out += e.text
		default:
			out += strings.ReplaceAll(e.text, "\n", "\n"+leadingSpace(line))
		}
	}
	return out + code[done:], true
}

func leadingSpace(line string) string { return line[:len(line)-len(strings.TrimLeft(line, " \t"))] }

// indentOf returns what the code's first indented line begins with.
func indentOf(code string) string {
	for line := range strings.Lines(code) {
		if space := leadingSpace(line); space != "" && strings.TrimSpace(line) != "" {
			return space
		}
	}
	return "\t"
}

// layOut is gofmt with another indent. It leaves alone what it cannot parse.
func layOut(code, indent string) string {
	formatted, err := format.Source([]byte(code))
	if err != nil {
		return code
	}
	var out strings.Builder
	for line := range strings.Lines(string(formatted)) {
		rest := strings.TrimLeft(line, "\t")
		out.WriteString(strings.Repeat(indent, len(line)-len(rest)) + rest)
	}
	return out.String()
}
