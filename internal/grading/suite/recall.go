package suite

import (
	"context"
	"fmt"
	"slices"

	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/lang/value"
)

// A memo names a failed case without holding its values: a generated case by
// its generator's seed, a fixed one by a hash. So it can never bring back an
// input that an edit of the problem has ruled out.
const (
	generatedMemo = "generated/%d"
	replayedMemo  = "replayed/%x/%d/%d" // hash, seed, repeats
	sampledMemo   = "sampled/%x"
)

const (
	// A set whose statistics a solver has failed gets fresh samples, and more of
	// them. Replaying its seed would fail an unlucky correct solution for ever.
	boost      = 4
	maxBoosted = 2
)

// Memo returns the text that recalls a failed case, or nothing if every paper
// has it anyway. With no mark, the code stopped on it.
func (e *Exam) Memo(c Case, mark *Mark) string {
	switch {
	case c.key == generateKey:
		return fmt.Sprintf(generatedMemo, c.generatedFrom)
	case !e.Problem.IsRandom() || c.Rule == ByAnswer:
		return ""
	case mark == nil:
		return fmt.Sprintf(replayedMemo, identity(c), c.Seed, c.Repeat)
	case mark.Sample == AllSamples:
		return fmt.Sprintf(sampledMemo, identity(c))
	}
	return fmt.Sprintf(replayedMemo, identity(c), c.Seed, mark.Sample+1)
}

func identity(c Case) uint64 { return digest(compare.Key(value.OfList(c.Args...))) }

// recall adds the cases of the memos to a paper, passing over those that the
// problem no longer has.
func (e *Exam) recall(ctx context.Context, paper *Paper, memos []string, effort Effort) error {
	if len(memos) == 0 {
		return nil
	}
	r := recollection{Exam: e, paper: paper}
	for i, memo := range memos {
		if !slices.Contains(memos[:i], memo) {
			r.add(memo)
		}
	}
	s := sitting{Exam: e, effort: effort}
	earlier, err := s.complete(ctx, r.replayed, r.generatorSeeds)
	if err != nil {
		return err
	}
	paper.Load += float64(len(earlier))/float64(len(paper.Cases)) + r.setsReplayed
	if r.boosted > 0 {
		paper.Load += boost - 1
	}
	// They go first, so that of two equal cases the remembered one is reported.
	paper.Cases = inOrder(slices.Concat(earlier, paper.Cases))
	paper.interpreted = paper.interpreted || s.interpreted
	return nil
}

// recollection gathers what a list of memos asks for.
type recollection struct {
	*Exam
	paper          *Paper
	generatorSeeds []uint64
	replayed       []Case
	// setsReplayed is how many sample sets' worth of calls replayed holds.
	setsReplayed float64
	boosted      int
}

func (r *recollection) add(memo string) {
	var id, seed uint64
	var repeats int
	switch {
	case scans(memo, generatedMemo, &seed) && r.tools.has(generateKey):
		r.generatorSeeds = append(r.generatorSeeds, seed)
	case scans(memo, replayedMemo, &id, &seed, &repeats) && repeats > 0:
		r.replay(id, seed, repeats)
	case scans(memo, sampledMemo, &id) && r.boosted < maxBoosted:
		if i := slices.IndexFunc(r.paper.Cases, func(c Case) bool { return c.Rule == ByStatistics && identity(c) == id }); i >= 0 {
			r.paper.Cases[i].Repeat *= boost
			r.boosted++
		}
	}
}

// replay repeats the random numbers with which the code broke a rule. That is
// safe, since a correct solution breaks none with any numbers.
func (r *recollection) replay(id, seed uint64, repeats int) {
	all := slices.Concat(r.visible, r.edges, r.sets)
	i := slices.IndexFunc(all, func(c Case) bool {
		return c.Rule != ByAnswer && identity(c) == id && (repeats <= c.Repeat || c.Rule == ByStatistics)
	})
	if i < 0 {
		return
	}
	c := all[i]
	if c.Rule == ByStatistics {
		share := float64(repeats) / float64(c.Repeat)
		if r.setsReplayed+share > boost {
			return
		}
		r.setsReplayed += share
		c.Rule = ByProperties
	}
	c.Visible, c.Seed, c.Repeat = false, seed, repeats
	r.replayed = append(r.replayed, c)
}

func scans(text, format string, into ...any) bool {
	_, err := fmt.Sscanf(text, format, into...)
	return err == nil
}
