routes:
  money: # want: give a list here
    tier: page
