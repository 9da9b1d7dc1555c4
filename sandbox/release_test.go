package sandbox_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/fore-judge/fore/sandbox"
	"github.com/fore-judge/fore/sandbox/internal/interp"
)

func TestAnUnverifiedInterpreterLeavesEverythingToTheCompiler(t *testing.T) {
	box := jailedSandbox(t, sandbox.Native)
	program := assemble(t, sandbox.Interp, "func main() { fmt.Print(42) }", nil)
	for want, reason := range map[string]error{
		"built with go1.99.0":   interp.VerifyBuild("go1.99.0", func() error { return nil }),
		"in which maps changed": interp.VerifyBuild("go1.26.0", func() error { return errors.New("maps changed") }),
	} {
		box.DistrustInterpreter(reason)
		stop := runOnce(t, box, sandbox.Interp, program, generousLimits).Stop
		if stop == nil || stop.Reason != sandbox.Declined || !strings.Contains(stop.Message, want) {
			t.Errorf("got %+v, want a decline with %q", stop, want)
		}
	}
	if outcome := runOnce(t, box, sandbox.Native, program, generousLimits); outcome.Stdout != "42" {
		t.Errorf("compiled, it gave %+v", outcome)
	}
}

// What these programs print depends on the release, so no output is recorded: the compiler of the same release decides.
func TestTheInterpreterFollowsTheLibraryOfItsRelease(t *testing.T) {
	box := jailedSandbox(t, sandbox.Native)
	for code, mayDecline := range map[string]bool{
		`type box[T any] struct{}
		type text int
		func (text) AppendText(b []byte) ([]byte, error) { return append(b, "appended"...), nil }
		type amount struct{ *big.Int }
		func main() {
			fmt.Printf("%T %T %T %v\n", box[json.RawMessage]{}, struct{ M json.Marshaler }{}, json.RawMessage{}, json.RawMessage("1"))
			encoded, err := json.Marshal([]any{text(1), map[text]int{2: 3}, amount{big.NewInt(4)}})
			fmt.Println(string(encoded), err, unicode.IsLetter(0x1C89))
			var wrong *json.UnmarshalTypeError
			if err := json.Unmarshal([]byte("{\"N\": [true]}"), new(struct{ N []int })); errors.As(err, &wrong) {
				fmt.Println(err, wrong.Field, wrong.Offset)
			}
			defer func() { fmt.Println(recover()) }()
			panic(nil)
		}`: false,
		`func main() { fmt.Println(unicode.Version) }`:                                                    true,
		`type raw struct{ json.RawMessage }; func main() { fmt.Println(raw{[]byte("1")}) }`:               true,
		`type n struct{ json.Number }; func main() { b, _ := json.Marshal(n{"1"}); fmt.Printf("%s", b) }`: true,
	} {
		program := assemble(t, sandbox.Interp, code, nil)
		got := runOnce(t, box, sandbox.Interp, program, generousLimits)
		if mayDecline && got.Stop != nil && got.Stop.Reason == sandbox.Declined {
			continue
		}
		if want := runOnce(t, box, sandbox.Native, program, generousLimits); got.Stop != nil || want.Stop != nil || got.Stdout != want.Stdout {
			t.Errorf("%s\nstops %+v and %+v; %s", code, got.Stop, want.Stop, firstDifference(got.Stdout, want.Stdout))
		}
	}
}
