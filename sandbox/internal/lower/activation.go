package lower

import (
	"go/ast"
	"go/types"
	"slices"

	"github.com/fore-judge/fore/sandbox/internal/lower/capture"
)

// activation is a function of the source. It spans several lowered functions if it defers or ranges over a function.
type activation struct {
	resultTypes []types.Type
	// results is empty if the results are unnamed and return statements can simply return them.
	results []*variable
	// shared is set if others can see the results, so that a return statement must store them and jump to exit.
	shared bool
	exit   destination

	frame     *variable // the host's list of deferred calls
	panicking *variable // the host's handle for recover

	labels     map[string]destination
	breakables []breakable
}

// define writes a function of the source.
func (f *function) define(signature *types.Signature, body *ast.BlockStmt, traits capture.Traits) {
	a := &activation{labels: map[string]destination{}}
	f.activation = a
	if traits.Recovers {
		a.panicking = f.newVariable(f.helperResult(anyType, "TakePanic"), false)
	}
	for _, param := range parameters(signature) {
		f.variables[param] = f.newParam(f.subst.Type(param.Type()))
		if f.needsCell(param) {
			f.declare(param, f.lookUp(param))
		}
	}
	f.declareResults(slices.Collect(signature.Results().Variables()), traits.Defers || traits.RangesOverFunc)
	if traits.Defers {
		f.protect(body)
	} else {
		f.runToExit(body)
	}
	f.leave(f.finalResults()...)
}

func (f *function) declareResults(results []*types.Var, inClosures bool) {
	a := f.activation
	a.resultTypes = f.typesOf(results)
	a.shared = inClosures || slices.ContainsFunc(results, func(result *types.Var) bool { return f.needsCell(result) })
	for i, result := range results {
		if a.shared || result.Name() != "" {
			f.variables[result] = f.newZeroVariable(a.resultTypes[i], inClosures || f.needsCell(result))
			a.results = append(a.results, f.variables[result])
		}
	}
}

func (f *function) finalResults() []operand {
	results := f.useAll(f.activation.results)
	for _, t := range f.activation.resultTypes[len(results):] {
		results = append(results, f.zero(t)) // never reached
	}
	return results
}

func (f *function) runToExit(body *ast.BlockStmt) {
	f.activation.exit = f.newDestination()
	f.statements(body.List)
	f.body.Place(f.activation.exit.label)
}

// protect has the host run the body, and then its deferred calls.
func (f *function) protect(body *ast.BlockStmt) {
	frame := f.newVariable(f.helperResult(anyType, "NewFrame"), false)
	f.activation.frame = frame
	protected := f.closure(funcType(nil, nil), false, func(inner *function) {
		inner.runToExit(body)
		inner.leave()
	})
	f.helper("Protect", f.use(frame), protected)
}

func (f *function) returnStmt(statement *ast.ReturnStmt) {
	a := f.activation
	if len(statement.Results) == 0 {
		f.jump(a.exit)
		return
	}
	values := evaluateAll(f.valuesAs(statement.Results, a.resultTypes))
	if !a.shared {
		f.leave(values...)
		return
	}
	for i := range values {
		values[i] = f.freeze(values[i])
	}
	for i, result := range a.results {
		f.store(f.use(result), values[i])
	}
	f.jump(a.exit)
}

func (f *function) deferStmt(statement *ast.DeferStmt) {
	call := f.prepareCall(statement.Call)
	operands := evaluateAll(call.operands)
	recovers := truth(call.recovers)
	switch {
	case call.dispatches != "":
		f.refuseHiddenRecover(call.dispatches)
	case call.callsValue:
		recovers = f.helperResult(boolType, "IsRecovering", operands[0])
	case call.isRecover:
		f.decline("defer recover()", "call recover inside a deferred function")
	}
	f.helper("Defer", f.use(f.activation.frame), f.thunk(call, operands), recovers)
}

func (f *function) goStmt(statement *ast.GoStmt) {
	call := f.prepareCall(statement.Call)
	operands := evaluateAll(call.operands)
	if call.isRecover {
		f.refuse("go recover()")
	}
	if call.callsValue {
		operands[0] = f.atom(operands[0])
		f.declineIf(operands[0].text+" == nil", statement.Pos(), "starting a nil function as a goroutine")
	}
	f.helper("Go", f.thunk(call, operands))
}

// thunk packs a call and its operands into a func().
func (f *function) thunk(call call, operands []operand) operand {
	if call.isLiteral && len(operands) == 1 && len(resultsOf(operands[0].typ)) == 0 {
		return operands[0]
	}
	return f.bind(funcType(nil, nil), false, operands, call.emit)
}
