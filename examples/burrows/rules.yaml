# A toy game of rabbits, to show the least that a team game needs. Try it with
#   chasegen zones --tables examples/burrows --game burrows --env forest
name: Burrows & Bolts
points: Hop
skills:
  str: [Dig]
  dex: [Scamper, Hide]
  wis: [Sniff]
  cha: [Bluster]
saves: {Bolt: dex, Nerve: wis}
dodge: Bolt
shrug_off: [Nerve]

degrees: {margin: 8, points: [0, 0, 1, 3], damage: [1, 1, 0, 0]}
spell: {points: 2, each: 1}
help: {both_dice: 0}
hindered: {penalty: 3}

points_below_party: [0, 1]
book_dcs: {1: [10, 14]}
dc_by_level: [12, 12, 13, 13, 14, 14, 15, 15, 16, 16, 17, 17, 18, 18, 19, 19, 20, 20, 21, 21]
hazard_damage: {1: 1d4, 10: 2d4}
