package emit_test

import (
	"strings"
	"testing"

	"github.com/fore-judge/fore/sandbox/internal/lower/emit"
)

func expect(t *testing.T, body *emit.Body, want ...string) {
	t.Helper()
	var out strings.Builder
	body.Write(&out)
	if want := strings.Join(want, "\n") + "\n"; out.String() != want {
		t.Errorf("got\n%swant\n%s", out.String(), want)
	}
}

func TestDeclarationsAreJumpedOver(t *testing.T) {
	var body emit.Body
	top := body.NewLabel()
	body.Place(top)
	body.Declare("x", "int")
	body.Assign("x", "x + 1")
	body.GotoIf("x < 3", top)
	body.Return("x")
	expect(t, &body, "goto begin", "var x int", "begin:", "x = x + 1", "if x < 3 { goto begin }", "return x")
}

func TestAStatementHasOneLabelAtMost(t *testing.T) {
	var body emit.Body
	first, second, unused := body.NewLabel(), body.NewLabel(), body.NewLabel()
	body.GotoIf("a", first)
	body.GotoIf("b", second)
	body.Place(unused)
	body.Statement("f()")
	body.Goto(second)
	body.Place(first)
	body.Place(second)
	body.Return("")
	expect(t, &body, "if a { goto l3 }", "if b { goto l3 }", "f()", "l3:", "{}")
}

func TestOnlyTheLastAssignmentCanBeRetargeted(t *testing.T) {
	var body emit.Body
	body.Assign("t", "1")
	body.Assign("u", "2")
	if body.Retarget("t", "x") || !body.Retarget("u", "y") {
		t.Error("the wrong assignment was retargeted")
	}
	body.Place(body.NewLabel())
	if body.Retarget("y", "z") {
		t.Error("an assignment was retargeted across a label")
	}
	body.Return("y")
	expect(t, &body, "t = 1", "y = 2", "return y")
}
