// Package panics turns a panic into an error, so that a bug met in one job, thread or command costs only that one.
package panics

import (
	"fmt"
	"log/slog"
	"runtime/debug"
)

// Recover sets *err if the calling function is panicking. It must be deferred directly.
// The error's text is one line, fit for a report. Logging the error with slog adds the stack.
func Recover(err *error) {
	if cause := recover(); cause != nil {
		*err = &recovered{cause: fmt.Sprint(cause), stack: string(debug.Stack())}
	}
}

// Catch runs work and returns its error, or its panic as one.
func Catch(work func() error) (err error) {
	defer Recover(&err)
	return work()
}

type recovered struct{ cause, stack string }

func (r *recovered) Error() string { return "internal error: " + r.cause }

func (r *recovered) LogValue() slog.Value { return slog.StringValue(r.Error() + "\n" + r.stack) }
