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
func (d *Decoder) scalarText(l Literal) (string, bool) {
	if l.Kind == ListLiteral || l.Kind == MapLiteral {
		d.failAt(l.Position, "must be text, not %s; %s", l.describe(), quoteAdvice)
		return "", false
	}
	if l.Kind == NullLiteral {
		return "", true
	}
	return l.Text, true
}

// Text is any text. Its first lines stay, so that positions in it hold.
func (d *Decoder) Text(into *string) Shape {
	return Shape{func(l Literal) {
		text, _ := d.scalarText(l)
		*into = strings.TrimRightFunc(text, unicode.IsSpace)
	}, textSchema}
}

// expression is Go that YAML may take for a number or a bool.
func (d *Decoder) expression(into *string) Shape {
	return Shape{d.Filled(d.Code(into)).read, func() schema { return schema{Type: []string{"string", "number", "boolean"}} }}
}

// Line is short text on one line.
func (d *Decoder) Line(into *string, limit int) Shape {
	return Shape{func(l Literal) {
		text, _ := d.scalarText(d.proseMeant(l))
		if *into = strings.Join(strings.Fields(text), " "); utf8.RuneCountInString(*into) > limit {
			d.failAt(l.Position, "is longer than %d characters", limit)
		}
	}, func() schema { return schema{Type: []string{"string"}, MaxLength: limit} }}
}

// Filled refuses blank text.
func (d *Decoder) Filled(s Shape) Shape {
	mayBeEmpty := s.schema
	s.schema = func() schema {
		filled := mayBeEmpty()
		filled.MinLength = 1
		return filled
	}
	return s.Then(func(l Literal) {
		if l.Kind == NullLiteral || l.Kind == StringLiteral && strings.TrimSpace(l.Text) == "" {
			advice := ""
			if l.Kind == NullLiteral && (l.Text != "" || l.asTyped().comment != "") {
				advice = "; YAML reads null as no value and # as the start of a comment, so put such text in quotes"
			}
			d.failAt(l.Position, "must not be empty%s", advice)
		}
	})
}

// Choice is one of a few words.
func Choice[T ~string](d *Decoder, into *T, choices ...T) Shape {
	words := make([]string, len(choices))
	for i, c := range choices {
		words[i] = string(c)
	}
	return Shape{func(l Literal) {
		if i := slices.IndexFunc(words, func(word string) bool { return canonical(word) == canonical(l.Text) }); i >= 0 {
			*into = choices[i]
			return
		}
		d.failAt(l.Position, "must be one of %s, not %s%s", strings.Join(words, ", "), l.describe(), suggest(l.Text, words))
	}, func() schema { return schema{Enum: words} }}
}

// Flag is true or false.
func (d *Decoder) Flag(into *bool) Shape {
	return Shape{func(l Literal) {
		switch canonical(l.Text) {
		case "true", "yes", "on":
			*into = true
		case "false", "no", "off":
		default:
			d.failAt(l.Position, "must be true or false, not %s", l.describe())
		}
	}, func() schema { return schema{Type: []string{"boolean"}} }}
}

// unquoted reads a setting such as "100" as if it had no quotes.
func unquoted(l Literal) Literal {
	l = withMinus(l)
	if text := strings.TrimSpace(l.Text); isNumber(text) {
		l.Kind, l.Text, l.plain = NumberLiteral, text, true
	}
	return l
}

// Integer is a whole number in a range.
func (d *Decoder) Integer(into *int, least, most int) Shape {
	return Shape{func(l Literal) {
		n, ok := wholeNumber(unquoted(l))
		if !ok || !n.IsInt64() || n.Int64() < int64(least) || n.Int64() > int64(most) {
			d.failAt(l.Position, "must be a whole number from %d to %d, not %s%s", least, most, l.describe(), firstAdvice(valueCauses, l.Text))
			return
		}
		*into = int(n.Int64())
	}, func() schema {
		return schema{Type: []string{"integer"}, Minimum: new(float64(least)), Maximum: new(float64(most))}
	}}
}

// Tolerance is a number from 0 to most.
func (d *Decoder) Tolerance(into *float64, most float64) Shape {
	return Shape{func(l Literal) {
		x, ok := realNumber(unquoted(l))
		if !ok || math.IsNaN(x) || x < 0 || x > most {
			d.failAt(l.Position, "must be a number from 0 to %g, not %s%s", most, l.describe(), firstAdvice(valueCauses, l.Text))
			return
		}
		*into = x
	}, func() schema {
		return schema{Type: []string{"number", "string"}, Pattern: `^[\d.][-+/\d.eE]*$`, Minimum: new(0.0), Maximum: &most}
	}}
}

func (d *Decoder) date(into *time.Time) Shape {
	return Shape{func(l Literal) {
		for _, layout := range []string{"2006-1-2", "2006/1/2", "2 Jan 2006", "2 January 2006", "Jan 2, 2006", "January 2, 2006", time.RFC3339} {
			if t, err := time.Parse(layout, strings.TrimSpace(l.Text)); err == nil {
				*into = t.UTC()
				return
			}
		}
		d.failAt(l.Position, "must be a date written year-month-day, such as 2026-12-25, not %s", l.describe())
	}, func() schema { return schema{Type: []string{"string"}, Pattern: `^\d{4}-\d\d-\d\d`} }}
}

func (d *Decoder) duration(into *time.Duration, least, most time.Duration) Shape {
	return Shape{func(l Literal) {
		t, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(l.Text, " ", "")))
		if err != nil || t < least || t > most {
			d.failAt(l.Position, "must be a time from %v to %v, with its unit, not %s", least, most, l.describe())
			return
		}
		*into = t
	}, func() schema { return schema{Type: []string{"string"}, Pattern: `^[\d.]+ ?m?s$`} }}
}

func (d *Decoder) size(into *int, least, most int) Shape {
	return Shape{func(l Literal) {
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
	}, func() schema { return schema{Type: []string{"string"}, Pattern: `^\d+ ?[KM]i?B$`} }}
}

func formatSize(bytes int) string {
	if bytes < 1<<20 {
		return fmt.Sprintf("%dKiB", bytes>>10)
	}
	return fmt.Sprintf("%dMiB", bytes>>20)
}

// Words is a list of names. Commas separate them too, as in "tags: dice, counting".
func (d *Decoder) Words(into *[]string, limit int) Shape {
	var items []string
	item := func(into *string) Shape {
		return d.Text(into).Then(func(l Literal) {
			if l.Kind == NullLiteral && l.Text != "" {
				d.warnAt(l.Position, "YAML reads %s as no value, and leaves it out; put it in quotes", l.Text)
			} else if l.plain && curlyAtAnEnd().MatchString(l.Text) {
				d.warnCurlyQuotes(l)
			} else if l.asTyped().unfolded != "" && !strings.Contains(l.Text, ",") {
				d.doubtPlainText(l)
			}
		})
	}
	return List(d, &items, limit, item).Then(func(l Literal) {
		if l.Kind == NullLiteral {
			d.doubtComment(l)
		}
		for word := range strings.SplitSeq(strings.Join(items, ","), ",") {
			word = strings.Join(strings.Fields(word), " ")
			if len(word) > MaxWord || len(*into) == limit {
				d.failAt(l.Position, "holds at most %d names of %d characters", limit, MaxWord)
				return
			}
			if word != "" && !slices.Contains(*into, word) {
				*into = append(*into, word)
			}
		}
	})
}
