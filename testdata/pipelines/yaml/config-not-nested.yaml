# A parameter is outside config.
pipeline:
  type: chain
  transforms:
    - type: ReadFromText
      path: orders.csv
