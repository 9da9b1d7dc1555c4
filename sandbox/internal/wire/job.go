package wire

// Job is all that a child is told. It never holds an expected answer.
type Job struct {
	// Source is the lowered program, for the interpreter.
	Source string
	Seed   uint64
	// Limits, in bytes.
	Memory, Stack, Results int
	// Marker is written to the output before each call that asks for it, so
	// that the judge can tell whose output is whose.
	Marker string
	// LeakFile, if set, is the file in whose code no goroutine may be left after a call.
	LeakFile string
	// Linger lets the goroutines that are left run for a moment before the end.
	Linger bool
	// Unwatched is how many calls, counting each repeat, come before those that are traced.
	Unwatched int
	// Bunched lets results wait for each other, and be sent in few writes.
	Bunched bool
	Calls   []Call
}

// Call asks for one entry of the program to be run Repeat times.
type Call struct {
	Entry, Repeat int
	Seed          uint64
	Mark          bool
	Args          []byte
}

// Encode returns the payload of a Work frame.
func (j Job) Encode() []byte {
	var w Writer
	w.Text(j.Source)
	w.Uint(j.Seed)
	w.Int(int64(j.Memory))
	w.Int(int64(j.Stack))
	w.Int(int64(j.Results))
	w.Text(j.Marker)
	w.Text(j.LeakFile)
	w.Bool(j.Linger)
	w.Int(int64(j.Unwatched))
	w.Bool(j.Bunched)
	for _, call := range j.Calls {
		w.Int(int64(call.Entry))
		w.Int(int64(call.Repeat))
		w.Uint(call.Seed)
		w.Bool(call.Mark)
		w.Text(string(call.Args))
	}
	return w.Data
}

// DecodeJob reverses Encode.
func DecodeJob(payload []byte) (job Job, ok bool) {
	r := Reader{Data: payload}
	job = Job{Source: r.Text(), Seed: r.Uint(), Memory: int(r.Int()), Stack: int(r.Int()), Results: int(r.Int()), Marker: r.Text()}
	job.LeakFile, job.Linger, job.Unwatched, job.Bunched = r.Text(), r.Bool(), int(r.Int()), r.Bool()
	for len(r.Data) > 0 {
		job.Calls = append(job.Calls, Call{
			Entry: int(r.Int()), Repeat: int(r.Int()), Seed: r.Uint(), Mark: r.Bool(), Args: r.take(r.Uint()),
		})
	}
	return job, !r.Failed
}
