# House: a Pathfinder 1e party in a wagon or on a ship, where it moves as one. Its checks are those of ../checks.yaml.
name: Pathfinder 1e
points: point
skills: {}
saves: {Fortitude: con, Reflex: dex, Will: wis}
dodge: Reflex
shrug_off: [Reflex, Will]

degrees: {margin: 10, naturals: false, points: [0, 0, 1, 2], damage: [1, 1, 0.5, 0.5]}
spell: {points: 2, each: 0, once_a_card: true}
points_below_party: [1, 2]

book_dcs: {1: [11, 16], 4: [14, 19], 7: [16, 21], 10: [18, 23], 13: [21, 26], 16: [23, 28], 19: [26, 31]}
hard: 2
dc_by_level: [13, 14, 15, 16, 16, 17, 18, 19, 20, 20, 21, 22, 23, 24, 24, 25, 26, 27, 28, 28]
hazard_damage: {1: 1d6, 3: 2d6, 5: 3d6, 8: 4d6, 11: 6d6, 14: 8d6, 17: 10d6}
hindered: {penalty: 2}

# The typical foe of ../typical-cast.yaml.
foe: {speed: 30, ac: [15, 27], hit_points: [10, 181], save: [2, 16], to_hit: [3, 26]}

# For a dealt chase, the points on each card and on the last, by who flees and the number of characters.
dealing:
  foes: {2: [1, 7], 3: [2, 7], 4: [3, 6], 5: [3, 16], 6: [4, 16]}
  party: {2: [1, 3], 3: [2, 4], 4: [2, 12], 5: [3, 12], 6: [4, 13]}
