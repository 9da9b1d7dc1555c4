package spec

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Block scalars (| and >) are lifted out before the YAML parser sees the file.
// They hold Go, which people indent with tabs, and YAML forbids that.

// blockMark starts the quoted string that stands in for a block, followed by its index.
const blockMark = "\x00block "

var blockHeader = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^( *(?:- +)*)((?:\w[\w .-]*|"[^"]*"|'[^']*') *:[ \t]+)?(?:[&!]\S+ +){0,2}` +
		`([|>](?:[-+]?[1-9]?|[1-9][-+]))(?:[ \t]+#.*)?$`)
})

// liftBlocks returns the text with a one-line stand-in for each block, and the
// blocks. Every other line keeps its number.
func (d *Decoder) liftBlocks(text string) (string, []Literal) {
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	var blocks []Literal
	for i := 0; i < len(lines); i++ {
		lines[i] = strings.TrimRightFunc(lines[i], func(r rune) bool { return r == ' ' || r == '\t' || r == '\u00a0' })
		d.checkTyping(lines[i], i+1)
		start, style, parent := findBlockHeader(lines[i])
		if style == "" {
			continue
		}
		body, indent := d.blockBody(lines[i+1:], i+2, parent, style)
		lines[i] = lines[i][:start] + strconv.Quote(blockMark+strconv.Itoa(len(blocks)))
		block := Literal{
			Position: Position{Line: i + 1, Column: start + 1},
			Kind:     StringLiteral, Text: joinBlock(body, style), block: style[0] == '|', indent: indent,
		}
		block.written = otherReadings(block, body, lines[i+1:], style)
		blocks = append(blocks, block)
		clear(lines[i+1 : i+1+len(body)])
		i += len(body)
	}
	return strings.Join(lines, "\n") + "\n", blocks
}

// otherReadings are those of a block whose body was read from the given lines of the file.
func otherReadings(block Literal, body, lines []string, style string) *written {
	var w written
	if !block.block {
		if unfolded := joinBlock(body, "|"+style[1:]); unfolded != block.Text {
			w.unfolded = unfolded
		}
		return &w
	}
	spaced := slices.Clone(body)
	// Spaces after the last line of text are an editor's, not the author's.
	for i := range strings.Count(strings.TrimRight(block.Text, "\n"), "\n") {
		if body[i] == "" && len(lines[i]) > block.indent {
			spaced[i] = lines[i][block.indent:]
		}
	}
	if !slices.Equal(spaced, body) {
		w.spaced = joinBlock(spaced, style)
	}
	return &w
}

// findBlockHeader returns where a line's block indicator starts, the indicator
// itself, and the indentation of the key or dash that owns it.
func findBlockHeader(line string) (start int, style string, parent int) {
	if !strings.ContainsAny(line, "|>") || !strings.Contains(line, "#") && !strings.ContainsAny(line[len(line)-1:], "|>+-123456789") {
		return 0, "", 0
	}
	match := blockHeader().FindStringSubmatchIndex(line)
	if match == nil {
		return 0, "", 0
	}
	parent = match[3]
	if hasKey := match[4] >= 0; !hasKey {
		if parent = strings.LastIndex(line[:parent], "-"); parent < 0 {
			return 0, "", 0
		}
	}
	return match[6], line[match[6]:match[7]], parent
}

// blockBody returns the lines of the block that starts at lines[0], which is
// Line number first of the file, without their margin, and that margin's width.
func (d *Decoder) blockBody(lines []string, first, parent int, style string) (body []string, indent int) {
	margin := ""
	if digit := strings.Trim(style, "|>+-"); digit != "" {
		margin = strings.Repeat(" ", parent+int(digit[0]-'0'))
	}
	for i, line := range lines {
		unspaced := strings.TrimLeft(line, " ")
		spaces := len(line) - len(unspaced)
		isBlank := strings.Trim(line, " \t") == ""
		if margin == "" && !isBlank {
			margin = firstMargin(line, spaces, parent)
		}
		switch {
		case isBlank:
			body = append(body, "")
		case spaces <= parent && unspaced[0] != '\t':
			return body, len(margin)
		case strings.HasPrefix(line, margin):
			body = append(body, line[len(margin):])
		case unspaced[0] == '\t' || strings.Contains(margin, "\t"):
			body = append(body, unspaced)
		case unspaced[0] == '#':
			return body, len(margin)
		default:
			d.failAt(Position{Line: first + i}, "this line is indented less than the first line of its block")
			body = append(body, unspaced)
		}
	}
	return body, len(margin)
}

// firstMargin is the spaces before a block's first line, with the tabs after
// them if the spaces alone would leave it outside the block.
func firstMargin(line string, spaces, parent int) string {
	if spaces > parent {
		return line[:spaces]
	}
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

func joinBlock(body []string, style string) string {
	text := strings.Join(body, "\n") + "\n"
	content := strings.TrimRight(text, "\n")
	ending := text[len(content):]
	if style[0] == '>' {
		content = fold(strings.Split(content, "\n"))
	}
	switch {
	case strings.Contains(style, "+"):
		return content + ending
	case strings.Contains(style, "-") || content == "":
		return content
	}
	return content + "\n"
}

// fold joins the lines of a paragraph, and keeps the breaks around indented lines.
func fold(lines []string) string {
	var text strings.Builder
	afterProse, breaks := false, 0
	for _, line := range lines {
		if line == "" {
			breaks++
			continue
		}
		isProse := line[0] != ' ' && line[0] != '\t'
		if afterProse && isProse {
			if breaks--; breaks == 0 {
				text.WriteByte(' ')
			}
		}
		text.WriteString(strings.Repeat("\n", breaks) + line)
		afterProse, breaks = isProse, 1
	}
	return text.String()
}
