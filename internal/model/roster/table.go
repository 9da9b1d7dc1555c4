package roster

import (
	"bytes"
	"encoding/csv"
	"errors"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/unicode/norm"

	"github.com/fore-judge/fore/internal/base/fault"
	"github.com/fore-judge/fore/internal/base/plaintext"
	"github.com/fore-judge/fore/internal/base/words"
)

const (
	// headerReach is how many rows may come before the header, and spareRows how many may be no student.
	headerReach, spareRows = 30, 200
	maxColumns             = 2000
)

// A row is a record with something in it.
type row struct {
	line  int
	cells []string
	// wraps says that a cell goes on over several lines.
	wraps bool
}

// filled returns the cells that are not empty.
func (r row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// A table is a file cut into cells.
type table struct {
	above  []row
	header row
	body   []row
}

func decode(data []byte) (string, error) {
	if len(data) > MaxBytes {
		return "", fault.Newf(fault.TooLarge, "A roster can be at most %s.", words.Bytes(MaxBytes))
	}
	// The library looks at 1,024 bytes, less their last character, and ASCII tells it nothing.
	sample := slices.Concat(bytes.TrimLeftFunc(data, func(r rune) bool { return r < utf8.RuneSelf }), []byte("\n"))
	encoding, _, _ := charset.DetermineEncoding(sample, "")
	decoded, err := encoding.NewDecoder().Bytes(data)
	if err != nil {
		return "", err
	}
	text, err := plaintext.Decode(decoded)
	if err != nil {
		return "", fault.Newf(fault.Invalid, "This is not a CSV file that can be read: %v. In a spreadsheet, choose Save As and then CSV UTF-8.", err)
	}
	return text, nil
}

// readTable cuts text at whichever separator gives the best header.
func readTable(text string) (table, error) {
	separators := []rune{'\t', ';', ',', '|'}
	first, rest, _ := strings.Cut(text, "\n")
	if named, ok := strings.CutPrefix(strings.ToLower(strings.Trim(first, `"`)), "sep="); ok && named != "" {
		separators, text = []rune(named)[:1], "\n"+rest
	}
	var separator rune
	var header row
	var at, best int
	for _, candidate := range separators {
		for i, r := range readRows(text, candidate, headerReach+1) {
			score := headerScore(r)
			if score > best || score > 0 && score == best && r.line == header.line && len(r.cells) > len(header.cells) {
				separator, header, at, best = candidate, r, i, score
			}
		}
	}
	if strings.TrimSpace(text) == "" {
		return table{}, fault.New(fault.Invalid, "The roster is empty. Choose a file, or paste its rows.")
	} else if best == 0 {
		return table{}, fault.New(fault.Invalid, "No row names the columns. Put one above the students, with any of the headings Name, First name, Last name, Student number and Email.")
	}
	rows := readRows(text, separator, MaxEntries+spareRows)
	if len(rows) == MaxEntries+spareRows {
		return table{}, errTooMany()
	}
	if slices.ContainsFunc(rows, func(r row) bool { return r.wraps }) {
		if err := checkQuotes(text, separator); err != nil {
			return table{}, err
		}
	}
	return table{above: rows[:at], header: header, body: rows[at+1:]}, nil
}

func errTooMany() error {
	return fault.Newf(fault.Invalid, "A roster can have at most %d students.", MaxEntries)
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, !unicode.IsSpace(separator)
	return reader
}

// readRows returns the first rows that are not empty. It allows stray quotation marks, as in Robert "Bob" Smith.
func readRows(text string, separator rune, most int) (rows []row) {
	reader := newReader(text, separator)
	reader.LazyQuotes = true
	for len(rows) < most {
		cells, err := reader.Read()
		if err != nil {
			break
		}
		r := row{cells: cells[:min(len(cells), maxColumns)]}
		r.line, _ = reader.FieldPos(0)
		for i, cell := range r.cells {
			r.cells[i], r.wraps = tidy(cell), r.wraps || strings.Contains(cell, "\n")
		}
		if len(r.filled()) > 0 {
			rows = append(rows, r)
		}
	}
	return rows
}

// checkQuotes finds a quotation mark that would swallow the rows after it.
func checkQuotes(text string, separator rune) error {
	for reader := newReader(text, separator); ; {
		_, err := reader.Read()
		if broken, ok := errors.AsType[*csv.ParseError](err); ok && errors.Is(err, csv.ErrQuote) {
			return fault.Newf(fault.Invalid, "Line %d has a quotation mark that is not closed at the end of its cell.", broken.StartLine)
		} else if err != nil && !ok {
			return nil
		}
	}
}

// tidy puts a cell on one line, without characters that cannot be seen. Some scripts need the joiners.
func tidy(cell string) string {
	visible := strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Cf) && !unicode.Is(unicode.Join_Control, r) {
			return -1
		}
		return r
	}, cell)
	return norm.NFC.String(strings.Join(strings.Fields(visible), " "))
}
