package roster

import (
	"slices"
	"strings"

	"github.com/fore-judge/fore/internal/base/fault"
)

// A field is something that a column can hold.
type field int

const (
	fullName field = iota
	givenName
	familyName
	number
	address
	// login is a user name, which is used if it is an address.
	login
	fields
)

func (f field) String() string {
	return [fields]string{"name", "first name", "last name", "student number", "address", "address"}[f]
}

// headings lists what each field is called, folded. A heading in an earlier string is preferred.
var headings = [fields][]string{
	fullName: {
		"fullname studentname studentfullname realname sortablename lastfirst lastnamefirstname namelastfirst studentsname " +
			"vollstandigername nomcomplet nombrecompleto nomecompleto nomprenom nometprenom namevorname apellidosynombre nombreyapellidos",
		"name names nom nombre nome naam namn navn 姓名 氏名 фио",
		"student students displayname participant learner pupil studierender etudiant estudiante alumno aluno",
	},
	givenName: {
		"firstname firstnames givenname givennames forename forenames studentfirstname vorname prenom voornaam fornamn fornavn imie nombres имя",
		"first given fname legalfirstname", "preferredname preferredfirstname",
	},
	familyName: {
		"lastname lastnames surname familyname studentlastname nachname familienname nomdefamille apellido apellidos " +
			"sobrenome apelido cognome achternaam efternamn etternavn nazwisko фамилия",
		"last family lname legallastname",
	},
	number: {
		"studentnumber studentno studentnr studentnum studentid studentidnumber matriculationnumber matricno matricnumber matrikelnummer " +
			"matrikelnr matrnr matricula matricola matricule numeroetudiant numerodetudiant studentnummer registrationnumber rollnumber rollno 学号 學號",
		"sisuserid sisid idnumber orgdefinedid sid universityid campusid emplid idnummer numerodidentification numerodeid",
		"id number",
	},
	address: {
		"email emailaddress emailaddresses emails mail studentemail studentemailaddress emailadresse emailadres courriel " +
			"adressedecourriel adresseemail correo correoelectronico direcciondecorreo enderecodeemail epost",
	},
	login: {"sisloginid loginid login username userid address"},
}

// meaning returns the field that a heading names, and its rank, of which the lowest is best.
func meaning(heading string) (f field, rank int, known bool) {
	if len(heading) > maxName || strings.Contains(heading, "@") {
		return 0, 0, false
	}
	heading = strings.Replace(heading, "#", "number", 1)
	key := fold(heading)
	// A note in brackets is left out, as in "Email (required)".
	bare, _, _ := strings.Cut(heading, "(")
	keys := []string{key, fold(bare)}
	for f, ranks := range headings {
		for rank, names := range ranks {
			if slices.ContainsFunc(keys, func(key string) bool { return key != "" && strings.Contains(" "+names+" ", " "+key+" ") }) {
				return field(f), rank, true
			}
		}
	}
	someoneElses := slices.ContainsFunc([]string{"parent", "guardian", "advis", "teacher", "tutor"}, func(who string) bool { return strings.Contains(key, who) })
	if strings.Contains(key, "email") && !someoneElses && len(wordsOf(heading)) <= 4 {
		return address, 1, true
	}
	return 0, 0, false
}

// headerScore counts the fields that a row names. One that holds an address is a student's.
func headerScore(r row) int {
	named := map[field]bool{}
	for _, cell := range r.cells {
		if _, ok := parseAddress(cell); ok {
			return 0
		}
		if f, _, known := meaning(cell); known {
			named[f] = true
		}
	}
	return len(named)
}

// columns holds the index of each field that the table has.
type columns map[field]int

func (c columns) has(f field) bool {
	_, ok := c[f]
	return ok
}

func (c columns) cell(r row, f field) string {
	if i, ok := c[f]; ok && i < len(r.cells) {
		return r.cells[i]
	}
	return ""
}

// chooseColumns takes for each field the best-named column that is not empty.
func (t table) chooseColumns() (columns, error) {
	chosen, ranks, rivals := columns{}, map[field]int{}, columns{}
	for i, heading := range t.header.cells {
		f, rank, known := meaning(heading)
		switch {
		case !known || !t.holds(i, f):
		case !chosen.has(f) || rank < ranks[f]:
			chosen[f], ranks[f] = i, rank
			delete(rivals, f)
		case rank == ranks[f] && !slices.Equal(t.column(i), t.column(chosen[f])):
			rivals[f] = i
		}
	}
	if chosen.has(address) {
		delete(chosen, login)
	}
	for f := range fields {
		if rivals.has(f) && chosen.has(f) {
			return nil, fault.Newf(fault.Invalid, "The columns “%s” and “%s” could both be the %s. Delete or rename the one that is not.",
				t.header.cells[chosen[f]], t.header.cells[rivals[f]], f)
		}
	}
	return chosen, nil
}

func (t table) column(i int) []string {
	cells := make([]string, len(t.body))
	for j, r := range t.body {
		if i < len(r.cells) {
			cells[j] = r.cells[i]
		}
	}
	return cells
}

func (t table) holds(i int, f field) bool {
	return slices.ContainsFunc(t.column(i), func(cell string) bool {
		if f == login {
			_, ok := parseAddress(cell)
			return ok
		}
		return !isBlank(cell)
	})
}

// A Column says what a file's column was taken for.
type Column struct{ Heading, Meaning string }

func (t table) describe(c columns) (used []Column) {
	for f := range fields {
		if c.has(f) {
			used = append(used, Column{t.header.cells[c[f]], f.String()})
		}
	}
	return used
}
