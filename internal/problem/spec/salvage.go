package spec

import (
	"slices"
	"strings"
)

// Without returns the problem less the parts that the faults blame, so that a
// tool can look for faults in the rest. It is nil if the rest cannot be graded,
// and for a problem that is not graded by calls.
func (p *Problem) Without(faults Faults) *Problem {
	blamed := func(keys ...string) bool {
		return slices.ContainsFunc(faults, func(f Fault) bool {
			return slices.ContainsFunc(keys, func(key string) bool {
				return f.Key == key || strings.HasPrefix(f.Key, key+".") || strings.HasPrefix(f.Key, key+"[")
			})
		})
	}
	if blamed("signature", "provided", "helpers", "driver", "checker", "random", "changes", "prints", "unchanged") || p.Signature == "" && !p.MentionsBlank() {
		return nil
	}
	rest := *p
	if blamed("reference") {
		rest.Reference = Reference{}
	}
	if blamed("forbid", "require") {
		rest.Forbid, rest.Require = nil, nil
	}
	judged := p.Checker != "" || p.Random != nil
	if blamed("generate") || rest.Reference.IsZero() && !judged {
		rest.Generate, rest.Cases = "", 0
	}
	isLost := func(t Test) bool {
		return blamed(t.Key) || t.Want == nil && rest.Reference.IsZero() && (!judged || t.Expr != "")
	}
	rest.Tests = slices.DeleteFunc(slices.Clone(p.Tests), isLost)
	rest.Hidden = slices.DeleteFunc(slices.Clone(p.Hidden), isLost)
	rest.Large = slices.DeleteFunc(slices.Clone(p.Large), func(c Clause) bool {
		return c.Code == "" || blamed(c.Key) || rest.Reference.IsZero() && !judged
	})
	if blamed("valid", "cover") || rest.Generate != p.Generate || len(rest.Tests)+len(rest.Hidden)+len(rest.Large) < len(p.Tests)+len(p.Hidden)+len(p.Large) {
		// What is lost may have reached a situation or a bound.
		rest.Valid, rest.Cover = nil, nil
	}
	// Lost tests could leave a group empty, and groups decide no verdict.
	rest.Groups = nil
	for _, tests := range [][]Test{rest.Tests, rest.Hidden} {
		for i := range tests {
			tests[i].Group = ""
		}
	}
	isEmpty := func(s Solution) bool { return s.Code == "" }
	rest.Accepted = slices.DeleteFunc(slices.Clone(p.Accepted), isEmpty)
	rest.Rejected = slices.DeleteFunc(slices.Clone(p.Rejected), isEmpty)
	if len(rest.Tests)+len(rest.Hidden)+rest.Cases == 0 {
		return nil
	}
	rest.Version = version(&rest)
	return &rest
}
