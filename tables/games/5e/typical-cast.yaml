# Who runs when a scene has no cast. Each pair is the number at level 1 and at level 20, with a straight line between.
# The ends follow the rules for a character with no items: ability and proficiency. Unlisted checks roll the ability.
party:
  Typical fighter:
    abilities: {str: [16, 20], dex: [12, 14], con: [14, 20], int: [10, 10], wis: [12, 14], cha: [8, 8]}
    bonuses: {Strength save: [5, 11], Constitution save: [4, 11], Athletics: [5, 11], Intimidation: [1, 5], Perception: [3, 8],
      Survival: [3, 8]}
  Typical rogue:
    abilities: {str: [8, 8], dex: [16, 20], con: [12, 16], int: [12, 12], wis: [12, 14], cha: [14, 16]}
    bonuses: {Dexterity save: [5, 11], Intelligence save: [3, 7], Acrobatics: [5, 11], Stealth: [7, 17],
      Sleight of Hand: [7, 17], Deception: [4, 9], Perception: [3, 14], Investigation: [3, 7]}
  Typical wizard:
    abilities: {str: [8, 8], dex: [14, 16], con: [14, 16], int: [16, 20], wis: [12, 12], cha: [10, 10]}
    bonuses: {Intelligence save: [5, 11], Wisdom save: [3, 7], Arcana: [5, 11], History: [5, 11], Investigation: [5, 11],
      Insight: [3, 7]}
  Typical cleric:
    abilities: {str: [14, 14], dex: [10, 10], con: [14, 18], int: [10, 10], wis: [16, 20], cha: [12, 14]}
    bonuses: {Wisdom save: [5, 11], Charisma save: [3, 8], Insight: [5, 11], Medicine: [5, 11], Persuasion: [3, 8],
      Religion: [2, 6]}
