package classroom

import (
	"testing"
	"time"
)

func TestNamesStayText(t *testing.T) {
	for _, name := range []string{"007", "1e5", "3-4", "0x1F", "=1+1", "+1", "-1", "@SUM(A1)", "\t=1", "TRUE", "false", "Mar-5", "sept2", "１２"} {
		if got := asText(name); got != "'"+name {
			t.Errorf("%q is written as %q", name, got)
		}
	}
	for _, name := range []string{"gopher", "Zoë", "李雷", "may", "marty.b", "e5"} {
		if got := asText(name); got != name {
			t.Errorf("%q is written as %q", name, got)
		}
	}
}

func TestCSV(t *testing.T) {
	students := []Student{{ID: 1, Name: "007"}, {ID: 2, Name: "Zoë", Identity: Identity{"Zoë O'Neil", "0012", "12@example.edu"}}}
	w := Work{
		Assignment: Assignment{
			Title: "=cmd|x; =1", SetAt: setAt, Terms: Terms{Due: due, LateDays: 1, Penalty: 25},
			Parts: []Part{{ID: 1, Problem: "p", Points: 10 * Point}, {ID: 2, Question: "Why?", Points: 5 * Point}},
		},
		Students:   students,
		Extensions: map[int64]time.Time{2: due.Add(Day)},
		Attempts: []Attempt{
			{StudentID: 1, PartID: 1, ReceivedAt: due.Add(time.Hour), Outcome: Credited},
			{StudentID: 2, PartID: 1, ReceivedAt: due.Add(time.Hour), Outcome: Credited},
			{StudentID: 2, PartID: 2, ReceivedAt: due},
		},
	}
	got, err := AssignmentCSV(w, Titles{"p": `Say "hi", twice`})
	want := "\ufeffStudent,\"Part 1: Say \"\"hi\"\", twice (10)\",Part 2: Written answer (5),Total,Out of,Late parts,Unmarked parts,Deadline,Real name,Student number,Email\r\n" +
		"'007,7.5,0,7.5,15,1,0,2027-03-15 23:59 UTC,,,\r\n" +
		"Zoë,10,,10,15,0,1,2027-03-16 23:59 UTC,Zoë O'Neil,\"=\"\"0012\"\"\",12@example.edu\r\n"
	if string(got) != want || err != nil {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}

	got, err = ClassCSV(students, []Work{w})
	want = "\ufeffStudent,'=cmd|x;' =1 (15),Total,Out of,Unmarked parts,Real name,Student number,Email\r\n'007,7.5,7.5,15,0,,,\r\nZoë,10,10,15,1,Zoë O'Neil,\"=\"\"0012\"\"\",12@example.edu\r\n"
	if string(got) != want || err != nil {
		t.Errorf("got %q, %v\nwant %q", got, err, want)
	}
}

func TestTheRostersCellsStayAsTyped(t *testing.T) {
	for identity, want := range map[Identity][3]string{
		{"Ada King", "1234567", "ada@example.edu"}:   {"Ada King", "1234567", "ada@example.edu"},
		{"=1+1", "123456789012", "-1+2@example.edu"}: {"'=1+1", `="123456789012"`, "'-1+2@example.edu"},
		{"True", "12-03", "=a@example.edu"}:          {"'True", `="12-03"`, "'=a@example.edu"},
		{"May 5", "1E5", ""}:                         {"'May 5", `="1E5"`, ""},
		{"", `1"&A1&"`, ""}:                          {"", `'1"&A1&"`, ""},
		{"李雷", "=1+1", ""}:                           {"李雷", "'=1+1", ""},
		{"Ada", "S007", ""}:                          {"Ada", "S007", ""},
	} {
		if got := [3]string(identity.cells()); got != want {
			t.Errorf("%q is written as %q", identity, got)
		}
	}
}
