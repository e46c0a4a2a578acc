cast:
  - name: Brannock
    game: 5e
    level: 5
    speed: {land: 25}
    abilities: {str: 18, dex: 10, con: 16, int: 8, wis: 12, cha: 10}
    bonuses: {Strength save: 7, Constitution save: 6, Athletics: 7, Intimidation: 3, Perception: 4, Survival: 4}
  - name: Sable
    game: 5e
    level: 5
    speed: {land: 40}
    abilities: {str: 10, dex: 18, con: 14, int: 10, wis: 16, cha: 8}
    bonuses: {Strength save: 3, Dexterity save: 7, Acrobatics: 7, Stealth: 7, Insight: 6, Religion: 3}
  - name: Ilyra
    game: 5e
    level: 5
    speed: {land: 30, fly: 30}
    abilities: {str: 8, dex: 14, con: 12, int: 12, wis: 10, cha: 18}
    bonuses: {Dexterity save: 5, Charisma save: 7, Persuasion: 10, Deception: 7, Performance: 7, Sleight of Hand: 5}
  - name: Tobit
    game: 5e
    level: 5
    speed: {land: 30}
    abilities: {str: 8, dex: 14, con: 14, int: 18, wis: 12, cha: 10}
    bonuses: {Intelligence save: 7, Wisdom save: 4, Arcana: 7, History: 7, Investigation: 7, Medicine: 4}
