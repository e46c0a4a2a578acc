# What a failed check costs in a Complex Zone.
title: Complex Zone complication
die: 4
rolls:
  1: none
  2-3: delay    # one full round
  4: trap       # of CR = APL
