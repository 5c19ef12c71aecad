# The pipeline is not a chain, and a transform names no input.
pipeline:
  transforms:
    - type: Create
      config:
        elements: [{order: 1, amount: 12}]
    - type: Filter
      config: {language: python, keep: amount > 10}
