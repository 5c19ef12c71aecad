subscription: flowmedic # want: projects/PROJECT/subscriptions/NAME
channel: "#alerts" # want: About tab
projects:
  - 123456789012 # want: project's number
  - Shop Prod # want: not a project id
retention: 90 # want: a number and a unit
listen: localhost # want: HOST:PORT
log_reads_per_minute: 600 # want: 1 to 60
database: postgres://bot:${PASSWORD}@db # want: whole value
mask:
  - '(' # want: missing closing )
  - 'x*' # want: matches empty text
  - "\bid" # want: single quotes
log_views:
  shop-dev: projects/p/locations/l/buckets/b/views/v # want: none of the watched projects
pipelines:
  patterns: export-.* # want: needs parentheses
defaults:
  tier: urgent # want: page, notify, digest or ignore
  quote_logs: maybe # want: neither true nor false
  runbook: wiki/dataflow # want: https://
  thresholds:
    stuck: 10s # want: the least is 1m
    runtime_factor: 0.5 # want: above 1
