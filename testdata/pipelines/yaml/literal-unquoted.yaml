# Literal text needs quotes of its own.
pipeline:
  type: chain
  transforms:
    - type: Create
      config:
        elements: [{order: 1, amount: 12}]
    - type: MapToFields
      config:
        language: python
        fields: {status: paid}
