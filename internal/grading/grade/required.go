package grade

import (
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/model"
)

// holdToRequired fails a submission in which a required construct has not run. On the
// visible tests alone it only says so, since a hidden case may yet reach it.
func (j *job) holdToRequired(result *model.Result, unused []string) {
	if len(unused) == 0 {
		return
	}
	names := strings.Join(unused, " and ")
	switch {
	case result.Verdict == model.Accepted && !j.submission.Hidden:
		result.Message = strings.TrimSpace(result.Message + " This problem must be solved with " + names + ", which these tests did not reach. Submit passes only if a hidden case does.")
	case result.Verdict == model.Accepted:
		result.Verdict, result.Score, result.Groups, result.Share = model.Forbidden, nil, nil, nil
		result.Message = "The answers are right, but this problem must be solved with " + names + ", which never ran in any case."
	case result.Verdict == model.WrongAnswer && result.Share != nil && *result.Share > 0 && !slices.ContainsFunc(result.Groups, wasStopped):
		// Otherwise a wrong answer would earn what right ones do not.
		result.Groups, result.Share = nil, nil
		result.Message += " No group counts, since this problem must be solved with " + names + ", which never ran."
	}
}

// wasStopped picks the groups that ended a run early, and so lost its record of what ran.
func wasStopped(g model.Group) bool {
	return g.Verdict != model.Accepted && g.Verdict != model.WrongAnswer
}
