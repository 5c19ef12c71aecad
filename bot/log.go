package bot

import (
	"context"
	"log/slog"

	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

// maskedLog masks the errors and reasons in the bot's own log, which may quote a log, a notification or a person.
// The other attributes are identifiers.
type maskedLog struct {
	slog.Handler
	redactor *redact.Redactor
}

func (h maskedLog) Handle(ctx context.Context, record slog.Record) error {
	masked := slog.NewRecord(record.Time, record.Level, record.Message, record.PC)
	record.Attrs(func(attr slog.Attr) bool {
		masked.AddAttrs(h.masked(attr))
		return true
	})
	return h.Handler.Handle(ctx, masked)
}

func (h maskedLog) WithAttrs(attrs []slog.Attr) slog.Handler {
	var masked []slog.Attr
	for _, attr := range attrs {
		masked = append(masked, h.masked(attr))
	}
	return maskedLog{h.Handler.WithAttrs(masked), h.redactor}
}

func (h maskedLog) WithGroup(name string) slog.Handler {
	return maskedLog{h.Handler.WithGroup(name), h.redactor}
}

func (h maskedLog) masked(attr slog.Attr) slog.Attr {
	if _, isError := attr.Value.Any().(error); isError || attr.Key == "error" || attr.Key == "reason" {
		return slog.String(attr.Key, h.redactor.Text(attr.Value.String()))
	}
	return attr
}
