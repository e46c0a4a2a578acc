# Upright width and height, in points (72 to the inch).
papers:
  letter: [612, 792]
  a4: [595.276, 841.89]
  tabloid: [792, 1224]
  a3: [841.89, 1190.551]
  index-card: [216, 360]
card: [216, 360]
# What a home printer cannot reach, at each edge.
printer_margin: 18
# How far the card art runs past the cut.
widest_bleed: 18
