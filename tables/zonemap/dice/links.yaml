# Where a Complex Zone leads. House: an "existing" zone is one that is already on the map, further along.
title: Complex Zone links
die: 4
rolls:
  1: straight   # one new zone
  2: shortcut   # two existing zones
  3: detour     # one existing zone and one new zone
  4: fork       # two new zones
