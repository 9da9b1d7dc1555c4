package lower

import (
	"go/ast"
	"go/token"
	"go/types"
	"strings"

	"github.com/fore-judge/fore/internal/lang/gosource"
	"github.com/fore-judge/fore/sandbox/internal/lower/emit"
	"github.com/fore-judge/fore/sandbox/internal/lower/mono"
)

// scope is one instantiation of a declared function, with the closures inside it.
type scope struct {
	*program
	*unit
	subst     *mono.Subst
	variables map[*types.Var]*variable
	lifted    map[*types.Var]*lifted
	callLine  int // the user's line, in a stand-in
}

func (p *program) newScope(u *unit, subst *mono.Subst, callLine int) *scope {
	return &scope{
		program: p, unit: u, subst: subst, callLine: callLine,
		variables: map[*types.Var]*variable{}, lifted: map[*types.Var]*lifted{},
	}
}

// typeOf returns the concrete type of an expression.
func (s *scope) typeOf(e ast.Expr) types.Type { return types.Default(s.subst.Type(s.info.TypeOf(e))) }

func (s *scope) typesOf(vars []*types.Var) []types.Type {
	concrete := make([]types.Type, len(vars))
	for i, v := range vars {
		concrete[i] = s.subst.Type(v.Type())
	}
	return concrete
}

// line returns the user's line for a position, or 0.
func (s *scope) line(pos token.Pos) int {
	if s.unit != s.user {
		return s.callLine
	}
	if position := s.fset.Position(pos); position.Filename == gosource.UserFile {
		return position.Line
	}
	return 0
}

// function is a function of the lowered program while it is being written.
type function struct {
	*scope
	parent     *function // the function that makes this closure
	activation *activation
	loop       *funcLoop // set if this is the body of a loop over a function
	body       emit.Body
	params     []*variable
	captures   []*variable

	calls int // how many have been written
	loops int // how many are around the statement in hand

	held     []heldTemp
	free     map[string][]string // temporaries, by the name of their type
	freezing bool                // atom must copy variables too
}

type heldTemp struct{ name, typeName string }

func (p *program) newFunction(s *scope, parent *function) *function {
	f := &function{scope: s, parent: parent, free: map[string][]string{}}
	if parent != nil {
		f.activation = parent.activation
	}
	return f
}

// temp returns a temporary that holds any old value. They are reused, since yaegi allocates each on every call.
func (f *function) temp(t types.Type) operand {
	held := heldTemp{typeName: f.typeName(t)}
	if free := f.free[held.typeName]; len(free) > 0 {
		held.name, f.free[held.typeName] = free[len(free)-1], free[:len(free)-1]
	} else {
		held.name = f.fresh("t")
		f.body.Declare(held.name, held.typeName)
	}
	f.held = append(f.held, held)
	return operand{text: held.name, typ: t, class: temporary}
}

// withTemps frees the temporaries that lower takes, once it returns.
func (f *function) withTemps(lower func()) {
	mark := len(f.held)
	lower()
	for _, held := range f.held[mark:] {
		f.free[held.typeName] = append(f.free[held.typeName], held.name)
	}
	f.held = f.held[:mark]
}

// step lowers one statement's worth of code.
func (f *function) step(pos token.Pos, lower func()) {
	if f.unit == f.user {
		f.at = pos
	}
	f.withTemps(lower)
}

// invoke calls a routine, a function value or a host symbol.
func (f *function) invoke(callee string, args []operand, results []types.Type) []operand {
	call := callee + "(" + list(args) + ")"
	f.calls++
	values := make([]operand, len(results))
	for i, t := range results {
		values[i] = f.temp(t)
	}
	switch {
	case len(results) == 0:
		f.body.Statement(call)
	case len(results) == 1 && is[*types.Signature](results[0]):
		// Without the parentheses yaegi would replace the variable with the function, and could not assign to it again.
		f.body.Assign(values[0].text, "("+call+")")
	default:
		f.body.Assign(list(values), call)
	}
	return values
}

// helper calls a function of package host for its effect.
func (f *function) helper(name string, args ...operand) { f.invoke(name, args, nil) }

// helperResult calls a function of package host that has one result.
func (f *function) helperResult(result types.Type, name string, args ...operand) operand {
	return f.invoke(name, args, []types.Type{result})[0]
}

// failIf calls a helper that does not return, if a condition holds. The helper's last argument is the line.
func (f *function) failIf(condition string, pos token.Pos, name string, args ...operand) {
	f.body.Statement("if " + condition + " { " + name + "(" + list(append(args, f.lineOf(pos))) + ") }")
}

// declineIf gives the program up at run time, if a condition holds.
func (f *function) declineIf(condition string, pos token.Pos, construct string) {
	f.body.Statement("if " + condition + " { Decline(" + f.lineOf(pos).text + ", " + f.text(construct).text + ") }")
}

// declineHere gives the program up only if it gets this far.
func (f *function) declineHere(pos token.Pos, construct string) {
	f.helper("Decline", f.lineOf(pos), f.text(construct))
}

func (f *function) lineOf(pos token.Pos) operand { return number(f.line(pos)) }

// leave returns from the lowered function.
func (f *function) leave(values ...operand) { f.body.Return(list(values)) }

// header spells parameters and results.
func (f *function) header(params []*variable, results []types.Type) string {
	in, out := make([]string, len(params)), make([]string, len(results))
	for i, v := range params {
		in[i] = v.name + " " + f.typeName(v.storedType())
	}
	for i, t := range results {
		out[i] = f.typeName(t)
	}
	if len(out) == 0 {
		return "(" + strings.Join(in, ", ") + ")"
	}
	return "(" + strings.Join(in, ", ") + ") (" + strings.Join(out, ", ") + ")"
}

// writeAs adds the finished function to the program.
func (f *function) writeAs(r *routine) {
	f.declarations.WriteString("func " + r.name + f.header(f.params, r.results) + " {\n")
	f.body.Write(&f.declarations)
	f.declarations.WriteString("}\n")
}
