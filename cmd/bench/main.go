// Command bench measures the judge over HTTP against the usual way to judge Go:
// go build with a warm cache, then run. docs/performance.md has its figures.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// bench holds the settings and the scratch folder of one run.
type bench struct {
	rounds, verdicts, users int
	burst, looping          time.Duration
	quick                   bool
	repeats, turns          int
	problems                string
	judge, against, folder  string
	only                    []string
	report
}

func main() {
	b := bench{report: report{tables: os.Stdout, details: os.Stderr}}
	only := flag.String("only", "latency,submits,loops,room,records,throughput,tests,trace", "the measures to take, out of "+strings.Join(measureNames(), ", "))
	flag.BoolVar(&b.quick, "quick", true, "ask for ?quick=true, as the browser and the terminal do")
	flag.StringVar(&b.problems, "match", "*", "`patterns`, with commas, for the slugs of the problems, for submits")
	flag.IntVar(&b.repeats, "repeats", 1, "submissions to each problem, for submits")
	flag.IntVar(&b.rounds, "rounds", 30, "turns of each side, for latency, tests, trace and start")
	flag.IntVar(&b.turns, "turns", 2, "turns of each crowd, for loops and room")
	flag.DurationVar(&b.looping, "looping", 30*time.Second, "length of a turn, for loops")
	flag.DurationVar(&b.burst, "burst", 5*time.Second, "length of each of three turns a side, for throughput")
	flag.IntVar(&b.users, "users", 100_000, "users of the site for records, and of the larger one for pages")
	flag.IntVar(&b.verdicts, "verdicts", 20_000, "verdicts over which to follow memory")
	flag.StringVar(&b.judge, "judge", "", "a judge `binary` to measure, in place of one built from this source")
	flag.StringVar(&b.against, "against", "", "a second judge `binary`, measured in turns with the first, for submits and start")
	flag.Parse()
	b.only = strings.Split(*only, ",")
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := b.run(ctx)
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

// A measure is taken if -only has one of its names.
type measure struct {
	names []string
	take  func(*bench, context.Context) error
}

// measures are in the order of docs/performance.md.
func measures() []measure {
	latency := []string{"latency"}
	for _, row := range firstAnswers {
		latency = append(latency, row.name)
	}
	return []measure{
		{latency, (*bench).latency}, {[]string{"submits"}, (*bench).submits}, {[]string{"loops"}, (*bench).loops},
		{[]string{"room"}, (*bench).room}, {[]string{"records"}, (*bench).records}, {[]string{"throughput"}, (*bench).throughput},
		{[]string{"tests"}, (*bench).goTests}, {[]string{"trace"}, (*bench).trace}, {[]string{"pages"}, (*bench).pages},
		{[]string{"memory"}, (*bench).memory}, {[]string{"start"}, (*bench).starts},
	}
}

func measureNames() (names []string) {
	for _, m := range measures() {
		names = append(names, m.names...)
	}
	return names
}

func (b *bench) wants(name string) bool { return slices.Contains(b.only, name) }

func (b *bench) run(ctx context.Context) (err error) {
	for _, name := range b.only {
		if !slices.Contains(measureNames(), name) {
			return fmt.Errorf("there is no measure %q; choose from %s", name, strings.Join(measureNames(), ", "))
		}
	}
	if min(b.rounds, b.repeats, b.turns, b.users) < 1 {
		return errors.New("-rounds, -repeats, -turns and -users must be 1 or more")
	}
	if b.folder, err = os.MkdirTemp("", "fore-bench-"); err != nil {
		return err
	}
	defer os.RemoveAll(b.folder)
	if b.judge == "" {
		b.judge = filepath.Join(b.folder, "judge")
		if _, err := output(exec.CommandContext(ctx, "go", "build", "-o", b.judge, "github.com/fore-judge/fore/cmd/judge")); err != nil {
			return err
		}
	}
	fmt.Fprintf(b.tables, "%s on %s/%s, %d processors\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, m := range measures() {
		if !slices.ContainsFunc(m.names, b.wants) {
			continue
		}
		began := time.Now()
		if err := m.take(b, ctx); err != nil {
			return fmt.Errorf("%s: %w", m.names[0], err)
		}
		b.detail("%s took %v", m.names[0], time.Since(began).Round(time.Second))
	}
	return nil
}

// binaries are the judge, and the one to measure against it if there is one.
func (b *bench) binaries() []string {
	return slices.DeleteFunc([]string{b.judge, b.against}, func(name string) bool { return name == "" })
}

// output returns what a command prints, or an error with what it complained of.
func output(cmd *exec.Cmd) (string, error) {
	var complaint strings.Builder
	cmd.Stderr = &complaint
	printed, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w: %s", cmd, err, complaint.String())
	}
	return strings.TrimSpace(string(printed)), nil
}

// timings are repeated measures of one thing.
type timings []time.Duration

func (t *timings) time(work func() error) error {
	start := time.Now()
	err := work()
	*t = append(*t, time.Since(start))
	return err
}

// percentile is in milliseconds.
func (t timings) percentile(p int) float64 {
	return slices.Sorted(slices.Values(t))[(len(t)-1)*p/100].Seconds() * 1000
}

func (t timings) median() float64 { return t.percentile(50) }

func (t timings) String() string {
	return fmt.Sprintf("%.1f ms (p95 %.1f)", t.percentile(50), t.percentile(95))
}
