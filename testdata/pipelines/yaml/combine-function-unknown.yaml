# The function is called mean.
pipeline:
  type: chain
  transforms:
    - type: Create
      config:
        elements: [{order: 1, amount: 12}]
    - type: Combine
      config:
        group_by: order
        combine: {amount: average}
