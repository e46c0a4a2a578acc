# House: the source's table is lost. Roll under the new zone's cover.
title: Zone type
die: 100
by_cover:
  open: {1-45: standard, 46-85: dead-sprint, 86-100: complex}
  default: {1-55: standard, 56-80: dead-sprint, 81-100: complex}
  cluttered: {1-55: standard, 56-70: dead-sprint, 71-100: complex}
  crowded: {1-55: standard, 56-60: dead-sprint, 61-100: complex}
  closed: {1-55: standard, 56-100: complex}
