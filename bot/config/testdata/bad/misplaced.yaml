routes:
  - name: a # want: needs a match
    job: orders-* # want: does not belong here
