# The parameter is called path.
pipeline:
  type: chain
  transforms:
    - type: ReadFromText
      config: {file: orders.csv}
