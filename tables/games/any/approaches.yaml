# The action for each word of ../approaches.yaml. A speciality that is not listed takes its skill's.
# Any other word is not offered, so no approach needs magic or wings.
checks:
  Climb: [Climb]
  Swim: [Swim]
  Force: [Strength, Bull Rush, Overrun, Reposition, Trip, Profession (porter)]
  Leap: [Acrobatics, Dexterity]
  Squeeze: [Escape Artist]
  Dodge: [Reflex]
  Sneak: [Stealth]
  Snatch: [Steal, Sleight of Hand]
  Ride: [Ride, Profession (driver)]
  Endure: [Fortitude, Constitution]
  Know: [Knowledge, Intelligence, Linguistics, Appraise, Heal, Profession]
  Tinker: [Disable Device, Craft, Knowledge (engineering), Profession (engineer), Profession (mason), Profession (plumber),
    Profession (sailor)]
  Notice: [Perception, Sense Motive, Survival, Wisdom]
  Resist: [Will]
  Coax: [Handle Animal]
  Talk: [Diplomacy, Charisma]
  Trick: [Bluff, Feint, Disguise, Dirty Trick]
  Threaten: [Intimidate]
  Perform: [Perform]

open_run: [Run, Endure, Leap]
# Offered where a place has too few approaches of its own.
anywhere:
  Notice: Spot the quickest way through, and call it out.
  Know: Work out where the easy way must be.
  Dodge: Trust your feet, and go when the gap opens.
  Endure: Put your head down, and take the knocks.
