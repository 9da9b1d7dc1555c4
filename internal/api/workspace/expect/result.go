package expect

import (
	"reflect"
	"strings"

	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/lang/value"
)

// Rules say when a result counts as the wanted one.
type Rules compare.Rules

// Result is one result of a call, with the value that it should have.
type Result struct{ got, want reflect.Value }

// Is pairs a result with its wanted value. Both keep their declared types, so that an error is known for one.
func Is[W, G any](got G, want W) Result {
	return Result{reflect.ValueOf(&got).Elem(), reflect.ValueOf(&want).Elem()}
}

// Match reports whether all results are the wanted ones.
func (r Rules) Match(results ...Result) bool {
	var gots, wants []value.Value
	var types []value.Field
	for _, result := range results {
		got, whole := value.FromGo(result.got)
		if !whole {
			return false
		}
		want, _ := value.FromGo(result.want) // It was written as a literal.
		gots, wants = append(gots, got), append(wants, want)
		types = append(types, value.Field{Type: value.TypeFromGo(result.want.Type())})
	}
	return compare.Results(gots, wants, types, compare.Rules(r))
}

// show writes a value as the problem's page would.
func show(v reflect.Value) string {
	plain, whole := value.FromGo(v)
	if !whole {
		return "a value that contains itself, or is huge"
	}
	return value.Format(plain, value.TypeFromGo(v.Type()))
}

func showAll(results []any) string {
	shown := make([]string, len(results))
	for i, result := range results {
		switch err, isError := result.(error); {
		case result == nil:
			shown[i] = "nil"
		case isError:
			shown[i] = show(reflect.ValueOf(&err).Elem())
		default:
			shown[i] = show(reflect.ValueOf(result))
		}
	}
	return strings.Join(shown, ", ")
}
