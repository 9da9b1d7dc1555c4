package spec_test

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/grading/kinds"
	"github.com/fore-judge/fore/internal/problem/spec"
)

func init() { spec.EveryKind = kinds.Format() }

const (
	heading   = "title: T\ndifficulty: easy\nstatement: S\n"
	aFunction = "signature: func F() int\ntests: [{args: [], want: 1}]\n"
	aBlank    = "tests: [{expr: __ + 1, want: 2}]\n"
	aRandom   = "signature: func F() int\nrandom: {checks: [{value: got, uniform: [1, 2]}]}\n"
)

func TestAKindIsNamedOrWorkedOut(t *testing.T) {
	for name, text := range map[string]string{"function": aFunction, "blank": aBlank, "random": aRandom} {
		unnamed, err := kinds.Format().Parse("p.yaml", []byte(heading+text))
		if err != nil || unnamed.Kind.Name() != name {
			t.Fatalf("%s: got %v, %v", name, unnamed, err)
		}
		named, err := kinds.Format().Parse("p.yaml", []byte(heading+text+"Kind: "+strings.ToUpper(name)))
		if err != nil || named.Kind.Name() != name || named.Version != unnamed.Version {
			t.Errorf("%s, when named: got %v, %v", name, named, err)
		}
		if plain, err := (spec.Format{}).Parse("p.yaml", []byte(heading+text)); err != nil || plain.Version != unnamed.Version {
			t.Errorf("%s, with no kinds: got %v, %v", name, plain, err)
		}
	}
}

func TestANamedKindMustFitTheFile(t *testing.T) {
	for text, want := range map[string]string{
		"kind: method\n" + aFunction: `p.yaml:4:7: kind: must be one of`,
		"kind: function\n" + aRandom: "random: unknown key",
		"kind: blank\n" + aFunction:  "a blank problem needs a __",
		"kind: random\n" + aFunction: "random: this key is required",
	} {
		if _, err := kinds.Format().Parse("p.yaml", []byte(heading+text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}
