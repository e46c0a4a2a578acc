# How fifth-edition sheets label their numbers, beside what ../sheet-words.yaml has for every game.
saves:
  Strength save: 'str(?:ength)? sav(?:e|ing throw)|st strength'
  Dexterity save: 'dex(?:terity)? sav(?:e|ing throw)|st dexterity'
  Constitution save: 'con(?:stitution)? sav(?:e|ing throw)|st constitution'
  Intelligence save: 'int(?:elligence)? sav(?:e|ing throw)|st intelligence'
  Wisdom save: 'wis(?:dom)? sav(?:e|ing throw)|st wisdom'
  Charisma save: 'cha(?:risma)? sav(?:e|ing throw)|st charisma'
numbers:
  untrained_bonus: 'untrained bonus'
skills_also: {Intimidation: intimidate, Sleight of Hand: 'soh|slight\sof\shand', Animal Handling: 'handle\sanimals?'}
shortest: {Stealth: 6, Nature: 6, Medicine: 8, Arcana: 6, Persuasion: 6, Insight: 7}
classes: [artificer, barbarian, bard, cleric, druid, fighter, monk, paladin, ranger, rogue, sorcerer, warlock, wizard]
descriptions: [dragonborn, goliath, unaligned, wood, high, hill, mountain, lightfoot, variant]
