package spec

import "slices"

// RightAnswers returns the author's code that should pass as a solver's: the accepted
// solutions and then the reference, if that is written in the file.
func (p *Problem) RightAnswers() []Solution {
	answers := slices.Clone(p.Accepted)
	if p.Reference.Source != "" {
		answers = append(answers, Solution{Key: "reference", Code: p.Reference.Source})
	}
	return answers
}
