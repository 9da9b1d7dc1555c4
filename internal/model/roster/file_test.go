package roster

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func encoded(e encoding.Encoding, text string) string {
	text, _ = e.NewEncoder().String(text)
	return text
}

func listed(people []Person) (text string) {
	for _, p := range people {
		text += fmt.Sprintf("%s|%s|%s\n", p.Name, p.Number, p.Address)
	}
	return text
}

func read(t *testing.T, text string) File {
	t.Helper()
	f, err := Read([]byte(text))
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return f
}

func TestFilesAsTheyAreSaved(t *testing.T) {
	const (
		both     = "Zoë O'Neil|007|zoe@example.edu\nJan de Vries|1234|jan@example.edu\n"
		plain    = "Name,Student number,Email\nZoë O'Neil,007,zoe@example.edu\nJan de Vries,1234,jan@example.edu\n"
		noNumber = "Zoë O'Neil||zoe@example.edu\nJan de Vries||jan@example.edu\n"
	)
	for name, c := range map[string]struct{ file, want string }{
		"Canvas": {`Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (881),Current Score
,,,,,Manual Posting,
    Points Possible,,,,,10.00,(read only)
"O'Neil, Zoë",51,007,zoe@example.edu,A,9.00,90
"de Vries, Jan",52,1234,jan@example.edu,A,,
"Student, Test",53,,8f2c0d1e,A,,
`, both},
		"Moodle": {`"First name","Last name","ID number",Institution,Department,"Email address","Course total (Real)"
Zoë,O'Neil,007,,,zoe@example.edu,-
Jan,"de Vries",1234,,,jan@example.edu,-`, both},
		"Blackboard": {encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
			"\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Student ID\"\t\"Last Access\"\r\n"+
				"\"O'Neil\"\t\"Zoë\"\t\"zoe\"\t\"007\"\t\"\"\r\n\"de Vries\"\t\"Jan\"\t\"jan\"\t\"1234\"\t\"\"\r\n"), "Zoë O'Neil|007|\nJan de Vries|1234|\n"},
		"Google Classroom": {`Last Name,First Name,Email Address,Lab 1
Date,,,3 Mar 2027
Points,,,100
Class average,,,90
O'Neil,Zoë,zoe@example.edu,90
de Vries,Jan,jan@example.edu,`, noNumber},
		"Brightspace": {"OrgDefinedId,Username,Last Name,First Name,Email,End-of-Line Indicator\n" +
			"#007,#zoe,O'Neil,Zoë,zoe@example.edu,#\n#1234,#jan,de Vries,Jan,jan@example.edu,#", both},
		"German Excel": {encoded(charmap.Windows1252, "Teilnehmer, Übung 1;;;\r\n;;;\r\nName;Vorname;Matrikel-Nr.;E-Mail\r\n"+
			"O'Neil;Zoë;\"=\"\"007\"\"\";zoe@example.edu\r\n;;;\r\nde Vries;Jan;1234;jan@example.edu\r\n2 Studierende;;;\r\n"), both},
		"Spanish":              {"Apellidos;Nombre;Correo electrónico\nO'Neil;Zoë;zoe@example.edu\nde Vries;Jan;jan@example.edu", noNumber},
		"a named separator":    {"\ufeffsep=:\r\n" + strings.ReplaceAll(plain, ",", ":"), both},
		"pasted cells":         {"EMAIL\tstudent #\t full_name \nzoe@example.edu\t'007\tZoe\u0308\u00a0O'Neil\njan@example.edu \t1234.0\tJan  de Vries", both},
		"typed":                {"Name, ID, E-mail (required)\n\"O'Neil, Zoë\", 007, Zoë <zoe@example.edu>\nJan de Vries, 1234, mailto:jan@example.edu", both},
		"twice over":           {plain + plain + "Jan de Vries,,JAN@example.edu\nTotal,2,", both},
		"a late accent":        {"Name,Notes\nJan," + strings.Repeat("x", 2000) + "\nZoë", "Jan||\nZoë||\n"},
		"names alone":          {"Name\nO'Neil, Zoë\nBob \"B\" King, Jr.\nNull", "Zoë O'Neil||\nBob \"B\" King, Jr.||\nNull||\n"},
		"a summary's namesake": {"ID,Surname,Forename\n10,Points Possible,\n1,Sum,Wai\n```", "Wai Sum|1|\n"},
		"namesakes":            {"Name,ID,Email\nLi Wei,1,n/a\nLi Wei,2,", "Li Wei|1|\nLi Wei|2|\n"},
		"a parent's address":   {"Name,Parent email,School email\nJan,dad@example.org,jan@example.edu", "Jan||jan@example.edu\n"},
		"our own grades":       {"Student,Total,Real name,Student number,Email\nzed,1,Zoë O'Neil,\"=\"\"007\"\"\",zoe@example.edu\njdv,2,Jan de Vries,1234,jan@example.edu", both},
	} {
		f := read(t, c.file)
		if got := listed(f.People); got != c.want {
			t.Errorf("%s gives\n%swant\n%s", name, got, c.want)
		}
	}
}

