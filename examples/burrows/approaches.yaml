checks:
  Dig: [Strength, Bull Rush, Overrun, Disable Device]
  Scamper: [Acrobatics, Climb, Swim, Escape Artist]
  Hide: [Stealth, Disguise]
  Sniff: [Perception, Survival, Knowledge, Sense Motive]
  Bluster: [Bluff, Diplomacy, Intimidate, Handle Animal]
  Bolt: [Reflex]
  Nerve: [Will, Fortitude]
open_run: [Scamper, Nerve]
anywhere:
  Dig: Go under it.
  Scamper: Go round it, very fast.
  Sniff: Follow your nose to the easy way.
  Bluster: Thump until something gives way.
