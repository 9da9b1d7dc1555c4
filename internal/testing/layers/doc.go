// Package layers tests the rules on imports that depguard cannot see. The rest are in .golangci.yml.
package layers
