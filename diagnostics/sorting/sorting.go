// Package sorting sorts slices of structs with one copy of the algorithm. The slices package compiles a copy for each
// type of struct, which in this program adds up to nearly a megabyte of memory.
package sorting

import (
	"iter"
	"slices"
	"sort"
)

// Sort sorts in place, and keeps equal elements in their order.
func Sort[T any](all []T, compare func(a, b T) int) {
	sort.SliceStable(all, func(i, j int) bool { return compare(all[i], all[j]) < 0 })
}

// Sorted returns the elements in a new slice, ordered as by Sort.
func Sorted[T any](elements iter.Seq[T], compare func(a, b T) int) []T {
	all := slices.Collect(elements)
	Sort(all, compare)
	return all
}
