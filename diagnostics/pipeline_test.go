package diagnostics

import "testing"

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
