package classroom

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// AssignmentCSV returns an assignment's grades for a spreadsheet.
func AssignmentCSV(w Work, titles Titles) ([]byte, error) {
	header := []string{"Student"}
	for i, part := range w.Assignment.Parts {
		header = append(header, fmt.Sprintf("Part %d: %s (%s)", i+1, titles.Name(part), part.Points))
	}
	records := [][]string{append(header, "Total", "Out of", "Late parts", "Unmarked parts", "Deadline")}
	for _, row := range w.Rows() {
		record := []string{asText(row.Student.Name)}
		for _, g := range row.Grades {
			record = append(record, gradeCell(g))
		}
		records = append(records, append(record, row.Total().String(), w.Assignment.Points().String(),
			strconv.Itoa(row.LateParts()), strconv.Itoa(row.Unmarked()), row.Terms.Due.Format("2006-01-02 15:04 ")+row.Terms.Due.Location().String()))
	}
	return encodeCSV(withIdentities(records, w.Students))
}

// gradeCell leaves an unmarked answer empty, and code that awaits its verdict, so that it is not taken for a zero.
func gradeCell(g Grade) string {
	if !g.HasPoints() && (len(g.ToMark()) > 0 || g.Judging()) {
		return ""
	}
	return g.Points.String()
}

// ClassCSV returns the students' totals on each of the assignments.
func ClassCSV(students []Student, assignments []Work) ([]byte, error) {
	header := []string{"Student"}
	var possible Points
	rows := make([]map[int64]Row, len(assignments))
	for i, w := range assignments {
		header = append(header, asText(fmt.Sprintf("%s (%s)", w.Assignment.Title, w.Assignment.Points())))
		possible += w.Assignment.Points()
		rows[i] = map[int64]Row{}
		for _, row := range w.Rows() {
			rows[i][row.Student.ID] = row
		}
	}
	records := [][]string{append(header, "Total", "Out of", "Unmarked parts")}
	for _, student := range students {
		record, total, unmarked := []string{asText(student.Name)}, Points(0), 0
		for _, byStudent := range rows {
			row := byStudent[student.ID]
			record = append(record, row.Total().String())
			total, unmarked = total+row.Total(), unmarked+row.Unmarked()
		}
		records = append(records, append(record, total.String(), possible.String(), strconv.Itoa(unmarked)))
	}
	return encodeCSV(withIdentities(records, students))
}

// encodeCSV starts with a byte-order mark, without which Excel misreads UTF-8.
func encodeCSV(records [][]string) ([]byte, error) {
	file := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(file)
	w.UseCRLF = true
	for _, record := range records {
		for i, cell := range record {
			record[i] = disarm(cell)
		}
	}
	err := w.WriteAll(records)
	return file.Bytes(), err
}

// asText puts an apostrophe before whatever a spreadsheet might read as a
// formula, number, date or truth value. Quotes alone do not stop it.
func asText(text string) string {
	if first, _ := utf8.DecodeRuneInString(text); unicode.IsLetter(first) && !dateOrTruth().MatchString(text) {
		return text
	}
	return "'" + text
}

var dateOrTruth = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(true|false|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[-. ]*\d[-. \d]*)$`)
})

// disarm allows for spreadsheets that are set to split lines at semicolons,
// where what follows one would begin a cell.
func disarm(cell string) string {
	pieces := strings.Split(cell, ";")
	for i, piece := range pieces[1:] {
		if strings.IndexAny(strings.TrimLeft(piece, ` "`), "=+-@") == 0 {
			pieces[i+1] = "'" + piece
		}
	}
	return strings.Join(pieces, ";")
}
