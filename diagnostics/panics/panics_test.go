package panics

import (
	"errors"
	"io"
	"log/slog"
	"strings"
	"testing"
)

func TestAPanicIsAShortErrorThatLogsItsStack(t *testing.T) {
	err := Catch(func() error { panic("odd row") })
	if err == nil || err.Error() != "internal error: odd row" {
		t.Fatalf("got %v", err)
	}
	var log strings.Builder
	slog.New(slog.NewJSONHandler(&log, nil)).Error("failed", "error", err)
	if !strings.Contains(log.String(), "panics_test.go") {
		t.Errorf("no stack in %s", &log)
	}
}

func TestAnErrorPassesThrough(t *testing.T) {
	if err := Catch(func() error { return io.EOF }); !errors.Is(err, io.EOF) {
		t.Errorf("got %v", err)
	}
}