func TestEveryLineThatIsLeftOutIsNamed(t *testing.T) {
	f := read(t, "Spring term\n\nName,ID\nPoints Possible,\nJan,1\nJan,1")
	want := []string{"Line 1, “Spring term”, is above the header.", "Line 4, “Points Possible”, is not a student.", "Line 6 repeats “Jan”, of line 5."}
	if !slices.Equal(f.Notes, want) {
		t.Errorf("got %q", f.Notes)
	}
}

func TestARefusalNamesItsCause(t *testing.T) {
	for file, want := range map[string]string{
		" \n":                       "is empty",
		"Jan,1,jan@example.edu":     "No row names the columns",
		"Name,Email\n":              "no students below the header",
		"PK\x03\x04\x00\x00":        "Save As",
		"Name,ID\nJan,1.23457E+11":  "Line 2 has the student number “1.23457E+11”, which a spreadsheet has rounded",
		"Name,Email\n\nJan,jan.edu": "Line 3 has “jan.edu” where one e-mail address should be",
		"Name,ID\nJan,1\nZoë,1":     "Lines 2 and 3 have the same student number",
		"Name,ID\nVries, Jan,1":     "Line 2 has 3 cells",
		"Name,ID\n\"Jan,1\nZoë,2":   "Line 2 has a quotation mark",
		"Name,Email\nJan,a@example.edu\nZoë,A@example.edu":      "Lines 2 and 3 have the same address",
		"Home email,Work email\na@example.edu,b@example.edu":    "“Home email” and “Work email” could both be the address",
		"Name\n" + strings.Repeat("x", 121):                     "over 120 characters",
		"Name\n" + strings.Repeat("Jan\n", 5000):                "at most 1000 students",
		"Name\n" + strings.Repeat("Jan de Vries\n", MaxBytes/8): "at most 4 MiB",
	} {
		if _, err := Read([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q: got %v, want %q", file, err, want)
		}
	}
}

func TestUploadingAgain(t *testing.T) {
	var stored []Entry
	for i, p := range read(t, "Name,ID,Email\nZoë Neil,007,zoe@example.edu\nJan Vries,12,\nLi Wei,,").People {
		stored = append(stored, Entry{ID: int64(i + 1), Person: p})
	}
	for file, want := range map[string]string{
		"Name,Email\nZoë Smith,ZOE@example.edu":        "1 Zoë Smith|007|ZOE@example.edu\n",
		"Name,ID,Email\nZoe Neil,7,new@example.edu":    "1 Zoe Neil|007|new@example.edu\n",
		"Name,ID\nJan de Vries,12\nWei Li,30\nAda,31":  "2 Jan de Vries|12|\n3 Wei Li|30|\n0 Ada|31|\n",
		"Name,ID\nJan Vries,13":                        "0 Jan Vries|13|\n",
		"Name,ID\nLi Wei,1\nLi Wei,2":                  "0 Li Wei|1|\n0 Li Wei|2|\n",
		"Name,ID\nAda King,12":                         "“Ada King” would have the same student number, “12”, as “Jan Vries” has",
		"Name,ID,Email\nZoë Neil,12,zoe@example.edu\n": "“Zoë Neil” would have the same student number",
	} {
		plan, err := Merge(stored, read(t, file).People)
		got := ""
		for _, c := range plan.Changes {
			got += fmt.Sprint(c.Old.ID, " ", listed([]Person{c.New}))
		}
		if err == nil && got != want || err != nil && !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %q, %v, want %q", file, got, err, want)
		}
	}
}

// Whatever a preview shows is what is saved, and saving it twice changes nothing.
func TestAnyFileIsRefusedOrSettles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	cells := []string{"", "", "Jan", "Zoë Neil", `"Neil, Zoë"`, "7", "007", "a@example.edu", "B@example.edu", "-", "Total", `"`, "#1", "a b 1"}
	for range 3000 {
		text := "Name,ID,Email,Notes"
		for i := range 4 * (1 + random.IntN(3)) {
			text += string("\n,,,"[i%4]) + cells[random.IntN(len(cells))]
		}
		f, err := Read([]byte(text))
		if err != nil {
			continue
		}
		var stored []Entry
		for i, p := range f.People {
			stored = append(stored, Entry{ID: int64(i + 1), Person: p})
		}
		saved, err := ReadSaved(f.Saved())
		if err != nil || !slices.Equal(saved, f.People) {
			t.Fatalf("%q: previewed %v, saved %v, %v", text, f.People, saved, err)
		}
		plan, err := Merge(stored, saved)
		if err != nil || len(plan.Absent) > 0 || slices.ContainsFunc(plan.Changes, Change.Differs) {
			t.Fatalf("%q: uploading it again gives %+v, %v", text, plan, err)
		}
	}
}
