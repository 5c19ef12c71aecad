routes:
  - name: a
    match:
      job: !orders # want: cannot start with !
