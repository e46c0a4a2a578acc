# Rolled once for each check of a Complex Zone.
title: Complex Zone checks
die: 100
rolls:
  1-50: uncommon
  51-100: rare
