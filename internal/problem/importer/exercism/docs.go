package exercism

import (
	"cmp"
	"errors"
	"io/fs"
	"regexp"
	"strings"
	"sync"

	"github.com/fore-judge/fore/internal/problem/importer"
	"github.com/fore-judge/fore/internal/problem/spec"
)

const site = "https://exercism.org"

// readDocs makes the statement and the hints.
func (e *exercise) readDocs() error {
	parts, err := e.readAll(".docs/introduction.md", ".docs/introduction.append.md", ".docs/instructions.md", ".docs/instructions.append.md")
	if err == nil && len(parts) == 0 {
		parts, err = e.readAll("README.md")
	}
	if err != nil {
		return err
	}
	if len(parts) == 0 {
		return errors.New("there is no .docs/instructions.md")
	}
	// The first part's heading would only repeat the page's title, and an appendix continues what is before it.
	for i, part := range parts {
		if heading, rest, _ := strings.Cut(part, "\n"); strings.HasPrefix(heading, "# ") && (i == 0 || strings.Contains(strings.ToLower(heading), "append")) {
			parts[i] = strings.TrimSpace(rest)
		}
	}
	statement := strings.Join(parts, "\n\n")
	e.YAML.Statement = importer.Block(statement)
	if regexp.MustCompile(`!\[[^\]]*\]\(https?:`).MatchString(statement) {
		e.Note("Its pictures are on another site, so they show as links. To show them, save them beside the YAML and name them in the statement.")
	}
	hints, err := e.readAll(".docs/hints.md", "HINTS.md")
	if len(hints) > 0 {
		e.YAML.Hints = splitHints(hints[0])
	}
	return err
}

// readAll reads those of the files that exist, as plain Markdown.
func (e *exercise) readAll(names ...string) (texts []string, _ error) {
	for _, name := range names {
		text, err := importer.ReadText(e.folder, name)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return nil, err
		}
		if text = strings.TrimSpace(plainMarkdown(text)); text != "" {
			texts = append(texts, text)
		}
	}
	return texts, nil
}

var fenceLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("^\\s*(`{3,}|~{3,})\\s*([^`\\s]*)[^`]*$") })

// eachLine says of each line whether it is code, a fence included. The text inside
// one of Exercism's own notes, which are fenced too, is prose.
func eachLine(text string, visit func(line string, code bool, note string)) {
	var codeFence, noteFence, note string
	closes := func(fence []string, open string) bool {
		return fence != nil && strings.HasPrefix(fence[1], open) && fence[2] == ""
	}
	for line := range strings.Lines(text) {
		fence := fenceLine().FindStringSubmatch(strings.TrimRight(line, "\n"))
		switch {
		case codeFence != "":
			if visit(line, true, note); closes(fence, codeFence) {
				codeFence = ""
			}
		case note != "" && closes(fence, noteFence):
			note = ""
			visit("\n", false, "")
		case fence != nil && strings.HasPrefix(fence[2], "exercism/"):
			noteFence, note = fence[1], cmp.Or(strings.TrimPrefix(fence[2], "exercism/"), "note")
			visit("**"+strings.ToUpper(note[:1])+note[1:]+"**\n", false, note)
			visit("\n", false, note)
		case fence != nil:
			codeFence = fence[1]
			visit(line, true, note)
		default:
			visit(line, false, note)
		}
	}
}

// rewrites turn Exercism's own links, and the little HTML that it uses, into what Fore shows.
var rewrites = sync.OnceValue(func() []rewrite {
	return []rewrite{
		{regexp.MustCompile(`\[(concept|exercise):(\w+)/([\w-]+)\]\(\)`), "[$3](" + site + "/tracks/$2/${1}s/$3)"},
		{regexp.MustCompile(`(\]\(|^\s*\[[^\]]+\]:\s*)/(tracks|docs)/`), "${1}" + site + "/$2/"},
		{regexp.MustCompile(`<sup>([^<]*)</sup>`), "^$1"},
		{regexp.MustCompile(`^\s*<!--.*-->\s*$|</?sub>`), ""},
		{regexp.MustCompile(`<br ?/?>`), " "},
	}
})

type rewrite struct {
	pattern     *regexp.Regexp
	replacement string
}

func plainMarkdown(text string) string {
	var out strings.Builder
	eachLine(text, func(line string, code bool, note string) {
		line = strings.TrimSuffix(line, "\n")
		// What lies between backquotes is code too.
		pieces := strings.Split(line, "`")
		for i := 0; i < len(pieces) && !code; i += 2 {
			for _, r := range rewrites() {
				pieces[i] = r.pattern.ReplaceAllString(pieces[i], r.replacement)
			}
		}
		if line = strings.Join(pieces, "`"); note != "" {
			line = strings.TrimRight("> "+line, " ")
		}
		out.WriteString(line + "\n")
	})
	return out.String()
}

// splitHints makes a hint of each section. Each gets the definitions of the links that it uses.
func splitHints(text string) (hints []importer.Block) {
	definition := regexp.MustCompile(`^(\[[^\]]+\]):`)
	sections := []string{""}
	var definitions [][2]string
	eachLine(text, func(line string, code bool, _ string) {
		switch label := definition.FindStringSubmatch(line); {
		case !code && label != nil:
			definitions = append(definitions, [2]string{strings.ToLower(label[1]), line})
			return
		case !code && strings.HasPrefix(line, "# "):
			return
		case !code && strings.HasPrefix(line, "## "):
			line = "**" + strings.TrimSpace(line[3:]) + "**\n"
			if len(sections) < spec.MaxHints {
				sections = append(sections, "")
			}
		}
		sections[len(sections)-1] += line
	})
	for _, section := range sections {
		links := ""
		for _, d := range definitions {
			if strings.Contains(strings.ToLower(section), d[0]) {
				links += d[1]
			}
		}
		if section = strings.TrimSpace(section); section != "" {
			hints = append(hints, importer.Block(section+"\n\n"+links))
		}
	}
	return hints
}
