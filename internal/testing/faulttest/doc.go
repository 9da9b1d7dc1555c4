// Package faulttest holds only tests. They build the real binary, put it under
// load, and then kill it, its workers or NATS, or fill its disk.
//
// The long form is
//
//	go test ./internal/testing/faulttest -run ServerKilled -v -timeout 1h -kills 1000 -sites 5 -run-every 5
package faulttest
