package chat_test

import (
	"testing"

	"github.com/flowmedic/flowmedic/bot/chat"
)

func TestNormalize(t *testing.T) {
	for typed, want := range map[string]string{
		" logs\u00a0`orders-daily`\u200b ":                         "logs orders-daily",
		"note “it’s fine”":                                         `note "it's fine"`,
		"stats —since 7d –all":                                     "stats --since 7d --all",
		"orders–daily and a—b":                                     "orders-daily and a--b",
		"note rerun — it worked":                                   "note rerun — it worked",
		"*diagnose* *orders daily* _orders_daily_":                 "diagnose orders daily orders_daily",
		"mute orders-* sales-*":                                    "mute orders-* sales-*",
		"<https://example.com/a;b?c=1&amp;d=2>":                    "https://example.com/a;b?c=1&d=2",
		"<https://example.com/jobs/1|the job>":                     "https://example.com/jobs/1",
		"<http://orders.io|orders.io>":                             "orders.io",
		"<mailto:primary@example.com|primary@example.com>":         "primary@example.com",
		"handoff <@U0BACKUP|backup> <#C0OPS|ops> <!here>":          "handoff <@U0BACKUP> #ops @here",
		"explain ```in &lt;module&gt;\r\n    __main__ &amp;lt;```": "explain in <module>\n    __main__ &lt;",
		"explain in <module>":                                      "explain in <module>",
	} {
		if got := chat.Normalize(typed); got != want {
			t.Errorf("Normalize(%q) = %q, want %q", typed, got, want)
		}
	}
}
