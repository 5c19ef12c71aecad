channel: C0FILE
projects: [shop-prod, shop-dev]
retention: 30d
rules: team-rules
mask:
  - 'CUST-\d{8}'
log_views:
  shop-prod: projects/shop-logs/locations/global/buckets/central/views/dataflow
log_reads_per_minute: 20
pipelines:
  label: pipeline
  patterns: ['^(export)-']
defaults:
  rota: data
  runbook: https://wiki.example.com/dataflow
  retry_window: 10m
  thresholds:
    queued: 90m
routes:
  - name: dev
    match: {project: "*-dev"}
    tier: ignore
  - name: money
    match:
      job: [billing-*, orders-daily]
    channel: C0MONEY
    tier: page
    rota: vendor
    retry_window: 0
    pagerduty_key: ${PAGERDUTY_KEY}
    check_steps: yes
    thresholds: {stuck: 5 minutes, runtime_factor: 2.5}
  - name: growth
    match:
      labels: {team: growth}
    channel: C0GROWTH
    quote_logs: false
    rota: none
rotas:
  data:
    time_zone: Europe/Berlin
    start: 2027/01/04 9am
    shift: 1w
    people: [U0PRIMARY, secondary@example.com]
  vendor:
    calendar: ${ROTA_FEED}
    backup: U0LEAD
    users:
      Night Desk: U0NIGHT
handoffs:
  - channel: C0GROWTH
    at: 09:30
    time_zone: America/New_York
    days: [mon, tue, wed, thu, Friday]
