package maskedlog_test

import (
	"log"
	"log/slog"
	"strings"
	"testing"

	"github.com/flowmedic/flowmedic/bot/maskedlog"
	"github.com/flowmedic/flowmedic/diagnostics/panics"
	"github.com/flowmedic/flowmedic/diagnostics/redact"
)

func TestValuesAreMaskedAndIdentifiersAndStacksStay(t *testing.T) {
	var out strings.Builder
	logger := maskedlog.New(slog.NewTextHandler(&out, nil), redact.New(redact.Options{Personal: true}))
	logger.Error("step failed",
		"error", panics.Catch(func() error { panic("no customer 'Hana Novak'") }),
		"job", "2027-03-22_18_50_00-7000000000000000001", "notification", "13570246813579024", "channel", "C04KX7Q2ZP9",
		"subject", "password:otter4z",
		"command", "password=sesame", "record", map[string]string{"name": "Ivo Brandt"}, "stray 'Eva Lindt'")
	log.New(logger, "", 0).Print("http: panic serving: token=tiger7x")
	for _, hidden := range []string{"Novak", "sesame", "Brandt", "Lindt", "tiger7x", "otter4z"} {
		if strings.Contains(out.String(), hidden) {
			t.Errorf("%q is in %s", hidden, &out)
		}
	}
	for _, kept := range []string{
		"maskedlog_test.go:", "2027-03-22_18_50_00-7000000000000000001", "13570246813579024", "C04KX7Q2ZP9", "serving",
	} {
		if !strings.Contains(out.String(), kept) {
			t.Errorf("%q is not in %s", kept, &out)
		}
	}
}
