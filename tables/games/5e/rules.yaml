# Fifth edition has no chase rules in its System Reference Documents. All of this is ours, but for what names SRD 5.1.
name: fifth edition
points: point
skills:                    # SRD 5.1
  str: [Athletics]
  dex: [Acrobatics, Sleight of Hand, Stealth]
  int: [Arcana, History, Investigation, Nature, Religion]
  wis: [Animal Handling, Insight, Medicine, Perception, Survival]
  cha: [Deception, Intimidation, Performance, Persuasion]
saves: {Strength save: str, Dexterity save: dex, Constitution save: con, Intelligence save: int, Wisdom save: wis,
  Charisma save: cha}
ability_checks: true
dodge: Dexterity save
shrug_off: [Dexterity save, Wisdom save]
lowest_level: 1

# Points, and the share of a hazard's damage: for missing by the margin, missing, meeting the DC, and beating it by the margin.
degrees: {margin: 10, naturals: false, points: [0, 0, 1, 2], damage: [1, 1, 0.5, 0.5]}
passing: 0
spell: {points: 2, each: 1, once_a_card: true}
points_below_party: [0, -1]
help: {both_dice: 1}
dash: {save: Constitution save, dc: 15}
# +1 for each 5 ft. over 30, and -1 for each under, on these checks and in an open run.
speed: {usual: 30, feet: 5, most: 5, checks: [Athletics, Acrobatics]}
# The speeds that give advantage on each terrain.
advantage: {climb: [climb, fly], swim: [swim, fly], leap: [fly]}

book_dcs: {1: [10, 15], 11: [15, 20]}
hard: 2
dc_by_level: [13, 13, 13, 14, 15, 15, 15, 16, 17, 17, 17, 17, 18, 18, 18, 18, 19, 19, 19, 19]

# SRD 5.1: a trap that is a setback.
hazard_dc: 11
hazard_damage: {1: 1d10, 5: 2d10, 11: 4d10, 17: 10d10}
hindered: {disadvantage: true}

# A foe with no stat block, at level 1 and at level 20. Its attack does a hazard's damage.
foe: {speed: 30, ac: [12, 19], hit_points: [22, 220], save: [2, 8], to_hit: [4, 10]}
# House: for a dealt chase, the points on each card and on the last, by who flees and the number of characters.
dealing:
  foes: {2: [2, 8], 3: [3, 10], 4: [4, 12], 5: [5, 15], 6: [6, 17]}
  party: {2: [2, 5], 3: [3, 7], 4: [4, 10], 5: [5, 13], 6: [6, 16]}
dealing_on:
  horses:
    foes: {2: [2, 8], 3: [3, 8], 4: [4, 14], 5: [5, 18], 6: [6, 21]}
    party: {2: [2, 4], 3: [3, 6], 4: [4, 10], 5: [5, 13], 6: [6, 17]}
  wagon: &crew
    foes: {2: [1, 8], 3: [3, 3], 4: [3, 15], 5: [4, 16], 6: [5, 16]}
    party: {2: [1, 4], 3: [2, 8], 4: [3, 9], 5: [4, 11], 6: [5, 13]}
  ship: *crew
