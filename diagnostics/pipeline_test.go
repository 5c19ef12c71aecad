package diagnostics

import (
	"slices"
	"testing"
)

func TestPipelineOf(t *testing.T) {
	for name, want := range map[string]string{
		"orders-daily":                                "orders-daily",
		"orders-daily-20270102":                       "orders-daily",
		"orders-daily-2027-01-02":                     "orders-daily",
		"orders-daily-20270102-031500":                "orders-daily",
		"orders-daily-2027-01-02t03-15-00z":           "orders-daily",
		"orders-daily-20270102031500":                 "orders-daily",
		"orders-20270102-eu":                          "orders-eu",
		"orders-1798859700":                           "orders",
		"orders-9f3a77c1":                             "orders",
		"orders-40417726":                             "orders",
		"orders-20270102-9f3a77c1":                    "orders",
		"orders-0b9e7c52-1d0f-4c6a-9a57-3f2d8e6b1c44": "orders",
		"wordcount-etl-0102031500-5d2c91ab":           "wordcount-etl",
		"beamapp-etl-0102031500-482913-k3v9x0qa":      "beamapp-etl",
		"ads-1234567890-daily":                        "ads-1234567890-daily",
		"ads-9876543210":                              "ads-9876543210",
		"orders-daily-abcdefab":                       "orders-daily",
		"x-root-0323030012-5d2c9":                     "x-root",
		"orders-mp--1700000000-1234567890123456789":   "orders",
		"orders-202703":                               "orders",
		"orders-20270323-try2":                        "orders",
		"orders-20270323-attempt-3-0c1d2e3f":          "orders",
		"orders-20270323-001":                         "orders-001",
		"orders-20270323-12ab34cd":                    "orders",
		"payments-retry":                              "payments-retry",
		"tenant-41":                                   "tenant-41",
		"tenant-41-20270102":                          "tenant-41",
		"tenant-104233":                               "tenant-104233",
		"export-defaced":                              "export-defaced",
		"s3-to-bq-v2":                                 "s3-to-bq-v2",
	} {
		if got := PipelineOf(name); got != want {
			t.Errorf("PipelineOf(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestTheDatesInAJobsName(t *testing.T) {
	for name, want := range map[string][]string{
		"orders":                     nil,
		"orders-202703":              {"2027-03"},
		"orders-20270323-12ab34cd":   {"2027-03-23"},
		"orders-20270323-04":         {"2027-03-23 04"},
		"orders-2027-03-23t04-15-09": {"2027-03-23 04:15:09"},
		"refill-20270301-20270307":   {"2027-03-01", "2027-03-07"},
		"orders-20270322-1798859700": {"2027-03-22", "2027-01-02 03:15:00"},
		"x-root-0323030012-5d2c9":    nil,
	} {
		var got []string
		_, stamps := SplitJobName(name)
		for _, stamp := range stamps {
			got = append(got, stamp.Text)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s has the dates %q, want %q", name, got, want)
		}
	}
}
