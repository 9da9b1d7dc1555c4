package model

import (
	"fmt"
	"slices"
	"strings"
)

// Verdict is the judge's decision. The zero Verdict is invalid.
type Verdict string

// The verdicts. JudgeError is the fault of the judge or of the problem's
// author, never of the solver.
const (
	Accepted     Verdict = "accepted"
	WrongAnswer  Verdict = "wrong_answer"
	CompileError Verdict = "compile_error"
	Forbidden    Verdict = "forbidden"
	RuntimeError Verdict = "runtime_error"
	TimeLimit    Verdict = "time_limit"
	MemoryLimit  Verdict = "memory_limit"
	OutputLimit  Verdict = "output_limit"
	Unsupported  Verdict = "unsupported"
	JudgeError   Verdict = "judge_error"
)

// Verdicts lists every valid verdict.
func Verdicts() []Verdict {
	return []Verdict{
		Accepted, WrongAnswer, CompileError, Forbidden, RuntimeError,
		TimeLimit, MemoryLimit, OutputLimit, Unsupported, JudgeError,
	}
}

// Valid reports whether v is one of the verdicts.
func (v Verdict) Valid() bool { return slices.Contains(Verdicts(), v) }

// Title returns the verdict as a heading, such as "Wrong answer".
func (v Verdict) Title() string {
	if !v.Valid() {
		return "No verdict"
	}
	words := strings.ReplaceAll(string(v), "_", " ")
	return strings.ToUpper(words[:1]) + words[1:]
}

// Engine says what runs the code. A Result names Interp or Native, never Auto.
type Engine string

// The engines. Under Auto the interpreter answers first and the compiler has
// the last word. In a Request, the zero Engine means Auto.
const (
	Auto   Engine = "auto"
	Interp Engine = "interp"
	Native Engine = "native"
)

// ParseEngine reads an engine's name as a person types it.
func ParseEngine(name string) (Engine, error) {
	switch engine := Engine(strings.ToLower(strings.TrimSpace(name))); engine {
	case Auto, Interp, Native:
		return engine, nil
	case "":
		return Auto, nil
	}
	return "", fmt.Errorf("unknown engine %q: use auto, interp or native", name)
}
