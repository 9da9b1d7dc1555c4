// Package compat tests that what was released keeps working: commands, routes,
// JSON, YAML, exported names and stored data.
//
// Each folder of testdata/releases is the record of one release. Its text files
// list facts, one to a line. The tests gather the same facts from today's code,
// and fail if a recorded one is missing. docs/releases.md says how to add a record.
package compat
