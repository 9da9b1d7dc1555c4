// Package emit writes function bodies in the one shape that the lowering trusts yaegi with: every variable declared
// once at the top, then a flat list of simple statements, labels and gotos.
package emit

import (
	"fmt"
	"strings"
)

// Label is a position in a Body. The zero Label is none.
type Label int

// Body is a function's variables and statements.
type Body struct {
	variables []string
	code      []instruction
	labels    Label
}

// instruction is a label, a jump with an optional condition, an assignment or any other statement.
type instruction struct {
	label, jump  Label
	target, text string
}

// Declare adds a variable. It is zero when the function is entered, and is never made afresh.
func (b *Body) Declare(name, typ string) { b.variables = append(b.variables, name+" "+typ) }

// Statement adds a statement that does not jump.
func (b *Body) Statement(text string) { b.code = append(b.code, instruction{text: text}) }

// Assign adds target = value.
func (b *Body) Assign(target, value string) {
	b.code = append(b.code, instruction{target: target, text: value})
}

// Retarget makes the last statement assign to another variable, if it is an assignment to from.
func (b *Body) Retarget(from, to string) bool {
	last := len(b.code) - 1
	if last < 0 || b.code[last].target != from {
		return false
	}
	b.code[last].target = to
	return true
}

// Return adds a return statement. Values is empty in a function without results, and then this must come last.
func (b *Body) Return(values string) {
	if values == "" {
		// yaegi loops for ever on a bare return that can be reached in two ways. A label before it still needs a statement.
		b.Statement("{}")
		return
	}
	b.Statement("return " + values)
}

// NewLabel returns a label that has yet to be placed.
func (b *Body) NewLabel() Label {
	b.labels++
	return b.labels
}

// Place puts a label before the next statement.
func (b *Body) Place(label Label) { b.code = append(b.code, instruction{label: label}) }

// Goto adds a jump.
func (b *Body) Goto(label Label) { b.GotoIf("", label) }

// GotoIf adds a jump that is taken if a condition holds.
func (b *Body) GotoIf(condition string, label Label) {
	b.code = append(b.code, instruction{jump: label, text: condition})
}

// Write writes the body without its braces. It must end with Return.
func (b *Body) Write(out *strings.Builder) {
	if len(b.variables) > 0 {
		// yaegi zeroes a frame when it makes it. Running the declarations would allocate each variable a second time.
		out.WriteString("goto begin\n")
		for _, variable := range b.variables {
			out.WriteString("var " + variable + "\n")
		}
		out.WriteString("begin:\n")
	}
	code := b.withoutIdleJumps()
	names := labelNames(code, len(b.variables) > 0)
	for i, in := range code {
		switch {
		case in.label != 0:
			if name := names[in.label]; name == labelName(i) {
				out.WriteString(name + ":\n")
			}
		case in.jump != 0 && in.text == "":
			out.WriteString("goto " + names[in.jump] + "\n")
		case in.jump != 0:
			out.WriteString("if " + in.text + " { goto " + names[in.jump] + " }\n")
		case in.target != "":
			out.WriteString(in.target + " = " + in.text + "\n")
		default:
			out.WriteString(in.text + "\n")
		}
	}
}

// withoutIdleJumps drops jumps to the next statement, and labels that nothing jumps to.
func (b *Body) withoutIdleJumps() []instruction {
	used := make([]bool, b.labels+1)
	idle := make([]bool, len(b.code))
	for i, in := range b.code {
		if idle[i] = in.jump != 0 && in.text == "" && leadsWith(b.code[i+1:], in.jump); !idle[i] {
			used[in.jump] = true
		}
	}
	kept := make([]instruction, 0, len(b.code))
	for i, in := range b.code {
		if !idle[i] && (in.label == 0 || used[in.label]) {
			kept = append(kept, in)
		}
	}
	return kept
}

func leadsWith(code []instruction, label Label) bool {
	for _, in := range code {
		if in.label == 0 || in.label == label {
			return in.label == label
		}
	}
	return false
}

// labelNames gives neighbouring labels one name, because yaegi cannot put two on a statement.
func labelNames(code []instruction, beginsWithLabel bool) map[Label]string {
	names := map[Label]string{}
	current := ""
	if beginsWithLabel {
		current = "begin"
	}
	for i, in := range code {
		if in.label == 0 {
			current = ""
			continue
		}
		if current == "" {
			current = labelName(i)
		}
		names[in.label] = current
	}
	return names
}

func labelName(position int) string { return fmt.Sprint("l", position) }
