package doctor_test

import (
	"strings"
	"testing"

	"github.com/flowmedic/flowmedic/bot/sandbox/fakepager"
	"github.com/flowmedic/flowmedic/bot/sandbox/fakeslack"
)

func TestPagingIsCheckedWithoutPaging(t *testing.T) {
	const hook = "webhook_url: '${HOOK}', webhook_secret: "
	key := "pagerduty_key: " + fakepager.Key("sesame")
	for name, test := range map[string]struct {
		settings, restKey string
		second            fakeslack.User
		leaves            bool
		failures          int
		want              []string
	}{
		"sound": {settings: key + ", " + hook + fakepager.WebhookSecret, restKey: fakepager.APIKey,
			want: []string{"its people are in C0INCIDENTS", "right form", "has an address", "can read incidents"}},
		"not in the channel": {settings: key, leaves: true, want: []string{
			"warn  rota data: a mention in C0INCIDENTS does not reach night",
		}},
		"a bot": {
			settings: key, second: fakeslack.User{Bot: true}, failures: 1, want: []string{"night is a bot"},
		},
		"deactivated": {
			settings: key, second: fakeslack.User{Deactivated: true}, failures: 1, want: []string{"is deactivated"},
		},
		"Slack alone":  {want: []string{"pages only in Slack"}},
		"short key":    {settings: "pagerduty_key: sesame", failures: 1, want: []string{"it has 6 characters"}},
		"short secret": {settings: hook + "sesame", want: []string{"openssl rand"}},
		"keys swapped": {settings: "pagerduty_key: " + fakepager.APIKey, restKey: fakepager.Key("sesame"), failures: 2,
			want: []string{"like a REST key", "with 401"}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			pager := fakepager.Start(w.clock)
			defer pager.Close()
			w.env["FLOWMEDIC_PAGERDUTY_URL"], w.env["HOOK"] = pager.URL, pager.WebhookURL("sesame")
			w.env["FLOWMEDIC_PAGERDUTY_API_KEY"] = test.restKey
			w.file = rotation + "\ndefaults: {tier: page, rota: data, " + test.settings + "}"
			test.second.ID, test.second.Name = "U0SECOND", "night"
			if w.slack.SetUser(test.second); test.leaves {
				w.slack.Leave(fakeslack.Incidents, "U0SECOND")
			}
			got := expect(t, w.doctor().Examine(t.Context()), test.failures, test.want...)
			if len(pager.Events("")) > 0 || name == "sound" && strings.Contains(got, "warn") {
				t.Errorf("an event or a warning:\n%s", got)
			}
		})
	}
}
