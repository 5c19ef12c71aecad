// Package maskedlog is the bot's own log. Nothing can be written to it without being masked.
package maskedlog

import (
	"context"
	"log/slog"

	"github.com/flowmedic/flowmedic/diagnostics/lazyregexp"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// A Logger takes a constant message, and then keys and values as slog does. The zero Logger discards them.
type Logger struct {
	out      *slog.Logger
	redactor *redact.Redactor
}

// New returns a Logger that writes to a handler.
func New(handler slog.Handler, redactor *redact.Redactor) Logger {
	return Logger{slog.New(handler), redactor}
}

// A literal can only be a constant in another package, as no variable there can have this type.
type literal string

// Info logs a change in how the bot runs.
func (l Logger) Info(message literal, pairs ...any) { l.log(slog.LevelInfo, message, pairs) }

// Warn logs a fault that the bot works round.
func (l Logger) Warn(message literal, pairs ...any) { l.log(slog.LevelWarn, message, pairs) }

// Error logs a fault that delays or loses work.
func (l Logger) Error(message literal, pairs ...any) { l.log(slog.LevelError, message, pairs) }

// Write logs a line from a library that takes a log.Logger.
func (l Logger) Write(line []byte) (int, error) {
	l.Error("a library reported an error", "error", string(line))
	return len(line), nil
}

func (l Logger) log(level slog.Level, message literal, pairs []any) {
	ctx := context.Background()
	if l.out == nil || !l.out.Enabled(ctx, level) {
		return
	}
	var masked []slog.Attr
	for _, attr := range slog.Group("", pairs...).Value.Group() {
		masked = append(masked, slog.String(attr.Key, l.mask(attr.Value)))
	}
	l.out.LogAttrs(ctx, level, string(message), masked...)
}

// identifiers matches an id, a name, a number or an address, or several with commas between them.
var identifiers = lazyregexp.New(`^[\w./:#,\[\]-]*$`)

// mask takes every error, and any other value that is not an identifier, for text from a job's log.
func (l Logger) mask(value slog.Value) string {
	_, isError := value.Any().(error)
	text := value.Resolve().String() // which adds a panic's stack
	if !isError && identifiers.MatchString(text) {
		return l.redactor.Name(text)
	}
	return l.redactor.Text(text)
}
