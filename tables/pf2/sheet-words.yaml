# How Pathfinder 2e sheets label their numbers, beside what ../sheet-words.yaml has for every game.
saves:
  Fortitude: 'fort(?:itude)?'
  Reflex: 'ref(?:lex|l)?'
  Will: 'will'
numbers:
  armor_check_penalty: 'acp|(?:armou?r )?check penalty|armou?r penalty'
  untrained_bonus: 'untrained bonus'
skills_also: {Intimidation: intimidate, Crafting: craft, Performance: perform}
shortest: {Stealth: 6, Crafting: 8, Nature: 6, Medicine: 8, Society: 7, Arcana: 6, Occultism: 9}
classes: [alchemist, animist, barbarian, bard, champion, cleric, commander, druid, exemplar, fighter, guardian, gunslinger,
  inventor, investigator, kineticist, magus, monk, oracle, psychic, ranger, rogue, sorcerer, summoner, swashbuckler,
  thaumaturge, witch, wizard]
descriptions: [uncommon, rare, unique, holy, unholy, leshy, fiend]
