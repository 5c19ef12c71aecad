routes:
  - name: a
    match:
      project: shop-prod
      job: # want: routes[0].match.job: give a value
