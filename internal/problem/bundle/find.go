package bundle

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// findProblem picks the one problem file among a zip's files. Other YAML may be its data.
func findProblem(format spec.Format, files []spec.File) (spec.File, error) {
	yamls := slices.DeleteFunc(slices.Clone(files), func(f spec.File) bool {
		return !spec.IsProblemFile(f.Name) || slices.ContainsFunc(strings.Split(f.Name, "/"), spec.IsSkippedFolder)
	})
	problems := slices.DeleteFunc(slices.Clone(yamls), func(f spec.File) bool { return !spec.LooksLikeProblem(f.Data) })
	switch {
	case len(problems) > 0:
	case slices.ContainsFunc(yamls, func(f spec.File) bool { return f.Name == "problem.yaml" }):
		return spec.File{}, fault.New(fault.Invalid, "The zip's problem.yaml has no statement. If this is a Kattis package, convert it with judge import kattis.")
	case len(yamls) == 1:
		return yamls[0], nil // Its check will say what it lacks.
	default:
		return spec.File{}, fault.New(fault.Invalid, "The zip holds no problem file: one whose name ends in .yaml or .yml, with a title, a difficulty and a statement.")
	}
	slices.SortStableFunc(problems, func(a, b spec.File) int { return cmp.Compare(strings.Count(a.Name, "/"), strings.Count(b.Name, "/")) })
	top := problems[0]
	if len(problems) == 1 {
		return top, nil
	}
	if p, _ := format.ParsePartly(spec.FolderOf(beside(top, files)), top.Name, top.Data); p != nil {
		problems = slices.DeleteFunc(problems, func(other spec.File) bool {
			return slices.ContainsFunc(p.Files, func(used spec.File) bool {
				return path.Join(path.Dir(top.Name), used.Name) == other.Name && used.IsData()
			})
		})
	}
	if len(problems) > 1 {
		return spec.File{}, fault.Newf(fault.Invalid, "The zip holds %d problem files, such as %q and %q. Make a zip for each.", len(problems), top.Name, problems[1].Name)
	}
	return top, nil
}
