package kattis

import (
	"cmp"
	"fmt"
	"mime"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/problem/importer"
	"github.com/fore-judge/fore/internal/problem/importer/latex"
	"github.com/fore-judge/fore/internal/problem/spec"
)

// statementFile is problem.LANGUAGE.FORMAT, where the legacy format lets English go unnamed.
type statementFile struct{ name, language, format string }

// findStatements returns the statements, best first: one that can be converted, then English, then Markdown.
func (p *pack) findStatements() (found []statementFile) {
	pattern := regexp.MustCompile(`^problem(?:\.([\w-]+))?\.(md|tex|pdf)$`)
	for _, name := range slices.Concat(p.filesIn("statement"), p.filesIn("problem_statement"), p.filesIn(".")) {
		if match := pattern.FindStringSubmatch(path.Base(name)); match != nil {
			found = append(found, statementFile{name, cmp.Or(match[1], "en"), match[2]})
		}
	}
	rank := func(s statementFile) string {
		return fmt.Sprint(s.format == "pdf", !strings.HasPrefix(s.language, "en"), s.format)
	}
	slices.SortStableFunc(found, func(a, b statementFile) int { return cmp.Compare(rank(a), rank(b)) })
	return found
}

func (p *pack) readStatement() error {
	found := p.findStatements()
	if len(found) == 0 {
		p.YAML.Title, p.YAML.Statement = p.title("en", ""), "This problem has no statement yet."
		p.Note("It has no statement. Write one under statement.")
		return nil
	}
	chosen := found[0]
	var others []string
	for _, s := range found {
		if s.language != chosen.language && !slices.Contains(others, s.language) {
			others = append(others, s.language)
		}
	}
	if len(others) > 0 {
		p.Note("Only its statement in %s was taken, and not in %s. To use another, import a copy that has only that one.", chosen.language, importer.List(others))
	}
	if chosen.format == "pdf" {
		p.YAML.Title, p.YAML.Statement = p.title(chosen.language, ""), "This problem's statement has yet to be copied from its PDF."
		p.Note("Its statement is only a PDF, %s, which Fore cannot show. Write its text under statement.", chosen.name)
		return nil
	}
	text, err := importer.ReadText(p.folder, chosen.name)
	if err != nil {
		return err
	}
	text, title := p.withConstants(text), ""
	picture := func(name string) string { return p.copyPicture(path.Dir(chosen.name), name) }
	if chosen.format == "md" {
		text = plainMarkdown(text, picture)
	} else {
		document := latex.Convert(text, picture)
		text, title = document.Markdown, document.Title
		if len(document.Unknown) > 0 {
			p.Note("Its statement uses %s, of which only the text was kept. Read the statement through.", importer.Few(document.Unknown))
		}
	}
	p.YAML.Title, p.YAML.Statement = p.title(chosen.language, title), importer.Block(text)
	return nil
}

func (p *pack) title(language, inStatement string) string {
	return plaintext.Shorten(cmp.Or(p.Name[language], p.Name[""], inStatement, p.Name["en"], p.Slug), spec.MaxTitle-1)
}

// copyPicture puts a statement's picture beside the YAML, and returns its name there or nothing.
func (p *pack) copyPicture(dir, name string) string {
	// LaTeX lets the extension be left out, and a PDF often has a twin that a browser can show.
	stem := strings.TrimSuffix(name, ".pdf")
	for _, candidate := range []string{name, stem + ".png", stem + ".jpg", stem + ".jpeg", stem + ".svg"} {
		if !strings.HasPrefix(mime.TypeByExtension(strings.ToLower(path.Ext(candidate))), "image/") {
			continue
		}
		if data, err := importer.ReadFile(p.folder, path.Join(dir, candidate), spec.MaxFileBytes); err == nil {
			beside := path.Join("pictures", strings.TrimPrefix(path.Join(dir, candidate), dir+"/"))
			p.Files[beside] = data
			return beside
		}
	}
	p.Note("The picture %s is missing, too large or of a kind that browsers do not show. Save it as a PNG beside the YAML, and name it in the statement.", name)
	return ""
}

// plainMarkdown points pictures at their copies, and writes out what Fore's Markdown lacks.
func plainMarkdown(text string, picture func(name string) string) string {
	text = strings.NewReplacer("{{nextsample}}", "", "{{remainingsamples}}", "").Replace(text)
	text = regexp.MustCompile(`(?m)^\[\^([\w-]+)\]:`).ReplaceAllString(text, "\n($1)")
	for _, footnote := range regexp.MustCompile(`(?m)^\(([\w-]+)\)`).FindAllStringSubmatch(text, -1) {
		text = strings.ReplaceAll(text, "[^"+footnote[1]+"]", footnote[0])
	}
	image := regexp.MustCompile(`(!\[[^\]]*\]\()([^\s:)]+)(\)|\s[^)\n]*\))`)
	return image.ReplaceAllStringFunc(text, func(written string) string {
		parts := image.FindStringSubmatch(written)
		name, err := url.PathUnescape(parts[2])
		if err != nil {
			name = parts[2]
		}
		if address := picture(name); address != "" {
			return parts[1] + importer.LinkTarget(address) + parts[3]
		}
		return ""
	})
}
