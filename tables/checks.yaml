# Every check that a zone can ask for, under its key ability.
#   trained: needs ranks.   save, maneuver: a natural 20 succeeds and a natural 1 fails.
#   rate: the movement rate that gives its movement modifier, where that is not land.
#   fields: takes a speciality in brackets, as in Craft (locks).   rolls: uses another check's bonus.
#   needs: what a runner must have to try it at all.
checks:
  str:
    Climb: {rate: climb}
    Swim: {rate: swim}
    Strength: {}
    Bull Rush: {maneuver: true}
    Overrun: {maneuver: true}
    Dirty Trick: {maneuver: true}
    Reposition: {maneuver: true}
    Steal: {maneuver: true}
    Trip: {maneuver: true}
  dex:
    Acrobatics: {}
    Escape Artist: {}
    Fly: {rate: fly, needs: flight}
    Ride: {needs: mount}
    Stealth: {}
    Disable Device: {trained: true}
    Sleight of Hand: {trained: true}
    Reflex: {save: true}
    Dexterity: {}
  con:
    Fortitude: {save: true}
    Constitution: {}
  int:
    Appraise: {}
    Craft: {fields: true}
    Knowledge: {trained: true, fields: true, untrained_up_to: 10}   # by base DC, so pace never bars it
    Linguistics: {trained: true}
    Spellcraft: {trained: true}
    Intelligence: {}
  wis:
    Perception: {}
    Sense Motive: {}
    Survival: {}
    Heal: {}
    Profession: {trained: true, fields: true}
    Will: {save: true}
    Wisdom: {}
  cha:
    Bluff: {}
    Feint: {rolls: Bluff}
    Diplomacy: {}
    Intimidate: {}
    Disguise: {}
    Perform: {fields: true}
    Handle Animal: {trained: true}
    Use Magic Device: {trained: true}
    Charisma: {}

knowledge_fields: [arcana, dungeoneering, engineering, geography, history, local, nature, nobility, planes, religion]

# Other ways of writing a check.
also_written: {Fort: Fortitude, Ref: Reflex, Intimidation: Intimidate, Handle Animals: Handle Animal, UMD: Use Magic Device,
  Str: Strength, Dex: Dexterity, Con: Constitution, Int: Intelligence, Wis: Wisdom, Cha: Charisma}

# The source's lists. Every other check is rare.
common: [Acrobatics, Bull Rush, Climb, Escape Artist, Feint, Fly, Knowledge (geography), Knowledge (local), Overrun,
  Perception, Profession (driver), Ride, Swim]
uncommon: [Bluff, Diplomacy, Dirty Trick, Disable Device, Fortitude, Intimidate, Knowledge (dungeoneering),
  Knowledge (engineering), Knowledge (nature), Reflex, Reposition, Sense Motive, Steal, Strength, Trip]

# The source's advice for a GM's own checks: lowest and highest base DC, over the APL.
dc_bands: {common: [15, 20], uncommon: [10, 15], rare: [5, 10]}
