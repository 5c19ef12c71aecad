routes:
  - match: {job: a} # want: needs a name
  - name: everything # want: needs a match
  - name: b
    match: {job: "orders-.*"} # want: not a wildcard pattern
    rota: nights # want: no rota named "nights"
  - name: b # want: already a route named "b"
    match: {project: shop-prd} # want: none of the watched projects
  - name: c
    match:
      job: a-*, b-* # want: write a list
      labels: {Team: data} # want: lower-case
