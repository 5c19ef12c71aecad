package gcp

import (
	"context"
	"time"

	"github.com/flowmedic/flowmedic/diagnostics"
	"github.com/flowmedic/flowmedic/diagnostics/events"
	"github.com/flowmedic/flowmedic/diagnostics/gcp/dataflow"
)

const (
	jobMessageLog = "job-message"
	// maxMessagePages bounds each of the three steps of readMessages.
	maxMessagePages = 4
	// closingMessages is how long before its end a job says why it ended.
	closingMessages = 5 * time.Minute
)

// readMessages reads a job's messages, which come oldest first only. If there are too many, it goes on
// with warnings and errors alone, and then skips to the errors at the end. It reports whether it skipped any.
func (r *JobReader) readMessages(
	ctx context.Context, since time.Time, job func() diagnostics.Job,
) (cut bool, err error) {
	var readAll bool
	for _, importance := range []string{"JOB_MESSAGE_BASIC", "JOB_MESSAGE_WARNING"} {
		if since, readAll, err = r.readMessagesFrom(ctx, since, importance); err != nil || readAll {
			return false, err
		}
	}
	if closing := endOf(job(), r.client.config.Clock.Now()).Add(-closingMessages); closing.After(since) {
		since, cut = closing, true
	}
	_, readAll, err = r.readMessagesFrom(ctx, since, "JOB_MESSAGE_ERROR")
	ranOutOfPages := !readAll && err == nil
	return cut || ranOutOfPages, err
}

// readMessagesFrom adds up to maxMessagePages of messages to r.messages.
// It returns the time of the latest, or since if there was none, and whether it reached the last page.
func (r *JobReader) readMessagesFrom(
	ctx context.Context, since time.Time, importance string,
) (reached time.Time, readAll bool, err error) {
	reached, token := since, ""
	for range maxMessagePages {
		query := pageQuery(token)
		query.Set("minimumImportance", importance)
		query.Set("startTime", timestampOf(since))
		page, err := getDataflow[dataflow.ListJobMessagesResponse](ctx, r.client, r.ref.Project,
			jobPath(r.ref)+"/messages", query)
		if err != nil {
			return reached, false, err
		}
		var lines []events.Line
		for _, message := range page.JobMessages {
			line := events.Line{
				Log:      jobMessageLog,
				Severity: events.ParseSeverity(message.MessageImportance),
				Time:     timeOf(message.Time),
				Text:     message.MessageText,
			}
			if lines = append(lines, line); line.Time.After(reached) {
				reached = line.Time
			}
		}
		r.locked(func() { r.messages = append(r.messages, lines...) })
		if token = page.NextPageToken; token == "" {
			return reached, true, nil
		}
	}
	return reached, false, nil
}
