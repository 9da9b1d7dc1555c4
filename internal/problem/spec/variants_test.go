package spec

import (
	"encoding/binary"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/goccy/go-yaml"
)

func asUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestFilesLoadAsPeopleSaveThem(t *testing.T) {
	essence := func(p *Problem) []any {
		return []any{p.Version, p.Title, p.Difficulty, p.Tags, strings.TrimSpace(p.Statement), p.Target, len(p.Rejected)}
	}
	crlf := strings.ReplaceAll(sixes, "\n", "\r\n")
	for name, text := range map[string]string{
		"BOM":                   "\ufeff" + sixes,
		"CRLF":                  crlf,
		"CR":                    strings.ReplaceAll(sixes, "\n", "\r"),
		"UTF-16LE":              asUTF16(binary.LittleEndian, "\ufeff"+crlf),
		"UTF-16BE":              asUTF16(binary.BigEndian, "\ufeff"+sixes),
		"no last newline":       strings.TrimSpace(sixes),
		"trailing space":        strings.ReplaceAll(sixes, "\n", " \t\n"),
		"blank lines":           strings.ReplaceAll(sixes, "\n", "\n\t\n"),
		"document markers":      "%YAML 1.2\n---\n" + sixes + "...\n",
		"all indented":          "  " + strings.ReplaceAll(sixes, "\n", "\n  "),
		"letter case":           edited(t, "difficulty: easy", "Difficulty: Easy", "[dice]", "[Dice, DICE]", "want", "WANT"),
		"stray spaces":          edited(t, "easy", `" easy "`, "title: Count", "title :   Count ", "generate: |", "generate :  |  # Go"),
		"tab after a colon":     edited(t, "title: ", "title:\t", "generate: ", "generate:\t", "want: ", "want:\t"),
		"date in words":         sixes + "added: 25 Dec 2026",
		"one tag":               edited(t, "[dice]", "dice"),
		"alias":                 edited(t, "[[6, 1, 6]]", "[[&six 6, 1, *six]]"),
		"tab after the margin":  edited(t, "    return []", "  \treturn []"),
		"tab for the margin":    edited(t, "    return []", "\treturn []"),
		"tabs alone":            edited(t, "  func Generate", "\tfunc Generate", "    return []int{1 + r.IntN(6)}\n  }", "\t\treturn []int{1 + r.IntN(6)}\n\t}"),
		"tab on the first line": edited(t, "  func Generate", "  \tfunc Generate"),
	} {
		p, err := EveryKind.Parse("sixes.yaml", []byte(text))
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got, want := essence(p), essence(mustParse(t, sixes)); !reflect.DeepEqual(got, want) {
			t.Errorf("%s:\ngot  %v\nwant %v", name, got, want)
		}
	}
}

func TestBlocksReadAsYAMLReadsThem(t *testing.T) {
	bodies := []string{"  a\n  b\n", "  a\n\n  b\n\n\n", "\n  a\n    b\n  c\n  d\n", "  # a\n  b: |\n  - 'c\n", "  a\n\n    b\n\n  c\n"}
	for _, style := range []string{"|", "|-", "|+", ">", ">-", "|2", "|1-"} {
		for _, body := range bodies {
			text := "k: " + style + "\n" + body + "z: end\n"
			var want map[string]string
			if err := yaml.Unmarshal([]byte(text), &want); err != nil {
				t.Fatal(err)
			}
			if root, ok := newDecoder("").document(text); !ok || root.Items[1].Text != want["k"] || root.Items[3].Text != "end" {
				t.Errorf("%q: got %v, want %q", text, root, want["k"])
			}
		}
	}
}

func TestFileNames(t *testing.T) {
	for name, want := range map[string]string{
		"a/count-sixes.yaml": "count-sixes", "Count-Sixes.YML": "count-sixes", "two_pair .Yaml": "two_pair",
		"count sixes.yaml": "", "größe.yaml": "", "-a.yaml": "", "a.b.yaml": "", strings.Repeat("a", 65) + ".yaml": "",
	} {
		if got, err := Slug(name); got != want || (err != nil) != (want == "") || !IsProblemFile(name) {
			t.Errorf("Slug(%q) = %q, %v; want %q", name, got, err, want)
		}
	}
	for _, name := range []string{"a.yaml~", ".a.yaml.swp", ".#a.yaml", "#a.yaml#", "._a.yaml", "~$a.yaml", "_track.yaml", "a.yaml.bak", "yaml"} {
		if IsProblemFile(name) {
			t.Errorf("%s counts as a problem", name)
		}
	}
}
