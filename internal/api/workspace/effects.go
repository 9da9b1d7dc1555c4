package workspace

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/lang/value"
)

// callText calls the target with arguments that are Go already.
func callText(target string, sig value.Signature, args []string) string {
	text := strings.Join(args, ", ")
	if sig.Variadic {
		text += "..."
	}
	return target + "(" + text + ")"
}

// callWithEffects is an expression that gives the call's results, then the
// arguments that it changes, and then what it prints.
func callWithEffects(target string, sig value.Signature, args []string) string {
	var names, results []string
	for i, result := range sig.Results {
		names = append(names, fmt.Sprint("testResult", i+1))
		results = append(results, names[i]+" "+result.Type.Name())
	}
	var body strings.Builder
	args = slices.Clone(args)
	for i, param := range sig.Effects.Changes {
		name := names[sig.Returned()+i]
		fmt.Fprintf(&body, "%s = %s\n", name, args[param])
		args[param] = name
	}
	call := callText(target, sig, args)
	if sig.Returned() > 0 {
		call = strings.Join(names[:sig.Returned()], ", ") + " = " + call
	}
	if sig.Effects.Prints {
		call = fmt.Sprintf("%s = judgetest.Printed(func() { %s })", names[len(names)-1], call)
	}
	return fmt.Sprintf("func() (%s) {\n%s%s\nreturn\n}()", strings.Join(results, ", "), &body, call)
}
