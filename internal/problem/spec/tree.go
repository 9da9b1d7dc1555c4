package spec

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// maxExpandedBytes bounds the text of all scalars once aliases are expanded.
const maxExpandedBytes = 4 * MaxBytes

// treeBuilder turns the parser's nodes into Literals, and expands aliases within a budget.
type treeBuilder struct {
	d       *Decoder
	blocks  []Literal
	anchors map[string]Literal
	// unused holds the places of the anchors that no alias has named.
	unused  map[string]Position
	dropped dropped

	values, bytes, blocksUsed int
	aliased, broken           bool
}

func buildTree(d *Decoder, body ast.Node, blocks []Literal, dropped dropped) (Literal, bool) {
	b := treeBuilder{d: d, blocks: blocks, anchors: map[string]Literal{}, unused: map[string]Position{}, dropped: dropped}
	root := b.build(body, 0)
	if !b.broken && b.blocksUsed < len(blocks) {
		b.fail(Position{}, "a quoted string has a line that reads as the start of a | block; write the string as a block itself")
	}
	for _, name := range slices.Sorted(maps.Keys(b.unused)) {
		d.warnAt(b.unused[name], "YAML reads &%s as an anchor, which nothing uses, and leaves it out of the value; %s", abbreviate(name), quoteAdvice)
	}
	return root, !b.broken
}

func (b *treeBuilder) fail(at Position, format string, args ...any) Literal {
	if !b.broken {
		b.d.failAt(at, format, args...)
	}
	b.broken = true
	return Literal{}
}

func (b *treeBuilder) build(node ast.Node, depth int) Literal {
	if node == nil || b.broken {
		return Literal{}
	}
	l := Literal{Position: positionOf(node.GetToken())}
	if depth > maxDepth {
		return b.fail(l.Position, "values are nested more than %d levels deep", maxDepth)
	}
	switch node := node.(type) {
	case *ast.AnchorNode:
		l = b.build(node.Value, depth)
		name := node.Name.GetToken().Value
		if b.anchors[name] = l; l.plain || l.Kind == NullLiteral {
			b.unused[name] = positionOf(node.GetToken())
		}
		return l
	case *ast.AliasNode:
		return b.alias(node.Value.GetToken().Value, l.Position, depth)
	case *ast.TagNode:
		return b.tagged(node, depth)
	case *ast.MappingKeyNode:
		return b.build(node.Value, depth)
	case *ast.MappingNode:
		l = b.mapping(l.Position, node.Values, depth)
	case *ast.MappingValueNode:
		l = b.mapping(l.Position, []*ast.MappingValueNode{node}, depth)
	case *ast.SequenceNode:
		l.Kind, l.Items = ListLiteral, slices.Grow(l.Items, len(node.Values))
		for _, item := range node.Values {
			l.Items = append(l.Items, b.build(item, depth+1))
		}
	case *ast.LiteralNode:
		l.Kind, l.Text = StringLiteral, node.Value.Value
	default:
		l = b.scalar(node.GetToken())
	}
	b.count(l, l.Position, depth)
	return l
}

func (b *treeBuilder) mapping(at Position, pairs []*ast.MappingValueNode, depth int) Literal {
	l := Literal{Position: at, Kind: MapLiteral}
	l.Items = slices.Grow(l.Items, 2*len(pairs))
	for _, pair := range pairs {
		key, value := b.build(pair.Key, depth+1), b.build(pair.Value, depth+1)
		if value.Kind == NullLiteral && value.Text == "" {
			value.Position = key.Position
		}
		l.Items = append(l.Items, key, value)
	}
	if len(l.Items) > 0 {
		l.Position = l.Items[0].Position
	}
	return l
}

// scalar classifies by YAML 1.2's rules, from the text, so that no digit is lost.
func (b *treeBuilder) scalar(t *token.Token) Literal {
	l := Literal{Position: positionOf(t), Kind: StringLiteral, Text: t.Value}
	switch t.Type {
	case token.ImplicitNullType:
		return Literal{Position: l.Position, written: &written{comment: b.dropped.inPlaceOfValue[l.Line]}}
	case token.SingleQuoteType, token.DoubleQuoteType:
		if index, isBlock := strings.CutPrefix(t.Value, blockMark); isBlock {
			if i, err := strconv.Atoi(index); err == nil && i == b.blocksUsed && i < len(b.blocks) {
				b.blocksUsed++
				return b.blocks[i]
			}
		}
		return b.dropped.asWritten(l, t)
	}
	l.plain = true
	l = b.dropped.asWritten(l, t)
	switch l.Text {
	case "null", "Null", "NULL", "~":
		l.Kind = NullLiteral
	case "true", "True", "TRUE", "false", "False", "FALSE":
		l.Kind = BoolLiteral
	default:
		if isNumber(l.Text) {
			l.Kind = NumberLiteral
		}
	}
	return l
}

func (b *treeBuilder) tagged(node *ast.TagNode, depth int) Literal {
	tag := node.Start.Value
	if tag != "!!str" {
		return b.fail(positionOf(node.Start), "YAML reads %s as a tag; %s", abbreviate(tag), quoteAdvice)
	}
	l := b.build(node.Value, depth)
	if l.Kind != ListLiteral && l.Kind != MapLiteral {
		l.Kind, l.plain = StringLiteral, false
	}
	return l
}

func (b *treeBuilder) alias(name string, at Position, depth int) Literal {
	l, found := b.anchors[name]
	if !found {
		return b.fail(at, "YAML reads *%s as an alias, but no anchor has that name; %s", abbreviate(name), quoteAdvice)
	}
	b.aliased = true
	delete(b.unused, name)
	b.countAll(l, at, depth)
	return l
}

func (b *treeBuilder) countAll(l Literal, at Position, depth int) {
	b.count(l, at, depth)
	for i := 0; i < len(l.Items) && !b.broken; i++ {
		b.countAll(l.Items[i], at, depth+1)
	}
}

func (b *treeBuilder) count(l Literal, at Position, depth int) {
	b.values++
	b.bytes += len(l.Text)
	switch {
	case depth > maxDepth:
		b.fail(at, "values are nested more than %d levels deep", maxDepth)
	case b.bytes > maxExpandedBytes:
		b.fail(at, "aliases expand to more than %d KiB", maxExpandedBytes>>10)
	case b.values > maxValues && b.aliased:
		b.fail(at, "aliases expand to more than %d values", maxValues)
	case b.values > maxValues:
		b.fail(at, "the file holds more than %d values", maxValues)
	}
}
