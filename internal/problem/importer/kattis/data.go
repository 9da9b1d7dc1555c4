package kattis

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/problem/importer"
	"github.com/fore-judge/fore/internal/problem/spec"
)

const (
	// maxDataDepth also ends a folder that links to itself.
	maxDataDepth = 8
)

// settings are those of a folder of cases: testdata.yaml in the legacy format, test_group.yaml in the current one.
type settings struct {
	// These pass down to the folders below.
	OnReject    string   `yaml:"on_reject"`
	GraderFlags texts    `yaml:"grader_flags"`
	AcceptScore *float64 `yaml:"accept_score"`
	Flags       texts    `yaml:"output_validator_flags"`
	FlagList    texts    `yaml:"output_validator_args"`
	Args        texts
	// These do not.
	Range       texts
	MaxScore    string `yaml:"max_score"`
	Aggregation string `yaml:"score_aggregation"`
	RequirePass texts  `yaml:"require_pass"`
}

// node is a folder under data. Its name is its path, and so are those of its cases, less .in.
type node struct {
	settings
	name    string
	cases   []string
	folders []*node
}

// dataReader copies a package's cases.
type dataReader struct {
	*pack
	comparisons []importer.Compare
	// leftOut holds cases by the note that explains them.
	leftOut map[string][]string
}

func (p *pack) readData() error {
	r := dataReader{pack: p, leftOut: map[string][]string{}}
	top, err := r.readSettings("data", settings{})
	if err != nil {
		return err
	}
	secret, secretErr := r.readFolder("data/secret", top)
	sample, sampleErr := r.readFolder("data/sample", top)
	if err := errors.Join(secretErr, sampleErr); err != nil {
		return err
	}
	r.fitLimits(secret)
	for _, note := range slices.Sorted(maps.Keys(r.leftOut)) {
		p.Note("It is judged without %s, %s", importer.Few(r.leftOut[note]), note)
	}
	if sample.count() > 0 {
		p.YAML.Tests = []string{sample.name}
	}
	if secret.count() == 0 {
		return errors.New("data/secret holds no .in file with its .ans that can be used")
	}
	p.YAML.Hidden, p.YAML.Compare = []string{secret.name}, &r.comparisons[0]
	if len(r.comparisons) > 1 {
		p.Note("Its cases have different validator flags, and all are now compared as the first secret one is. Check the settings under compare.")
	}
	answers := map[string]bool{}
	for _, name := range append(secret.all(), sample.all()...) {
		answers[string(p.Files[name+".ans"])] = true
	}
	p.YAML.FixedAnswer = len(answers) == 1
	if p.is("scoring") {
		p.makeGroups(secret, sample)
	}
	return nil
}

// readSettings reads a folder's settings over those that it inherits.
func (r *dataReader) readSettings(dir string, s settings) (settings, error) {
	s.Range, s.MaxScore, s.Aggregation, s.RequirePass = nil, "", "", nil
	return r.override(s, dir+"/testdata.yaml", dir+"/test_group.yaml")
}

func (r *dataReader) override(s settings, names ...string) (settings, error) {
	for _, name := range names {
		text, err := importer.ReadText(r.folder, name)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		var own settings
		if err == nil {
			err = parseYAML(name, r.withConstants(text), &own)
		}
		if err != nil {
			return s, err
		}
		own.OnReject, own.AcceptScore = cmp.Or(own.OnReject, s.OnReject), cmp.Or(own.AcceptScore, s.AcceptScore)
		own.GraderFlags, own.Flags = own.GraderFlags.or(s.GraderFlags), own.Flags.or(s.Flags)
		own.FlagList, own.Args = own.FlagList.or(s.FlagList), own.Args.or(s.Args)
		s = own
	}
	return s, nil
}

func (r *dataReader) readFolder(dir string, inherited settings) (*node, error) {
	n := &node{name: dir}
	entries, err := fs.ReadDir(r.folder, dir)
	if errors.Is(err, fs.ErrNotExist) {
		return n, nil
	}
	if err == nil {
		n.settings, err = r.readSettings(dir, inherited)
	}
	if strings.Count(dir, "/") > maxDataDepth {
		err = fmt.Errorf("%s is more than %d folders deep", dir, maxDataDepth)
	}
	for i := 0; err == nil && i < len(entries); i++ {
		name := path.Join(dir, entries[i].Name())
		info, statErr := fs.Stat(r.folder, name) // It follows a link to a folder.
		switch stem, isInput := strings.CutSuffix(name, ".in"); {
		case isIgnored(entries[i].Name()) || strings.HasSuffix(name, ".files"):
		case statErr == nil && info.IsDir():
			var below *node
			below, err = r.readFolder(name, n.settings)
			n.folders = append(n.folders, below)
		case isInput:
			err = r.readCase(n, stem)
		}
	}
	return n, err
}

func (r *dataReader) readCase(n *node, name string) error {
	s, err := r.override(n.settings, name+".yaml")
	if err != nil {
		return err
	}
	input, inputErr := importer.ReadFile(r.folder, name+".in", spec.MaxFileBytes)
	answer, answerErr := importer.ReadFile(r.folder, name+".ans", spec.MaxFileBytes)
	switch {
	case inputErr != nil || answerErr != nil:
		r.leaveOut(name, fmt.Sprintf("as a case needs an .in and an .ans inside the package, of at most %d MiB each. "+
			"Add smaller cases that test the same.", spec.MaxFileBytes>>20))
	case len(s.Args) > 0 || importer.Exists(r.folder, name+".files"):
		r.leaveOut(name, "as a program gets no arguments or files. Move what they hold into the input.")
	default:
		n.cases, r.Files[name+".in"], r.Files[name+".ans"] = append(n.cases, name), input, answer
		if c := r.comparison(slices.Concat(r.ValidatorFlags.words(), s.Flags.words(), s.FlagList.words())); !slices.Contains(r.comparisons, c) {
			r.comparisons = append(r.comparisons, c)
		}
	}
	return nil
}

func (r *dataReader) leaveOut(name, why string) { r.leftOut[why] = append(r.leftOut[why], name) }

// nodes returns the folder and all below it.
func (n *node) nodes() []*node {
	all := []*node{n}
	for _, below := range n.folders {
		all = append(all, below.nodes()...)
	}
	return all
}

func (n *node) all() (cases []string) {
	for _, each := range n.nodes() {
		cases = append(cases, each.cases...)
	}
	return cases
}

func (n *node) count() int { return len(n.all()) }
