# Nothing reads the error output.
pipeline:
  type: chain
  transforms:
    - type: Create
      config:
        elements: [{order: 1, amount: 12}]
    - type: MapToFields
      config:
        language: python
        fields: {share: 100 / amount}
        error_handling: {output: errors}
