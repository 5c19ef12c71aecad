routes:
  money: # want: sequence is expected
    tier: page
