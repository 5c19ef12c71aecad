defaults:
  rota: [a, b] # want: defaults.rota: give one value
