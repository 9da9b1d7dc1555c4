package spec

// EveryKind is set by kinds_test.go: the kinds import this package, so its own tests cannot import them.
var EveryKind Format
