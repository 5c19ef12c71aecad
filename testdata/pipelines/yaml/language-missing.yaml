# An expression has no language.
pipeline:
  type: chain
  transforms:
    - type: Create
      config:
        elements: [{order: 1, amount: 12}]
    - type: MapToFields
      config:
        fields: {doubled: amount * 2}
