package kattis

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/goccy/go-yaml"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/problem/importer"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// metadata is problem.yaml.
type metadata struct {
	Version          string `yaml:"problem_format_version"`
	Type, Validation texts
	ValidatorFlags   texts `yaml:"validator_flags"`
	Keywords         texts
	Languages        texts
	Name             byKey
	Author           string
	Credits          credits
	Source           named
	SourceURL        string `yaml:"source_url"`
	License          string
	RightsOwner      string `yaml:"rights_owner"`
	EmbargoUntil     string `yaml:"embargo_until"`
	AllowFileWriting bool   `yaml:"allow_file_writing"`
	Constants        map[string]byKey
	Grading          struct{ Objective string }
	Limits           struct {
		Time           float64 `yaml:"time_limit"`
		Memory, Output int
	}
}

// texts is one text or a list of them.
type texts []string

func (t *texts) UnmarshalYAML(decode func(any) error) error {
	if decode((*[]string)(t)) == nil {
		return nil
	}
	// The legacy format lets flags stand beside the name of their validator.
	var flagged struct{ Flags string }
	if decode(&flagged) == nil {
		*t = texts{flagged.Flags}
		return nil
	}
	*t = texts{""}
	return decode(&(*t)[0])
}

// words splits a lone text at its spaces, as the legacy format does.
func (t texts) words() []string {
	if len(t) == 1 {
		return strings.Fields(t[0])
	}
	return t
}

func (t texts) or(inherited texts) texts {
	if t == nil {
		return inherited
	}
	return t
}

// byKey is a mapping of texts, or one text, which then has the empty key.
type byKey map[string]string

func (b *byKey) UnmarshalYAML(decode func(any) error) error {
	if decode((*map[string]string)(b)) == nil {
		return nil
	}
	var text string
	err := decode(&text)
	*b = byKey{"": text}
	return err
}

// named is one or more people or sources, each a name or a mapping with one.
type named []byKey

func (n *named) UnmarshalYAML(decode func(any) error) error {
	if decode((*[]byKey)(n)) == nil {
		return nil
	}
	*n = named{nil}
	return decode(&(*n)[0])
}

// names leaves out the addresses that may follow people's names.
func (n named) names() (names []string) {
	for _, one := range n {
		if name, _, _ := strings.Cut(cmp.Or(one["name"], one[""]), "<"); strings.TrimSpace(name) != "" {
			names = append(names, strings.TrimSpace(name))
		}
	}
	return names
}

// credits is a mapping of roles, or just the author.
type credits struct {
	Authors, Contributors, Testers, Packagers, Acknowledgements named
	Translators                                                 map[string]named
}

func (c *credits) UnmarshalYAML(decode func(any) error) error {
	type roles credits
	if decode((*roles)(c)) == nil {
		return nil
	}
	return decode(&c.Authors)
}

func readYAML[T any](folder fs.FS, name string, into *T) error {
	text, err := importer.ReadText(folder, name)
	if err != nil {
		return err
	}
	return parseYAML(name, text, into)
}

func parseYAML[T any](name, text string, into *T) error {
	if err := yaml.Unmarshal([]byte(text), into); err != nil {
		return fmt.Errorf("%s: %s", name, yaml.FormatError(err, false, false))
	}
	return nil
}

func (p *pack) credit() {
	authors := append(p.Credits.Authors.names(), named{{"": p.Author}}.names()...)
	p.YAML.SetAuthors(authors)
	var sources, sentences []string
	for _, source := range p.Source {
		sources = append(sources, importer.Link(cmp.Or(source["name"], source[""]), cmp.Or(source["url"], p.SourceURL)))
	}
	if list := importer.List(sources); list != "" {
		sentences = append(sentences, "From "+list+".")
	}
	var translators named
	for _, language := range slices.Sorted(maps.Keys(p.Credits.Translators)) {
		translators = append(translators, p.Credits.Translators[language]...)
	}
	for _, role := range []struct {
		did    string
		people []string
	}{
		{"By", authors}, {"Developed by", p.Credits.Contributors.names()}, {"Tested by", p.Credits.Testers.names()},
		{"Translated by", translators.names()}, {"Packaged by", p.Credits.Packagers.names()}, {"Thanks to", p.Credits.Acknowledgements.names()},
	} {
		if len(role.people) > 0 {
			sentences = append(sentences, role.did+" "+importer.Literal(importer.List(role.people))+".")
		}
	}
	p.YAML.Source = importer.Block(strings.Join(sentences, " "))
	p.license(cmp.Or(p.RightsOwner, importer.List(authors), importer.List(p.Source.names())))
}

func (p *pack) license(owner string) {
	license := strings.ToLower(strings.TrimSpace(p.License))
	switch license {
	case "", "unknown":
		p.Note("Its licence is unknown, which the format takes to mean that it may not be used. Ask its owner, and set license.")
		return
	case "public domain":
		p.YAML.License = "Public domain"
		return
	case "educational":
		license = "Free for educational use"
	case "permission":
		license = "Used with permission"
		p.Note("Its licence asks for its owner's permission for each use. Get that before you serve it.")
	default:
		license = strings.ToUpper(license)
	}
	if owner != "" {
		license += ", © " + owner
	}
	p.YAML.License = plaintext.Shorten(license, spec.MaxSentence-1)
}

// withConstants fills in the package's constants, written {{name}} or {{name.variant}}.
func (p *pack) withConstants(text string) string {
	for name, variants := range p.Constants {
		for variant, value := range variants {
			names := []string{name + "." + variant}
			if variant == "" || variant == "value" {
				names = []string{name, name + ".value"}
			}
			for _, name := range names {
				text = strings.NewReplacer("{{"+name+"}}", value, `\constant{`+name+"}", value).Replace(text)
			}
		}
	}
	return text
}
