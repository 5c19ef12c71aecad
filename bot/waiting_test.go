package bot

import (
	"context"
	"fmt"
	"testing"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakegoogle"
)

func TestAnAcknowledgementDoesNotWaitForSlowCommands(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "")
	w.fail("orders", missing("ledger"))
	w.settle()
	answer := make(chan struct{})
	defer close(answer)
	w.google.SetFault(func(ctx context.Context, _ fakegoogle.Call) int {
		select {
		case <-answer:
		case <-ctx.Done():
		}
		return 0
	})
	for i := range 80 {
		w.must(w.slack.Command(fmt.Sprint("U0ASKER", i), channel, "status"))
	}
	w.must(w.slack.Command(primary, channel, "ack #1"))
	w.replicas[0].step(w.replicas[0].ctx)
	_, err := w.slack.Await(primary, "is yours")
	w.must(err)
}
