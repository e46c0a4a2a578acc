# The words in which obstacles say how they can be passed. Each game maps them to its own checks.
names: [Climb, Swim, Strength, Bull Rush, Overrun, Dirty Trick, Reposition, Steal, Trip,
  Acrobatics, Escape Artist, Fly, Ride, Stealth, Disable Device, Sleight of Hand, Reflex, Dexterity,
  Fortitude, Constitution,
  Appraise, Craft, Knowledge, Linguistics, Spellcraft, Intelligence,
  Perception, Sense Motive, Survival, Heal, Profession, Will, Wisdom,
  Bluff, Feint, Diplomacy, Intimidate, Disguise, Perform, Handle Animal, Use Magic Device, Charisma]

# These take a speciality in brackets, as in Craft (locks). Any word will do; those listed are spelled for you.
specialities:
  Craft: []
  Knowledge: [arcana, dungeoneering, engineering, geography, history, local, nature, nobility, planes, religion]
  Perform: []
  Profession: [driver]

also_written: {Fort: Fortitude, Ref: Reflex, Intimidation: Intimidate, Handle Animals: Handle Animal, UMD: Use Magic Device,
  Str: Strength, Dex: Dexterity, Con: Constitution, Int: Intelligence, Wis: Wisdom, Cha: Charisma}

# The source's lists. Every other approach is rare.
common: [Acrobatics, Bull Rush, Climb, Escape Artist, Feint, Fly, Knowledge (geography), Knowledge (local), Overrun,
  Perception, Profession (driver), Ride, Swim]
uncommon: [Bluff, Diplomacy, Dirty Trick, Disable Device, Fortitude, Intimidate, Knowledge (dungeoneering),
  Knowledge (engineering), Knowledge (nature), Reflex, Reposition, Sense Motive, Steal, Strength, Trip]

# The source warns against too much of this one. House: it is in at most half the zones.
rationed: Acrobatics
