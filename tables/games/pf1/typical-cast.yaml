# Who runs when a scene has no cast. Each pair is the number at level 1 and at level 20, with a straight line between.
# The lines are least-squares fits to published adventurers of each kind, over the checks that most of them list.
# docs/odds.md says how close they come.
party:
  Typical warrior:
    abilities: {str: [14, 22], dex: [13, 15], con: [13, 20], int: [10, 11], wis: [11, 10], cha: [11, 13]}
    bonuses: {Reflex: [1, 14], Fortitude: [4, 21], Perception: [2, 18], Will: [2, 16], CMB: [3, 26], Climb: [3, 14], Survival: [4, 9], Intimidate: [3, 19], Acrobatics: [6, 16], Swim: [7, 11]}
  Typical rogue:
    abilities: {str: [14, 16], dex: [14, 20], con: [13, 14], int: [10, 12], wis: [12, 15], cha: [10, 10]}
    bonuses: {Stealth: [6, 27], Reflex: [4, 20], Fortitude: [2, 15], Perception: [6, 24], Will: [2, 14], CMB: [2, 22], Climb: [6, 16], Acrobatics: [7, 23], Swim: [6, 12], Sense Motive: [6, 20], Survival: [6, 17], Knowledge (local): [3, 15], Intimidate: [4, 14], Ride: [4, 15]}
  Typical mage:
    abilities: {str: [10, 12], dex: [14, 14], con: [12, 15], int: [14, 15], wis: [10, 11], cha: [13, 21]}
    bonuses: {Reflex: [3, 14], Fortitude: [0, 13], Perception: [3, 19], Will: [2, 16], CMB: [0, 13], Spellcraft: [8, 18], Knowledge (arcana): [7, 18], Stealth: [5, 22], Knowledge (local): [7, 18], Intimidate: [6, 17], Sense Motive: [4, 14], Bluff: [8, 19], Diplomacy: [6, 18]}
  Typical priest:
    abilities: {str: [13, 12], dex: [12, 13], con: [13, 17], int: [9, 14], wis: [14, 23], cha: [12, 10]}
    bonuses: {Reflex: [1, 11], Fortitude: [3, 18], Perception: [3, 23], Will: [4, 21], CMB: [1, 15], Heal: [6, 16], Spellcraft: [2, 16], Knowledge (religion): [4, 17], Sense Motive: [6, 19], Diplomacy: [8, 12], Knowledge (nature): [2, 17], Survival: [9, 21]}
foes:
  Typical foe:
    ac: [15, 27]
    cmd: [13, 34]
    hit_points: [10, 181]   # the line gives less than 0 at level 1, so that end is a d8 and Con
    abilities: {str: [12, 16], dex: [13, 16], con: [13, 16], int: [11, 13], wis: [12, 14], cha: [12, 14]}
    bonuses: {Reflex: [2, 15], Fortitude: [2, 17], Perception: [3, 21], Will: [2, 16], CMB: [1, 19], Climb: [4, 13], Stealth: [6, 24], Acrobatics: [6, 18], Sense Motive: [4, 18], Intimidate: [4, 17], Spellcraft: [6, 17], Knowledge (local): [5, 14]}
