expect:
  - {running: true} # want: needs a pipeline
  - {pipeline: a} # want: exactly one of
  - {pipeline: a, running: true, done_by: "@daily"} # want: exactly one of
  - {pipeline: b, running: false} # want: remove the entry
  - {pipeline: "c-*", running: true} # want: one pipeline
  - {pipeline: d, done_by: "06:00"} # want: not a cron schedule
  - {pipeline: d, done_by: "0 6 30 2 *"} # want: never comes
  - {pipeline: d, done_by: "@every 1h"} # want: no fixed times
  - {pipeline: d, done_by: "TZ=UTC"} # want: give that as time_zone
  - {pipeline: e, counter: bad} # want: needs at_most
  - {pipeline: e, step: Bad, at_most: "1,000", per: run} # want: whole number
  - {pipeline: e, step: Bad, at_most: 1, per: day} # want: not run or hour
  - {pipeline: f, running: true, per: run} # want: go with a counter
  - {pipeline: g, running: true, project: shop-prd} # want: none of the watched projects
  - {pipeline: h, running: true}
  - {pipeline: h, running: yes} # want: already expects
second_opinion: {model: m, project: p} # want: needs all of
