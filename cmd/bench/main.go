// Command bench measures the judge over HTTP against the usual way to judge Go:
// go build with a warm cache, then run. docs/performance.md has its figures.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
)

// bench holds the settings and the scratch folder of one run.
type bench struct {
	rounds, verdicts, users int
	burst                   time.Duration
	quick                   bool
	repeats, turns          int
	problems                string
	judge, against, folder  string
	table                   *tabwriter.Writer
}

func main() {
	b := bench{table: tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)}
	only := flag.String("only", "latency,submits,loops,room,records,trace,tests,throughput", "the measures to take; there are also pages and memory")
	flag.BoolVar(&b.quick, "quick", true, "ask for ?quick=true, as the browser and the terminal do")
	flag.StringVar(&b.problems, "match", "*", "a `pattern` for the slugs of the problems, for submits")
	flag.IntVar(&b.repeats, "repeats", 1, "submissions to each problem, for submits")
	flag.IntVar(&b.rounds, "rounds", 30, "turns of each side, for latency and trace")
	flag.IntVar(&b.turns, "turns", 2, "turns of each crowd, for loops and room")
	flag.DurationVar(&b.burst, "burst", 5*time.Second, "length of each of three turns a side, for throughput")
	flag.IntVar(&b.users, "users", 100_000, "users of the site for records, and of the larger one for pages")
	flag.IntVar(&b.verdicts, "verdicts", 20_000, "verdicts over which to follow memory")
	flag.StringVar(&b.judge, "judge", "", "a judge `binary` to measure, in place of one built from this source")
	flag.StringVar(&b.against, "against", "", "a second judge `binary`, measured in turns with the first, for submits")
	flag.Parse()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := b.run(ctx, strings.Split(*only, ","))
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func (b *bench) run(ctx context.Context, names []string) (err error) {
	measures := map[string]func(context.Context) error{
		"latency": b.latency, "tests": b.goTests, "throughput": b.throughput, "pages": b.pages, "memory": b.memory,
		"submits": b.submits, "trace": b.trace, "loops": b.loops, "room": b.room, "records": b.records,
	}
	if i := slices.IndexFunc(names, func(name string) bool { return measures[name] == nil }); i >= 0 {
		return fmt.Errorf("there is no measure %q", names[i])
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
	fmt.Printf("%s on %s/%s, %d processors\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	for _, name := range names {
		fmt.Println()
		if err := measures[name](ctx); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		if err := b.table.Flush(); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) row(cells ...string) { fmt.Fprintln(b.table, strings.Join(cells, "\t")) }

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

func (t timings) percentile(p int) float64 {
	return slices.Sorted(slices.Values(t))[(len(t)-1)*p/100].Seconds() * 1000
}

// against compares a time in milliseconds with the median.
func (t timings) against(milliseconds float64) string {
	return fmt.Sprintf("%.1f× as fast", t.percentile(50)/milliseconds)
}

func (t timings) String() string {
	return fmt.Sprintf("%.1f ms (p95 %.1f)", t.percentile(50), t.percentile(95))
}
