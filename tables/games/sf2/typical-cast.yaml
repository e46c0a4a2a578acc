# Who runs when a scene has no cast. Each pair is the number at level 1 and at level 20, with a straight line between.
# The ends are estimates for a character with no items: level, rank and attribute. Unlisted skills are untrained.
party:
  Typical soldier:
    abilities: {str: [16, 20], dex: [12, 18], con: [18, 22], int: [10, 10], wis: [12, 18], cha: [10, 14]}
    bonuses: {Perception: [4, 28], Fortitude: [9, 34], Reflex: [4, 28], Will: [6, 30], Athletics: [6, 33],
      Intimidation: [3, 30], Piloting: [4, 32], Survival: [4, 26]}
  Typical operative:
    abilities: {str: [12, 14], dex: [18, 22], con: [12, 18], int: [14, 18], wis: [12, 18], cha: [10, 12]}
    bonuses: {Perception: [6, 32], Fortitude: [4, 28], Reflex: [9, 34], Will: [6, 28], Acrobatics: [7, 34], Stealth: [7, 34],
      Piloting: [7, 34], Thievery: [7, 28], Computers: [5, 26], Athletics: [4, 24]}
  Typical envoy:
    abilities: {str: [10, 10], dex: [14, 20], con: [12, 18], int: [16, 20], wis: [10, 16], cha: [18, 22]}
    bonuses: {Perception: [5, 29], Fortitude: [4, 28], Reflex: [7, 31], Will: [5, 31], Diplomacy: [7, 34], Deception: [7, 34],
      Computers: [6, 33], Society: [6, 33], Crafting: [6, 31], Intimidation: [7, 28], Acrobatics: [5, 27]}
  Typical mystic:
    abilities: {str: [10, 12], dex: [14, 18], con: [12, 18], int: [14, 18], wis: [18, 22], cha: [10, 14]}
    bonuses: {Perception: [7, 30], Fortitude: [4, 28], Reflex: [5, 28], Will: [9, 32], Medicine: [7, 34], Nature: [7, 34],
      Religion: [7, 28], Survival: [7, 28], Computers: [5, 32], Arcana: [5, 26], Occultism: [5, 26]}
