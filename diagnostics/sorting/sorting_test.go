package sorting_test

import (
	"cmp"
	"slices"
	"testing"

	"github.com/flowmedic/flowmedic/diagnostics/sorting"
)

func TestEqualElementsKeepTheirOrder(t *testing.T) {
	type row struct{ key, place int }
	var rows []row
	for place := range 100 {
		rows = append(rows, row{place * 7 % 3, place})
	}
	byKey := func(a, b row) int { return cmp.Compare(a.key, b.key) }
	got, want := sorting.Sorted(slices.Values(rows), byKey), slices.SortedStableFunc(slices.Values(rows), byKey)
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
