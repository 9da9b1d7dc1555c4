package host

import (
	"fmt"
	"os"
	"reflect"
	"strings"

	"github.com/fore-judge/fore/sandbox/internal/interp/runtimetype"
)

// crashStatus is the exit status that the Go runtime uses for panics and fatal errors.
const crashStatus = 2

// stderr is where the runtime reports a crash, whatever the program has assigned to os.Stderr.
var stderr = os.Stderr

// crash reports an unrecovered panic as the Go runtime does, and exits.
func (r *Runtime) crash(p *userPanic) { exit(r.describeChain(p), p.line) }

func exit(headline string, line int) {
	report := headline + "\ngoroutine 1 [running]:\n"
	if line > 0 {
		report += fmt.Sprintf("main.main()\n\tsnippet.go:%d\n", line)
	}
	fmt.Fprint(stderr, report)
	os.Exit(crashStatus)
}

// describeChain lists a panic after those that it cut short.
func (r *Runtime) describeChain(p *userPanic) string {
	if p.uncertain != "" {
		r.decline(p.line, p.uncertain)
	}
	repanicked := false
	for p.aborted != nil && p.sameValue(p.aborted) {
		p, repanicked = p.aborted, true
	}
	text := "panic: " + strings.ReplaceAll(describe(p.value), "\n", "\n\t")
	switch {
	case p.recovered && repanicked:
		text += " [recovered, repanicked]"
	case p.recovered:
		text += " [recovered]"
	}
	if p.aborted != nil {
		text = r.describeChain(p.aborted) + "\t" + text
	}
	return text + "\n"
}

func describe(value any) string {
	switch value := value.(type) {
	case error:
		return value.Error()
	case fmt.Stringer:
		return value.String()
	}
	v := reflect.ValueOf(value)
	text, basic := formatBasic(v)
	switch {
	case !basic:
		return fmt.Sprintf("(%T) %p", value, runtimetype.Word(value))
	case v.Type().PkgPath() == "":
		return text
	case v.Kind() == reflect.String:
		return fmt.Sprintf(`%T("%s")`, value, text)
	case v.CanComplex():
		return fmt.Sprintf("%T%s", value, text)
	}
	return fmt.Sprintf("%T(%s)", value, text)
}
