# Who runs when a scene has no cast. Each pair is the number at level 1 and at level 20, with a straight line between.
# The ends follow the rules for a character with no items: level, rank and attribute. Unlisted skills are untrained.
party:
  Typical fighter:
    abilities: {str: [18, 22], dex: [14, 20], con: [14, 20], int: [10, 10], wis: [12, 18], cha: [10, 12]}
    bonuses: {Perception: [6, 30], Fortitude: [7, 31], Reflex: [7, 31], Will: [4, 28], Athletics: [7, 34],
      Intimidation: [3, 29], Acrobatics: [5, 33], Survival: [4, 26]}
  Typical rogue:
    abilities: {str: [10, 12], dex: [18, 22], con: [12, 18], int: [12, 14], wis: [12, 18], cha: [14, 20]}
    bonuses: {Perception: [6, 32], Fortitude: [4, 28], Reflex: [9, 34], Will: [6, 30], Acrobatics: [7, 34], Stealth: [7, 34],
      Thievery: [7, 34], Deception: [5, 33], Diplomacy: [5, 31], Society: [4, 28], Athletics: [3, 25]}
  Typical wizard:
    abilities: {str: [10, 10], dex: [14, 20], con: [14, 18], int: [18, 22], wis: [12, 18], cha: [10, 12]}
    bonuses: {Perception: [4, 28], Fortitude: [5, 28], Reflex: [5, 29], Will: [6, 30], Arcana: [7, 34], Crafting: [7, 34],
      Society: [7, 34], Occultism: [7, 28], Stealth: [5, 27], Nature: [4, 26]}
  Typical cleric:
    abilities: {str: [12, 18], dex: [12, 14], con: [12, 18], int: [10, 10], wis: [18, 22], cha: [14, 18]}
    bonuses: {Perception: [7, 30], Fortitude: [4, 28], Reflex: [4, 26], Will: [9, 32], Religion: [7, 34], Medicine: [7, 34],
      Diplomacy: [5, 32], Nature: [7, 28], Survival: [7, 28]}
