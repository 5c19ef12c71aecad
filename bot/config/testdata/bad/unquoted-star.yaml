routes:
  - name: a
    match:
      job: *-daily # want: in quotes
