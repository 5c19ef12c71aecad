defaults: {pagerduty_key: ${KEY}, tier: page} # want: in quotes
