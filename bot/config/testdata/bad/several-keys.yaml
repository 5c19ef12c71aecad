retension: 7d # want: did you mean "retention"?
defaults:
  tier: urgent # want: page, notify, digest or ignore
  thresholds:
    lag: 5m # want: valid here: cancelling, draining, freshness, queued, runtime, runtime_factor, stopped, stuck
  paging_hours: office # want: valid here: days, from, time_zone, to
routes:
  - name: a
    match: {job: a, zone: b} # want: valid here: except, job, labels, project, region, type
    rota: [a, b] # want: give one value
    runbook: # want: give a value
