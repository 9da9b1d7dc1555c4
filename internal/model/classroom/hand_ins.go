package classroom

import (
	"cmp"
	"fmt"
	"regexp"
	"strconv"
	"sync"
	"time"

	"github.com/fore-judge/fore/internal/base/plaintext"
)

// A HandIn is one attempt as a file in an assignment's download.
type HandIn struct {
	Path string
	Row  *Row
	// Number is the part's, from 1.
	Number int
	Grade  Grade
	Try    Try
	// Verdict is for the caller to fill in, for code.
	Verdict string
}

// standing marks the attempt that earns most, at the end of its file's name and in the index.
func (h HandIn) standing() (suffix, cell string) {
	switch {
	case h.Grade.Counts(h.Try):
		return "-counts", "yes"
	case h.Grade.Counted() && h.Grade.Best.ID == h.Try.ID:
		return "-overridden", "overridden"
	}
	return "", ""
}

const maxFileName = 40

// reservedName matches what Windows keeps for its devices.
var reservedName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(con|prn|aux|nul|com\d|lpt\d)$`) })

// StudentFolders names a folder for each row. They are distinct, and safe on any file system.
func StudentFolders(rows []Row) []string {
	folders, count := make([]string, len(rows)), map[string]int{}
	for i, row := range rows {
		folders[i] = cmp.Or(plaintext.Hyphenate(row.Student.Name, maxFileName), "student")
		if name := plaintext.Hyphenate(row.Student.Identity.Name, maxFileName); name != "" {
			folders[i] = name + "_" + folders[i]
		}
		count[folders[i]]++
	}
	for i, folder := range folders {
		if count[folder] > 1 || reservedName().MatchString(folder) {
			folders[i] += "+" + strconv.FormatInt(rows[i].Student.ID, 10)
		}
	}
	return folders
}

// HandIns lists a student's attempts, part by part and oldest first.
func HandIns(row *Row, folder string) (all []HandIn) {
	for i, g := range row.Grades {
		part, extension := plaintext.Hyphenate(cmp.Or(PrivateName(g.Part.Problem), g.Part.Problem), maxFileName), ".go"
		if g.Part.IsWritten() {
			part, extension = "written", ".txt"
		}
		for n, try := range g.Tries {
			h := HandIn{Row: row, Number: i + 1, Grade: g, Try: try}
			mark, _ := h.standing()
			h.Path = fmt.Sprintf("%s/%02d-%s/%03d%s%s", folder, h.Number, part, n+1, mark, extension)
			all = append(all, h)
		}
	}
	return all
}

// HandInsCSV returns the index of a download.
func HandInsCSV(all []HandIn, titles Titles) ([]byte, error) {
	timings := map[Timing]string{OnTime: "on time", Late: "late", TooLate: "too late", TooEarly: "before publishing"}
	records := [][]string{{
		"File", "Student", "Name", "Student number", "Part", "Title", "Received", "Timing", "Result", "Counts", "Points for the part", "Out of",
	}}
	for _, h := range all {
		result, student := cmp.Or(h.Verdict, "being judged"), h.Row.Student
		if h.Grade.Part.IsWritten() {
			if result = "not marked"; h.Try.Outcome != Waiting {
				result = "marked " + h.Try.Mark.String()
			}
		}
		_, counts := h.standing()
		identity := student.Identity.cells()
		records = append(records, []string{
			h.Path, asText(student.Name), identity[0], identity[1], strconv.Itoa(h.Number), asText(titles.Name(h.Grade.Part)),
			h.Try.ReceivedAt.In(h.Row.Terms.Due.Location()).Format(time.RFC3339), timings[h.Try.Timing], result, counts,
			gradeCell(h.Grade), h.Grade.Part.Points.String(),
		})
	}
	return encodeCSV(records)
}
