// Package generic holds a stand-in for each generic function of the allowed packages, named after its package and itself.
//
// Each has the type parameters of the original in the same order, and the same results, panics, aliasing and order of
// callbacks. The code is interpreted, so it hands long loops to compiled functions where it can. It may declare no types.
package generic
