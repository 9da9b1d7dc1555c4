package kattis

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/fore-judge/fore/internal/problem/importer"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// What the format calls typical, in MiB, for a package that sets no limit.
const (
	typicalMemory = 2048
	typicalOutput = 8
)

func (p *pack) readLimits() error {
	limits := &importer.Limits{}
	p.YAML.Limits = limits
	within := func(what string, asked, usual, least, most int) string {
		given := max(least, min(cmp.Or(asked, usual), most))
		if asked != 0 && given != asked {
			p.Note("Its %s limit of %d MiB is now %d MiB, the nearest that Fore allows. Check that this is fair.", what, asked, given)
		}
		return fmt.Sprintf("%dMiB", given)
	}
	limits.Memory = within("memory", p.Limits.Memory, typicalMemory, spec.MinMemory>>20, spec.MaxMemory>>20)
	limits.Output = within("output", p.Limits.Output, typicalOutput, 1, spec.MaxOutput>>20)
	seconds, err := p.timeLimit()
	if seconds <= 0 {
		p.Note("It states no time limit, so each case gets Fore's usual one. If slow solutions must fail, set cpu under limits.")
		return err
	}
	cpu := time.Duration(max(spec.MinCPU.Seconds(), min(seconds, spec.MaxCPU.Seconds())) * float64(time.Second)).Round(time.Millisecond)
	if math.Abs(cpu.Seconds()-seconds) > 0.001 {
		p.Note("Its time limit of %g s is now %v, the nearest that Fore allows. Check that this is fair.", seconds, cpu)
	}
	limits.CPU = cpu.String()
	return nil
}

// timeLimit also looks where the legacy format's tools keep the limit that they have worked out.
func (p *pack) timeLimit() (float64, error) {
	if p.Limits.Time > 0 {
		return p.Limits.Time, nil
	}
	for _, place := range [][2]string{{".timelimit", `^\s*([\d.]+)`}, {"domjudge-problem.ini", `(?m)^\s*timelimit\s*=\s*['"]?([\d.]+)`}} {
		text, _ := importer.ReadText(p.folder, place[0]) // Most packages have neither.
		if match := regexp.MustCompile(place[1]).FindStringSubmatch(text); match != nil {
			return strconv.ParseFloat(match[1], 64)
		}
	}
	return 0, nil
}

// comparison reads the flags of the format's default validator.
func (p *pack) comparison(flags []string) importer.Compare {
	c := importer.Compare{Output: "tokens", LetterCase: "any"}
	for i := 0; i < len(flags); i++ {
		flag, tolerance := flags[i], 0.0
		if strings.HasPrefix(flag, "float_") && i+1 < len(flags) {
			i++
			tolerance, _ = strconv.ParseFloat(flags[i], 64) // 0 is reported below.
		}
		switch {
		case flag == "case_sensitive":
			c.LetterCase = "exact"
		case flag == "space_change_sensitive":
			c.Output = "exact"
		case flag == "float_tolerance" && tolerance > 0:
			c.Relative, c.Absolute = tolerance, tolerance
		case flag == "float_relative_tolerance" && tolerance > 0:
			c.Relative = tolerance
		case flag == "float_absolute_tolerance" && tolerance > 0:
			c.Absolute = tolerance
		case !p.hasOwnValidator():
			p.Note("The validator flag %q was not understood. Check the settings under compare.", flag)
		}
	}
	c.Relative = min(c.Relative, spec.MaxRelative)
	return c
}
