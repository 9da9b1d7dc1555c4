// Package model holds the plain types that every later layer shares, and the
// rules that need nothing but those types. It knows neither the database nor
// an engine.
package model
