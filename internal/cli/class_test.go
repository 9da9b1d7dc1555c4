package cli

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fore-judge/fore/internal/model/classroom"
	"github.com/fore-judge/fore/internal/site/account"
	"github.com/fore-judge/fore/internal/site/proposal"
	"github.com/fore-judge/fore/internal/testing/foldertest"
)

func TestACourseIsPushedFromAFolder(t *testing.T) {
	server, s := siteWithGopher(t), newShell(t)
	ctx, db := t.Context(), server.Store
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	s.judge("login "+server.URL+" --name gopher --password-stdin", "correct horse\n", 0)
	teacher, err := db.UserByNameKey(ctx, "gopher")
	must(err)
	id, err := db.CreateClass(ctx, teacher.ID, "Dice")
	must(err)
	s.judge("class list", "", 0, "owner", "Dice")

	s.judge("import exercism "+foldertest.Make(t, "go", exercise("twice", "func Twice(n int) int { return 2 * n }"))+" --out course", "", 0)
	s.judge("import kattis "+foldertest.Make(t, "scored", scoredPackage)+" --out course", "", 0)
	s.write("course/sixes.yaml", proposal.Example)
	s.write("course/bad.yaml", strings.Replace(proposal.Example, "difficulty:", "hardness:", 1))
	s.judge("class push nonesuch course", "", 2, `no class "nonesuch"`)
	s.judge("class push dice course", "", 1, "3 created, 1 refused", filepath.Join("course", "bad.yaml")+":2: ")

	revision := func() string {
		revision, err := db.PrivateProblemRevision(ctx, classroom.PrivateSlug(id, "scored"))
		must(err)
		return revision
	}
	first := revision()
	must(os.Remove("course/sixes.yaml"))
	s.judge("class push dice course --prune", "", 1, "2 unchanged, 1 refused, 1 kept", "nothing is deleted")
	must(os.Remove("course/bad.yaml"))
	s.judge("class push dice course", "", 0, "2 unchanged, 1 kept")

	must(filepath.WalkDir("course/scored", func(path string, _ os.DirEntry, err error) error {
		if filepath.Ext(path) == ".ans" {
			s.write(path, fmt.Sprintln(crc32.ChecksumIEEE([]byte(path))))
		}
		return err
	}))
	s.judge("class push dice course --prune --dry-run", "", 0, "1 updated, 1 unchanged, 1 deleted", "judged again", "changed nothing")
	if revision() != first {
		t.Error("the problem was saved again, though it was unchanged or the run was dry")
	}

	assignment, err := db.CreateAssignment(ctx, classroom.Assignment{
		ClassID: id, Title: "One", Terms: classroom.Terms{Due: db.Now()}, Parts: []classroom.Part{{Problem: classroom.PrivateSlug(id, "sixes"), Points: classroom.Point}},
	})
	must(err)
	s.judge("class push dice course --prune", "", 1, "1 updated", "while an assignment has it")
	s.write("course/sixes-again.yaml", proposal.Example+"formerly: [sixes]\n")
	s.judge(fmt.Sprint("class push ", id, " course/sixes-again.yaml --prune"), "", 0, "renamed from sixes", "1 updated, 2 deleted")
	s.judge("class list dice --json", "", 0, classroom.PrivateSlug(id, "sixes-again"))

	must(db.PublishAssignment(ctx, assignment))
	class, err := db.Class(ctx, teacher.ID, id)
	must(err)
	student, err := account.New(db).Create(ctx, "ann", "correct horse", false)
	must(err)
	_, err = db.JoinClass(ctx, student.ID, class.JoinCode)
	must(err)
	s.judge("class grades dice", "", 0, "One/1", "ann")
	s.judge("class grades dice one", "", 0, "PART1/1", "ann")
	var csv strings.Builder
	status := Execute(ctx, strings.Fields("class grades dice one --csv"), strings.NewReader(""), &csv, &csv)
	if status != 0 || !strings.HasPrefix(csv.String(), "\ufeffStudent,") || !strings.Contains(csv.String(), "\r\nann,") {
		t.Errorf("status %d, and the spreadsheet is %q", status, csv.String())
	}
}
