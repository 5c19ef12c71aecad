# The type is misspelt.
pipeline:
  type: chain
  transforms:
    - type: Create
      config:
        elements: [{order: 1, amount: 12}]
    - type: MapToField
      config:
        fields: {id: order}
