package compat

import (
	"bytes"
	"compress/gzip"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var (
	recordName   = flag.String("release", "", "record the release of this `name`")
	recordSource = flag.String("source", "", "the release's checkout, as an absolute `path`")
	recordBinary = flag.String("binary", "", "the release's judge binary, as an absolute `path`")
)

// TestRecord writes a release's record. It is a test so that it gathers facts exactly as the checks do.
func TestRecord(t *testing.T) {
	if *recordName == "" {
		t.Skip("records a release when given -release; see docs/releases.md")
	}
	if !filepath.IsAbs(*recordSource) || !filepath.IsAbs(*recordBinary) {
		t.Fatal("-source and -binary must be absolute paths")
	}
	r, p := release(filepath.Join(releasesFolder, *recordName)), program{*recordBinary}
	save := func(name string, facts []string) { write(t, r.path(name), strings.Join(sorted(facts), "\n")+"\n") }

	save("names.txt", nameFacts(publicPackages(t, *recordSource)))
	save("routes.txt", routeFacts(t, *recordSource))
	save("migrations.txt", migrationFacts(t, os.DirFS(filepath.Join(*recordSource, "migrations"))))
	save("yaml.txt", yamlFacts(t, p.run(t, 0, "", "schema")))
	save("commands.txt", commandFacts(func(args ...string) (string, bool) {
		out, err := p.command(args...).Output()
		return string(out), err == nil
	}))

	s := p.serve(t, filepath.Join(t.TempDir(), "judge.db"))
	save("openapi.txt", openAPIFacts(t, s.page(user{}, apiPrefix+"/openapi.json")))
	kept := s.useEverything()
	save("json.txt", s.jsonFacts(kept))
	s.overturnAcceptance(kept.Users["second"])
	kept.Owed = s.crashWhileConfirming(kept.Users["second"])
	r.saveDatabase(s, kept)

	s, kept = r.reopen(t, p)
	save("answers.txt", s.answerFacts(kept))
	save("versions.txt", versionFacts(t, s.database))
}

func (r release) saveDatabase(s *site, kept secrets) {
	t, backup := s.t, filepath.Join(s.t.TempDir(), "backup.db")
	s.run(t, 0, "", "backup", "--db", s.database, backup)
	if empty := emptyTables(t, backup); len(empty) > 0 {
		t.Fatalf("the scenario puts nothing in %v", empty)
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	_, err := packer.Write([]byte(read(t, backup)))
	must(t, err)
	must(t, packer.Close())
	write(t, r.path("judge.db.gz"), packed.String())
	text, err := json.MarshalIndent(kept, "", "  ")
	must(t, err)
	write(t, r.path("secrets.json"), string(text)+"\n")
}
