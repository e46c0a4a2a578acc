# A new zone's cover, in steps from its base zone's. It stops at Open and at Closed.
title: Zone cover
die: 6
rolls:
  1-2: more
  3-4: same
  5-6: less
