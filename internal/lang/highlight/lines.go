package highlight

import "strings"

// Lines is HTML cut into lines. A token that runs over several has a span on each.
func Lines(source string) []string {
	lines, open := strings.Split(HTML(strings.TrimRight(source, "\r\n")), "\n"), ""
	for i, line := range lines {
		line, open = open+line, ""
		if start := strings.LastIndex(line, "<span"); start > strings.LastIndex(line, "</span>") {
			tag, _, _ := strings.Cut(line[start:], ">")
			line, open = line+"</span>", tag+">"
		}
		lines[i] = line
	}
	return lines
}
