package model

// Interpreted reports whether the verdict rests on the interpreter's running of the code, so that the compiler might give another.
func (r Result) Interpreted() bool {
	switch r.Verdict {
	case Accepted, WrongAnswer, RuntimeError, TimeLimit, MemoryLimit, OutputLimit, Unsupported:
		return r.Engine == Interp
	}
	return false
}
