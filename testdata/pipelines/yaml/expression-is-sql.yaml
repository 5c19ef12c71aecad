# The expression is SQL, and the language Python.
pipeline:
  type: chain
  transforms:
    - type: Create
      config:
        elements: [{order: 1, amount: 12}]
    - type: Filter
      config:
        language: python
        keep: amount > 1 AND order = 1
