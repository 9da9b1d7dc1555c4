package spec

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// scalarText returns any scalar as text, so that a title may be 2048.
func (d *decoder) scalarText(l Literal) (string, bool) {
	if l.Kind == ListLiteral || l.Kind == MapLiteral {
		d.failAt(l.Position, "must be text, not %s; %s", l.describe(), quoteAdvice)
		return "", false
	}
	if l.Kind == NullLiteral {
		return "", true
	}
	return l.Text, true
}

// text is Markdown or Go. Its first lines stay, so that positions in it hold.
func (d *decoder) text(into *string) shape {
	return shape{func(l Literal) {
		text, _ := d.scalarText(l)
		*into = strings.TrimRightFunc(text, unicode.IsSpace)
	}, schema{Type: []string{"string"}}}
}

// expression is Go that YAML may take for a number or a bool.
func (d *decoder) expression(into *string) shape {
	return shape{d.filled(d.text(into)).read, schema{Type: []string{"string", "number", "boolean"}}}
}

// line is short text on one line.
func (d *decoder) line(into *string, limit int) shape {
	return shape{func(l Literal) {
		text, _ := d.scalarText(l)
		if *into = strings.Join(strings.Fields(text), " "); utf8.RuneCountInString(*into) > limit {
			d.failAt(l.Position, "is longer than %d characters", limit)
		}
	}, schema{Type: []string{"string"}, MaxLength: limit}}
}

// filled refuses blank text.
func (d *decoder) filled(s shape) shape {
	s.schema.MinLength = 1
	return s.then(func(l Literal) {
		if l.Kind == NullLiteral || l.Kind == StringLiteral && strings.TrimSpace(l.Text) == "" {
			d.failAt(l.Position, "must not be empty")
		}
	})
}

// choice is one of a few words.
func choice[T ~string](d *decoder, into *T, choices ...T) shape {
	words := make([]string, len(choices))
	for i, c := range choices {
		words[i] = string(c)
	}
	return shape{func(l Literal) {
		if word := canonical(l.Text); slices.Contains(words, word) {
			*into = T(word)
			return
		}
		d.failAt(l.Position, "must be one of %s, not %s%s", strings.Join(words, ", "), l.describe(), suggest(l.Text, words))
	}, schema{Enum: words}}
}

func (d *decoder) flag(into *bool) shape {
	return shape{func(l Literal) {
		switch canonical(l.Text) {
		case "true", "yes", "on":
			*into = true
		case "false", "no", "off":
		default:
			d.failAt(l.Position, "must be true or false, not %s", l.describe())
		}
	}, schema{Type: []string{"boolean"}}}
}

// unquoted reads a setting such as "100" as if it had no quotes.
func unquoted(l Literal) Literal {
	if text := strings.TrimSpace(l.Text); isNumber(text) {
		l.Kind, l.Text, l.plain = NumberLiteral, text, true
	}
	return l
}

func (d *decoder) integer(into *int, least, most int) shape {
	return shape{func(l Literal) {
		n, ok := wholeNumber(unquoted(l))
		if !ok || !n.IsInt64() || n.Int64() < int64(least) || n.Int64() > int64(most) {
			d.failAt(l.Position, "must be a whole number from %d to %d, not %s", least, most, l.describe())
			return
		}
		*into = int(n.Int64())
	}, schema{Type: []string{"integer"}, Minimum: new(float64(least)), Maximum: new(float64(most))}}
}

func (d *decoder) tolerance(into *float64, most float64) shape {
	return shape{func(l Literal) {
		x, ok := realNumber(unquoted(l))
		if !ok || math.IsNaN(x) || x < 0 || x > most {
			d.failAt(l.Position, "must be a number from 0 to %g, not %s", most, l.describe())
			return
		}
		*into = x
	}, schema{Type: []string{"number", "string"}, Pattern: `^[\d.][-+/\d.eE]*$`, Minimum: new(0.0), Maximum: &most}}
}

func (d *decoder) date(into *time.Time) shape {
	return shape{func(l Literal) {
		for _, layout := range []string{"2006-1-2", "2006/1/2", "2 Jan 2006", "2 January 2006", "Jan 2, 2006", "January 2, 2006", time.RFC3339} {
			if t, err := time.Parse(layout, strings.TrimSpace(l.Text)); err == nil {
				*into = t.UTC()
				return
			}
		}
		d.failAt(l.Position, "must be a date written year-month-day, such as 2026-12-25, not %s", l.describe())
	}, schema{Type: []string{"string"}, Pattern: `^\d{4}-\d\d-\d\d`}}
}

func (d *decoder) duration(into *time.Duration, least, most time.Duration) shape {
	return shape{func(l Literal) {
		t, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(l.Text, " ", "")))
		if err != nil || t < least || t > most {
			d.failAt(l.Position, "must be a time from %v to %v, with its unit, not %s", least, most, l.describe())
			return
		}
		*into = t
	}, schema{Type: []string{"string"}, Pattern: `^[\d.]+ ?m?s$`}}
}

func (d *decoder) size(into *int, least, most int) shape {
	return shape{func(l Literal) {
		text := strings.ToLower(strings.ReplaceAll(l.Text, " ", ""))
		digits := strings.TrimRight(text, "kmib")
		units := map[string]int{"kib": 1 << 10, "kb": 1 << 10, "mib": 1 << 20, "mb": 1 << 20}
		n, err := strconv.ParseUint(digits, 10, 20)
		bytes := int(n) * units[text[len(digits):]]
		if err != nil || bytes < least || bytes > most {
			d.failAt(l.Position, "must be a size from %s to %s, with its unit, not %s", formatSize(least), formatSize(most), l.describe())
			return
		}
		*into = bytes
	}, schema{Type: []string{"string"}, Pattern: `^\d+ ?[KM]i?B$`}}
}

func formatSize(bytes int) string {
	if bytes < 1<<20 {
		return fmt.Sprintf("%dKiB", bytes>>10)
	}
	return fmt.Sprintf("%dMiB", bytes>>20)
}

// words is a list of names. Commas separate them too, as in "tags: dice, counting".
func (d *decoder) words(into *[]string, limit int) shape {
	const longest = 60
	var items []string
	return list(d, &items, limit, d.text).then(func(l Literal) {
		for word := range strings.SplitSeq(strings.Join(items, ","), ",") {
			word = strings.Join(strings.Fields(word), " ")
			if len(word) > longest || len(*into) == limit {
				d.failAt(l.Position, "holds at most %d names of %d characters", limit, longest)
				return
			}
			if word != "" && !slices.Contains(*into, word) {
				*into = append(*into, word)
			}
		}
	})
}
