# Starfinder 2e: the chase of Pathfinder 2e, from its Gamemastery Guide and GM Core (Paizo), with two more skills.
# House rules are marked.
name: Starfinder 2e
points: Chase Point
environment: station
skills:
  str: [Athletics]
  dex: [Acrobatics, Piloting, Stealth, Thievery]
  int: [Arcana, Computers, Crafting, Lore, Occultism, Society]
  wis: [Medicine, Nature, Perception, Religion, Survival]
  cha: [Deception, Diplomacy, Intimidation, Performance]
saves: {Fortitude: con, Reflex: dex, Will: wis}
ability_checks: false
dodge: Reflex
shrug_off: [Reflex, Will]  # a hazard that only hinders
# Everyone is at least trained in these, which adds the level and this.
always_trained: {checks: [Perception, Fortitude, Reflex, Will], bonus: 2}
lowest_level: -1

# Points, and the share of a hazard's damage, for a critical failure, a failure, a success and a critical success.
degrees: {margin: 10, naturals: true, points: [-1, 0, 1, 2], damage: [2, 1, 0.5, 0]}
passing: -1
spell: {points: 1, perfect: 2, each: 0, once_a_card: false}
# GM Core alone: obstacles take turns needing this many points fewer than there are characters.
points_below_party: [1, 2]
# By the book, a fleeing party is also away once it leads by this many obstacles as a round ends.
escape_lead: 3
# In place of the usual lengths. A GM's own lengths come before both.
lengths: {short: 6, medium: 8, long: 10}

# From each level up: an easy DC and a standard one, from the simple DCs. The book's samples stop at level 12.
book_dcs: {1: [13, 15], 5: [18, 20], 8: [20, 25], 11: [25, 30], 12: [28, 30], 17: [35, 40]}
hard: 2
dc_by_level: [15, 16, 18, 19, 20, 22, 23, 24, 26, 27, 28, 30, 31, 32, 34, 35, 36, 38, 39, 40]

# A hazard's save is the DC by level, and its damage that of a complex hazard (Gamemastery Guide, table 2-16).
hazard_damage: {1: 1d6+3, 2: 1d10+4, 3: 1d10+6, 4: 2d8+5, 5: 2d8+7, 6: 2d8+9, 7: 2d10+9, 8: 2d10+11, 9: 2d10+13,
  10: 2d12+13, 11: 2d12+15, 12: 3d10+14, 13: 3d10+16, 14: 3d10+18, 15: 3d12+17, 16: 3d12+18, 17: 3d12+19, 18: 3d12+20,
  19: 4d10+20, 20: 4d10+22}
hindered: {penalty: 2}     # house

# House: a foe with no stat block, at level 1 and at level 20. Its attack does a hazard's damage.
foe: {speed: 25, ac: [15, 44], hit_points: [20, 375], save: [7, 33], to_hit: [7, 36]}
# House: for a dealt chase, the points on each card and on the last, by who flees and the number of characters.
dealing:
  foes: {2: [1, 7], 3: [2, 12], 4: [3, 12], 5: [4, 11], 6: [5, 11]}
  party: {2: [1, 4], 3: [2, 7], 4: [3, 9], 5: [4, 9], 6: [5, 10]}
dealing_on:
  horses:
    foes: {2: [1, 9], 3: [3, 7], 4: [3, 21], 5: [4, 22], 6: [6, 14]}
    party: {2: [1, 7], 3: [2, 11], 4: [3, 13], 5: [4, 15], 6: [5, 17]}
  wagon: &crew
    foes: {2: [1, 7], 3: [2, 8], 4: [3, 7], 5: [3, 17], 6: [4, 16]}
    party: {2: [1, 3], 3: [2, 5], 4: [2, 12], 5: [3, 12], 6: [4, 13]}
  ship: *crew
