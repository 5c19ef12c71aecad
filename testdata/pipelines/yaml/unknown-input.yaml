# The input names no transform.
pipeline:
  transforms:
    - type: Create
      config:
        elements: [{order: 1, amount: 12}]
    - type: LogForTesting
      input: Orders
