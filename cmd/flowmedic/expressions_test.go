package main

import (
	"testing"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
)

// This package imports all the others, so it sees every expression.
func TestEveryRegularExpressionIsValid(t *testing.T) {
	if err := lazyregexp.CheckAll(); err != nil {
		t.Error(err)
	}
}
