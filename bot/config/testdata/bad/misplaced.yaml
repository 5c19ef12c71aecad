routes:
  - name: a
    job: orders-* # want: does not belong here
