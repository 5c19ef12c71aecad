projects: [shop-prod, shop-dev]
routes:
  - {name: billing, match: {job: billing-*}}
  - {name: narrower, match: {job: "billing-[eu]?-*", type: batch}} # want: go to route "billing"
  - {name: wider, match: {job: bill*}}
  - {name: one-letter, match: {job: "ads-?"}}
  - {name: any-letters, match: {job: ads-*}}
  - {name: partly, match: {job: [billing-eu, clicks]}}
  - {name: both, match: {job: [clicks, ads-1]}} # want: route "partly" or route "one-letter"
  - {name: holed, match: {job: logs-*, except: {job: logs-audit}}}
  - {name: hole, match: {job: logs-audit}}
  - {name: itself, match: {job: x-1, except: {job: x-*}}} # want: its own except
  - {name: team, match: {labels: {team: "*"}}}
  - {name: growth, match: {labels: {team: growth, env: prod}}} # want: route "team"
  - {name: prod, match: {project: shop-prod}}
  - {name: dev, match: {project: "*-dev"}}
  - {name: late, match: {region: europe-*}} # want: route "prod" or route "dev"
expect:
  - {pipeline: orders-20270322, running: true} # want: its pipeline is "orders"
