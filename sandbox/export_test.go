package sandbox

// DistrustInterpreter makes a sandbox behave as in a binary that failed interp.Verify.
func (s *Sandbox) DistrustInterpreter(reason error) { s.unverified = reason }
