package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

var kindMath = ast.NewNodeKind("Math")

// math is TeX between dollar signs within a paragraph.
type math struct {
	ast.BaseInline
	tex     []byte
	display bool
}

func (*math) Kind() ast.NodeKind              { return kindMath }
func (m *math) Dump(source []byte, level int) { ast.DumpHelper(m, source, level, nil, nil) }

// mathParser follows pandoc's rule, so that prices stay prices: an opening $ has no space after it,
// and a closing $ has no space before it and no digit after it.
type mathParser struct{}

func (mathParser) Trigger() []byte { return []byte{'$'} }

func (mathParser) Parse(_ ast.Node, block text.Reader, _ parser.Context) ast.Node {
	line, _ := block.PeekLine()
	display := bytes.HasPrefix(line, []byte("$$"))
	fence := []byte("$")
	if display {
		fence = []byte("$$")
	}
	block.Advance(len(fence)) // goldmark rewinds if no node is returned
	var tex []byte
	for line, _ = block.PeekLine(); line != nil; line, _ = block.PeekLine() {
		end := unescapedDollar(line)
		if end < 0 {
			tex = append(tex, line...)
			block.AdvanceLine()
			continue
		}
		tex = append(tex, line[:end]...)
		after, closed := bytes.CutPrefix(line[end:], fence)
		if !closed || len(tex) == 0 || !display && looksLikePrices(tex, after) {
			return nil
		}
		block.Advance(end + len(fence))
		return &math{tex: tex, display: display}
	}
	return nil
}

func looksLikePrices(between, after []byte) bool {
	return util.IsSpace(between[0]) || util.IsSpace(between[len(between)-1]) ||
		len(after) > 0 && util.IsNumeric(after[0]) || bytes.ContainsRune(between, '`')
}

func unescapedDollar(line []byte) int {
	for i := 0; i < len(line); i++ {
		switch line[i] {
		case '\\':
			i++
		case '$':
			return i
		}
	}
	return -1
}
