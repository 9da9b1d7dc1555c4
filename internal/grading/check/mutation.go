package check

import (
	"go/ast"
	"go/token"
	"slices"
	"strconv"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
)

// mutation is one small slip in a solution's text.
type mutation struct {
	offset   int
	old, new string
}

func (m mutation) apply(code string) string {
	return code[:m.offset] + m.new + code[m.offset+len(m.old):]
}

// position returns the mutation's line and column in code, and that line's text.
func (m mutation) position(code string) (line, column int, text string) {
	start := strings.LastIndexByte(code[:m.offset], '\n') + 1
	text, _, _ = strings.Cut(code[start:], "\n")
	return 1 + strings.Count(code[:start], "\n"), 1 + m.offset - start, strings.TrimSpace(text)
}

// slipOf returns the operator or keyword that one might write in place of tok.
func slipOf(tok token.Token) (token.Token, bool) {
	for _, pair := range [][2]token.Token{
		{token.LSS, token.LEQ}, {token.GTR, token.GEQ}, {token.EQL, token.NEQ}, {token.LAND, token.LOR},
		{token.ADD, token.SUB}, {token.MUL, token.QUO}, {token.REM, token.QUO}, {token.SHL, token.SHR}, {token.AND, token.OR},
		{token.INC, token.DEC}, {token.ADD_ASSIGN, token.SUB_ASSIGN}, {token.MUL_ASSIGN, token.QUO_ASSIGN},
		{token.BREAK, token.CONTINUE},
	} {
		if at := slices.Index(pair[:], tok); at >= 0 {
			return pair[1-at], true
		}
	}
	return tok, false
}

// mutations lists the slips that code allows, in the order of its text. target is the function that the tests run.
func mutations(code, target string) (all []mutation) {
	src, ok := gosource.Parse(code)
	if !ok {
		return nil
	}
	add := func(pos token.Pos, old, replacement string) {
		all = append(all, mutation{src.Offset(pos), old, replacement})
	}
	swap := func(pos token.Pos, tok token.Token) {
		if slip, ok := slipOf(tok); ok {
			add(pos, tok.String(), slip.String())
		}
	}
	ast.Inspect(src.Root, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			// A leftover main is never run.
			return node.Recv != nil || node.Name.Name != "main" || target == "main"
		case *ast.CallExpr:
			return !isSpareRoom(node)
		case *ast.ArrayType:
			return false
		case *ast.BinaryExpr:
			swap(node.OpPos, node.Op)
		case *ast.AssignStmt:
			swap(node.TokPos, node.Tok)
		case *ast.IncDecStmt:
			swap(node.TokPos, node.Tok)
		case *ast.BranchStmt:
			swap(node.TokPos, node.Tok)
		case *ast.UnaryExpr:
			if node.Op == token.NOT || node.Op == token.SUB {
				add(node.OpPos, node.Op.String(), "")
			}
		case *ast.BasicLit:
			if n, err := strconv.ParseInt(node.Value, 0, 63); err == nil {
				add(node.ValuePos, node.Value, strconv.FormatInt(n+1, 10))
			}
		case *ast.Ident:
			if other, ok := map[string]string{"true": "false", "false": "true", "min": "max", "max": "min"}[node.Name]; ok {
				add(node.NamePos, node.Name, other)
			}
		}
		return true
	})
	slices.SortFunc(all, func(a, b mutation) int { return a.offset - b.offset })
	return all
}

// isSpareRoom reports whether a call only reserves capacity, which no test can see.
func isSpareRoom(call *ast.CallExpr) bool {
	if name, ok := call.Fun.(*ast.Ident); !ok || name.Name != "make" || len(call.Args) == 0 {
		return false
	}
	_, isMap := call.Args[0].(*ast.MapType)
	return isMap || len(call.Args) == 3
}

// spread picks at most n of the mutations, evenly.
func spread(all []mutation, n int) []mutation {
	if len(all) <= n {
		return all
	}
	picked := make([]mutation, n)
	for i := range picked {
		picked[i] = all[(2*i+1)*len(all)/(2*n)]
	}
	return picked
}

// maxNumbers bounds what numbersIn gives.
const maxNumbers = 12

// numbersIn lists the integers in code, each with its neighbours. They are where a slip is likeliest to show.
func numbersIn(code string) (numbers []int64) {
	for t := range gosource.Tokens(code) {
		if n, err := strconv.ParseInt(t.Text, 0, 63); err == nil && n > 1 && !slices.Contains(numbers, n) && len(numbers) < maxNumbers {
			numbers = append(numbers, n-1, n, n+1)
		}
	}
	return numbers
}
