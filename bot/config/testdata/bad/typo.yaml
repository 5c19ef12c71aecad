routes:
  - name: a
    match: {job: a}
    chanel: C0A # want: did you mean "channel"?
