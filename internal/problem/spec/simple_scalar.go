package spec

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

func (r *simpleReader) plain(inBrackets bool) Literal {
	end := 0
	for ; end < len(r.rest); end++ {
		c := r.rest[end]
		if c == '\n' || c == ':' && strings.IndexByte(" \n", r.rest[end+1]) >= 0 || inBrackets && strings.IndexByte(",[]{}:", c) >= 0 {
			break
		}
	}
	text := strings.TrimRight(r.rest[:end], " ")
	if text == "" || strings.IndexByte("?:,[]{}#&*!|><%@`", text[0]) >= 0 || strings.Contains(text, " #") ||
		text == "-" || r.sees("- ") || r.sees("--") || r.sees("...") {
		return r.giveUp()
	}
	l := Literal{Position: r.at, Kind: kindOfPlain(text), Text: text, plain: true}
	r.advance(end)
	return l
}

func (r *simpleReader) quoted() Literal {
	source, text, ok := cutQuoted(r.rest)
	if !ok {
		return r.giveUp()
	}
	l := Literal{Position: r.at, Kind: StringLiteral, Text: text}
	if index, isBlock := strings.CutPrefix(text, blockMark); !isBlock {
		l.written = &written{quote: source[0], source: source[1 : len(source)-1]}
	} else if index == strconv.Itoa(r.blocksUsed) && r.blocksUsed < len(r.blocks) {
		l = r.blocks[r.blocksUsed]
		r.blocksUsed++
	}
	r.take(source)
	return l
}

// cutQuoted returns the string that text starts with, as written and as its value.
func cutQuoted(text string) (source, value string, ok bool) {
	var read []byte
	for quote, rest := text[0], text[1:]; rest != "" && rest[0] != '\n'; {
		switch {
		case quote == '\'' && strings.HasPrefix(rest, "''"):
			read, rest = append(read, '\''), rest[2:]
		case rest[0] == quote:
			return text[:len(text)-len(rest)+1], string(read), true
		case quote == '\'' || rest[0] != '\\':
			read, rest = append(read, rest[0]), rest[1:]
		case strings.HasPrefix(rest, `\0`):
			read, rest = append(read, 0), rest[2:]
		default:
			// Go's other escapes name the same characters as YAML's, which has no octal ones.
			char, _, tail, err := strconv.UnquoteChar(rest, quote)
			if err != nil || rest[1] >= '1' && rest[1] <= '7' {
				return "", "", false
			}
			read, rest = utf8.AppendRune(read, char), tail
		}
	}
	return "", "", false
}
