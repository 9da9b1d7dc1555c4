package main

import (
	"bytes"
	"os"
	"testing"
)

func TestTheTablesAreUpToDate(t *testing.T) {
	want, err := generate("../../../guest")
	if err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile("../tables.go"); err != nil || !bytes.Equal(got, want) {
		t.Errorf("tables.go is stale (%v): run go generate", err)
	}
}
