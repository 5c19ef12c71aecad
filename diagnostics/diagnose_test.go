package diagnostics

import (
	"fmt"
	"testing"
	"time"
)

func TestRankingAndVerdict(t *testing.T) {
	now := time.Date(2026, 1, 2, 3, 0, 0, 0, time.UTC)
	inLogs := func(name string, role Role, count int, ago time.Duration) Finding {
		basis := map[Role]Basis{Cause: ByRule, Symptom: BySymptom, Lead: ByLead}[role]
		return Finding{Rule: name, Title: name, Role: role, Count: count, Last: now.Add(-ago), Category: Data,
			Standing: Standing{Basis: basis}}
	}
	var (
		recurring = inLogs("recurring", Cause, 40, time.Minute)
		old       = inLogs("old", Cause, 40, time.Hour)
		once      = inLogs("once", Cause, 1, time.Minute)
		lull      = inLogs("lull", Symptom, 3, time.Minute)
		wrapper   = inLogs("wrapper", Lead, 1, time.Minute)
		quoted    = Finding{Title: "quoted", Role: Lead, Evidence: []Quote{{Text: "Workflow failed."}}}
		silence   = Finding{Title: "silence", Role: Lead}
		stuck     = Finding{Title: "stuck", Role: Symptom}
		skew      = Finding{Title: "skew", Role: Cause, Standing: Standing{Basis: ByPattern}}
		proof     = Finding{Title: "proof", Role: Proof}
	)
	for _, c := range []struct {
		state    State
		flow     Flow
		gaps     []Gap
		findings []Finding
		want     string
	}{
		{Failed, "", nil, []Finding{wrapper, lull, old}, "diagnosed old[lull]"},
		{Failed, "", nil, []Finding{wrapper, old, proof}, "diagnosed proof[] old[]"},
		{Failed, "", nil, []Finding{wrapper}, "inconclusive wrapper[]"},
		{Failed, "", nil, nil, "inconclusive"},
		{Failed, "", []Gap{{Source: "logs", IAMRole: "viewer"}}, []Finding{quoted, silence},
			"inconclusive Could not read logs[] quoted[]"},
		{Failed, "", []Gap{{Source: "logs"}}, []Finding{silence}, "inconclusive Could not read logs[]"},
		{Failed, "", []Gap{{Source: "all errors"}}, []Finding{quoted}, "inconclusive quoted[]"},
		{Failed, "", []Gap{{Source: "a probe", Need: "image", IAMRole: "reader"}}, []Finding{silence},
			"inconclusive silence[]"},
		{Failed, "", []Gap{{Source: "logs", Transient: true}}, []Finding{old}, "diagnosed old[]"},
		{Running, Degraded, nil, []Finding{lull, stuck, recurring}, "diagnosed recurring[stuck lull]"},
		{Running, Degraded, nil, []Finding{skew, recurring}, "diagnosed recurring[skew]"},
		{Running, Degraded, nil, []Finding{stuck, lull}, "diagnosed lull[stuck]"},
		{Running, Degraded, nil, []Finding{old, stuck}, "diagnosed stuck[] old[]"},
		{Running, Degraded, nil, []Finding{once, skew}, "diagnosed skew[] once[]"},
		{Running, Degraded, nil, []Finding{stuck, lull, once}, "diagnosed once[stuck lull]"},
		{Running, Flowing, nil, []Finding{old, once, wrapper}, "healthy"},
		{Running, Flowing, nil, []Finding{recurring}, "diagnosed recurring[]"},
		{Running, "", nil, []Finding{once}, "diagnosed once[]"},
		{Done, "", nil, []Finding{skew}, "diagnosed skew[]"},
		{Running, "", []Gap{{Source: "the job's logs"}}, nil,
			"inconclusive Nothing wrong was found, but some of the evidence could not be read[]"},
		{Running, "", []Gap{{Need: NeedSeries}}, nil,
			"inconclusive Nothing wrong was found, but some of the evidence could not be read[]"},
		{Running, "", []Gap{{Source: "a probe", Need: "image"}}, nil, "healthy"},
	} {
		check := Check{Run: func(Evidence) Result { return Result{Findings: c.findings, Flow: c.flow} }}
		report := Diagnose(Evidence{Now: now, Job: Job{State: c.state}, Gaps: c.gaps}, []Check{check})
		got := string(report.Verdict)
		for _, f := range report.Findings {
			got += fmt.Sprintf(" %s%v", f.Title, f.Symptoms)
		}
		if got != c.want {
			t.Errorf("%s, %s: got %q, want %q", c.state, c.flow, got, c.want)
		}
	}
}
