package testing

import (
	"fmt"
	"runtime"
	"time"

	"github.com/fore-judge/fore/sandbox/internal/guest"
)

// benchTime is short, since a test that calls Benchmark pays for it from its time limit.
const benchTime = 20 * time.Millisecond

// B is what a Benchmark function is given. The judge runs none, but a test may.
type B struct {
	*common
	N int

	loops   int
	since   time.Time // zero while the timer is stopped
	elapsed time.Duration
}

// PB is what the body of RunParallel is given.
type PB struct{ left int }

// BenchmarkResult is what Benchmark measured.
type BenchmarkResult struct {
	N int
	T time.Duration
}

func (b *B) Loop() bool                      { b.loops++; return b.loops <= b.N }
func (b *B) ReportAllocs()                   {}
func (b *B) ReportMetric(float64, string)    {}
func (b *B) SetBytes(int64)                  {}
func (b *B) SetParallelism(int)              {}
func (b *B) RunParallel(body func(*PB))      { body(&PB{b.N}) }
func (b *B) Run(_ string, f func(b *B)) bool { b.loops = 0; f(b); return !b.Failed() }
func (b *B) StartTimer()                     { b.elapsed, b.since = b.Elapsed(), time.Now() }
func (b *B) StopTimer()                      { b.elapsed, b.since = b.Elapsed(), time.Time{} }
func (b *B) ResetTimer()                     { b.elapsed -= b.Elapsed() }
func (pb *PB) Next() bool                    { pb.left--; return pb.left >= 0 }
func (r BenchmarkResult) NsPerOp() int64     { return r.T.Nanoseconds() / int64(max(r.N, 1)) }
func (r BenchmarkResult) String() string     { return fmt.Sprintf("%8d\t%10d ns/op", r.N, r.NsPerOp()) }

func (b *B) Elapsed() time.Duration {
	if b.since.IsZero() {
		return b.elapsed
	}
	return b.elapsed + time.Since(b.since)
}

// Benchmark runs f with ever more iterations, until it takes long enough to measure.
func Benchmark(f func(b *B)) (result BenchmarkResult) {
	for n := 1; result.T < benchTime && n <= 1e9; n *= 4 {
		b := &B{common: newTest(nil, "").common, N: n, since: time.Now()}
		guest.Spawn(func() {
			defer close(b.ended)
			f(b)
		})
		if <-b.ended; b.finished.Load() {
			return BenchmarkResult{}
		}
		result = BenchmarkResult{N: n, T: b.Elapsed()}
	}
	return result
}

// AllocsPerRun returns the mean number of allocations in a call of f, rounded down.
func AllocsPerRun(runs int, f func()) float64 {
	var before, after runtime.MemStats
	f()
	runtime.ReadMemStats(&before)
	for range runs {
		f()
	}
	runtime.ReadMemStats(&after)
	return float64((after.Mallocs - before.Mallocs) / uint64(runs))
}
