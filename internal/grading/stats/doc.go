// Package stats decides whether samples contradict a declared distribution.
//
// Every test takes alpha, and rejects samples that do follow the distribution
// with probability at most alpha. That holds at any sample size and however far
// out in the tail, because each test is an exact tail sum or a proven bound.
// A test made of several divides alpha among them (Bonferroni's inequality).
package stats
