package calls

import (
	"context"
	"fmt"
	"slices"

	"github.com/fore-judge/fore/internal/grading/compare"
	"github.com/fore-judge/fore/internal/grading/kind"
	"github.com/fore-judge/fore/internal/lang/value"
)

// A case ID names a failed case without holding its values: a generated case by
// its generator's seed, a fixed one by a hash. So it can never bring back an
// input that an edit of the problem has ruled out.
const (
	generatedID = "generated/%d"
	replayedID  = "replayed/%x/%d/%d" // hash, seed, repeats
	sampledID   = "sampled/%x"
)

const (
	// A set whose statistics a solver has failed gets fresh samples, and more of
	// them. Replaying its seed would fail an unlucky correct solution for ever.
	boost      = 4
	maxBoosted = 2
)

// CaseID returns the text that recalls a failed case, or nothing if every case set
// has it anyway. With no decision, the code stopped on it.
func (e *Suite) CaseID(c Case, decision *Decision) string {
	switch {
	case c.large:
		return ""
	case c.key == generateKey:
		return fmt.Sprintf(generatedID, c.generatedFrom)
	case c.Rule == ByAnswer || c.Rule == ByChecker:
		return ""
	case decision == nil:
		return fmt.Sprintf(replayedID, identity(c), c.Seed, c.Repeat)
	case decision.Sample == AllSamples:
		return fmt.Sprintf(sampledID, identity(c))
	}
	return fmt.Sprintf(replayedID, identity(c), c.Seed, decision.Sample+1)
}

func identity(c Case) uint64 { return digest(compare.Key(value.OfList(c.Args...))) }

// recall adds the cases of the caseIDs to a case set, passing over those that the
// problem no longer has.
func (e *Suite) recall(ctx context.Context, set *CaseSet, caseIDs []string, effort kind.Effort) error {
	if len(caseIDs) == 0 {
		return nil
	}
	r := recollection{Suite: e, set: set}
	for i, caseID := range caseIDs {
		if !slices.Contains(caseIDs[:i], caseID) {
			r.add(caseID)
		}
	}
	s := Author{Suite: e, effort: effort}
	earlier, err := s.complete(ctx, r.replayed, r.generatorSeeds)
	if err != nil {
		return err
	}
	set.Load += float64(len(earlier))/float64(len(set.Cases)) + r.setsReplayed
	if r.boosted > 0 {
		set.Load += boost - 1
	}
	// They go first, so that of two equal cases the remembered one is reported.
	set.Cases = inOrder(slices.Concat(earlier, set.Cases))
	set.interpreted = set.interpreted || s.interpreted
	return nil
}

// recollection gathers what a list of caseIDs asks for.
type recollection struct {
	*Suite
	set            *CaseSet
	generatorSeeds []uint64
	replayed       []Case
	// setsReplayed is how many sample sets' worth of calls replayed holds.
	setsReplayed float64
	boosted      int
}

func (r *recollection) add(caseID string) {
	var id, seed uint64
	var repeats int
	switch {
	case scans(caseID, generatedID, &seed) && r.tools.has(generateKey):
		r.generatorSeeds = append(r.generatorSeeds, seed)
	case scans(caseID, replayedID, &id, &seed, &repeats) && repeats > 0:
		r.replay(id, seed, repeats)
	case scans(caseID, sampledID, &id) && r.boosted < maxBoosted:
		if i := slices.IndexFunc(r.set.Cases, func(c Case) bool { return c.Rule == ByStatistics && identity(c) == id }); i >= 0 {
			r.set.Cases[i].Repeat *= boost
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
