package spec

import (
	"fmt"

	"github.com/goccy/go-yaml/token"
)

// withinLimits refuses what would cost the parser quadratic time or memory. It
// only estimates depth and values, which buildTree then counts exactly.
func (d *Decoder) withinLimits(tokens token.Tokens) bool {
	var g gauge
	for _, t := range tokens {
		if excess := g.add(t); excess != "" {
			d.failAt(positionOf(t), "%s", excess)
			return false
		}
	}
	return true
}

// gauge follows the nesting of brackets and indentation through tokens.
type gauge struct {
	tokens, brackets int
	levels           []level
}

// level is an open mapping or list that is written by indentation.
type level struct{ column, items int }

// add returns the limit that the token goes past, if any.
func (g *gauge) add(t *token.Token) (excess string) {
	const tokensPerValue = 3
	g.tokens++
	isKey := t.NextType() == token.MappingValueType
	switch {
	case t.Type == token.SequenceStartType || t.Type == token.MappingStartType:
		g.brackets++
	case t.Type == token.SequenceEndType || t.Type == token.MappingEndType:
		g.brackets = max(g.brackets-1, 0)
	case t.Type == token.SequenceEntryType || t.Type == token.MappingKeyType || isKey && g.brackets == 0:
		if g.item(startColumn(t)) > maxBlockItems {
			return fmt.Sprintf("this list or mapping has more than %d lines of items; write it in brackets", maxBlockItems)
		}
	}
	switch {
	case g.brackets+len(g.levels) > maxDepth:
		return fmt.Sprintf("values are nested more than %d levels deep", maxDepth)
	case g.tokens > tokensPerValue*maxValues:
		return fmt.Sprintf("the file holds more than %d values", maxValues)
	case isKey && len(t.Value) > maxKeyBytes:
		return fmt.Sprintf("this key is longer than %d bytes; %s", maxKeyBytes, quoteAdvice)
	}
	return ""
}

// item counts one more item at a column, and returns how many its level has.
func (g *gauge) item(column int) int {
	for len(g.levels) > 0 && g.levels[len(g.levels)-1].column > column {
		g.levels = g.levels[:len(g.levels)-1]
	}
	if len(g.levels) == 0 || g.levels[len(g.levels)-1].column < column {
		g.levels = append(g.levels, level{column: column})
	}
	g.levels[len(g.levels)-1].items++
	return g.levels[len(g.levels)-1].items
}

// startColumn is where a key starts, with the anchor, alias or tag before it.
func startColumn(t *token.Token) int {
	const mostProperties = 3
	for range mostProperties {
		before := t.Prev
		if before == nil || before.Position.Line != t.Position.Line ||
			before.Indicator != token.NodePropertyIndicator && before.PreviousType() != token.AnchorType {
			break
		}
		t = before
	}
	return t.Position.Column
}
